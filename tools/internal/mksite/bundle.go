package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"bayeslab/models/say"
)

// bundle is a site in the making.
type bundle struct {
	files  map[string][]byte // by path in the site
	assets map[string]string // a plain name -> its path, which holds a hash of the content
	// onDemand holds the paths that join the offline copy only once a visitor has used them.
	onDemand map[string]bool
	editions []edition
}

func newBundle() *bundle {
	return &bundle{files: map[string][]byte{}, assets: map[string]string{}, onDemand: map[string]bool{}}
}

// addressOf returns the URL of a file within the site.
func addressOf(name string) string {
	if name == "index.html" {
		return "./" // some servers redirect the long form
	}
	return name
}

// addAsset stores content under a name that changes with it, so that no cache
// can pair one deployment's page with another's assets.
func (b *bundle) addAsset(name string, content []byte) {
	ext, sum := path.Ext(name), sha256.Sum256(content)
	hashed := fmt.Sprintf("assets/%s.%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
	b.assets[name], b.files[hashed] = hashed, content
}

// expand fills in a template file, in which {{asset "name"}} is the URL of an
// asset as seen from the folder dir, and {{say "key"}} an entry of the catalogue in use.
func (b *bundle) expand(file, dir string, data any) ([]byte, error) {
	asset := func(name string) (string, error) {
		hashed, ok := b.assets[name]
		if !ok {
			return "", fmt.Errorf("no asset is named %s", name)
		}
		return strings.TrimPrefix(hashed, dir), nil
	}
	parsed, err := template.New(filepath.Base(file)).Funcs(template.FuncMap{"asset": asset, "say": say.Key.String}).ParseFiles(file)
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = parsed.Execute(&filled, data)
	return filled.Bytes(), err
}

// addServiceWorker adds the service worker, which lists every file added before it.
func (b *bundle) addServiceWorker() error {
	site := struct {
		Files    map[string]string `json:"files"`
		Core     []string          `json:"core"`
		Editions []edition         `json:"editions"`
	}{Files: map[string]string{}, Editions: b.editions}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		sum := sha256.Sum256(b.files[name])
		site.Files[addressOf(name)] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		if !b.onDemand[name] {
			site.Core = append(site.Core, name)
		}
	}
	listing, err := json.MarshalIndent(site, "", "  ")
	if err != nil {
		return err
	}
	b.files[serviceWorkerFile], err = b.expand(staticDir+serviceWorkerFile, "", map[string]string{
		"Site":    string(listing),
		"Version": fmt.Sprintf("%.6x", sha256.Sum256(listing)),
	})
	return err
}

// write puts the site in dir, in place of an earlier one's assets. Other files there, such as a CNAME, stay.
func (b *bundle) write(dir string) error {
	assets := filepath.Join(dir, "assets")
	if _, err := os.Stat(filepath.Join(dir, serviceWorkerFile)); err == nil {
		if err := os.RemoveAll(assets); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if err := os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), b.files[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
