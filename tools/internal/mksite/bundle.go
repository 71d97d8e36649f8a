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
)

// bundle is a site in the making.
type bundle struct {
	files  map[string][]byte // by path in the site
	assets map[string]string // a plain name -> its path, which holds a hash of the content
}

// addAsset stores content under a name that changes with it, so that no cache
// can pair one deployment's page with another's assets.
func (b *bundle) addAsset(name string, content []byte) {
	ext, sum := path.Ext(name), sha256.Sum256(content)
	hashed := fmt.Sprintf("assets/%s.%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
	b.assets[name], b.files[hashed] = hashed, content
}

// expand fills in a template file, in which {{asset "name"}} is the URL of an
// asset as seen from the folder dir.
func (b *bundle) expand(file, dir string, data any) ([]byte, error) {
	asset := func(name string) (string, error) {
		hashed, ok := b.assets[name]
		if !ok {
			return "", fmt.Errorf("no asset is named %s", name)
		}
		return strings.TrimPrefix(hashed, dir), nil
	}
	parsed, err := template.New(filepath.Base(file)).Funcs(template.FuncMap{"asset": asset}).ParseFiles(file)
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = parsed.Execute(&filled, data)
	return filled.Bytes(), err
}

// addServiceWorker adds the service worker, which lists every file added before it.
func (b *bundle) addServiceWorker() error {
	hashes := map[string]string{}
	for name, content := range b.files {
		if name == "index.html" {
			name = "./" // some servers redirect the long form
		}
		sum := sha256.Sum256(content)
		hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	integrity, err := json.MarshalIndent(hashes, "", "  ")
	if err != nil {
		return err
	}
	b.files[serviceWorkerFile], err = b.expand(staticDir+serviceWorkerFile, "", map[string]string{
		"Integrity": string(integrity),
		"Version":   fmt.Sprintf("%.6x", sha256.Sum256(integrity)),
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
	if err := os.MkdirAll(assets, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if err := os.WriteFile(filepath.Join(dir, name), b.files[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
