package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"bayeslab/models/say"
	"bayeslab/tools/internal/toolchain"
	"bayeslab/web"
	"bayeslab/web/patch"
)

const (
	staticDir         = "web/static/"
	serviceWorkerFile = "worker.js"

	// policy lets the page load its own files and nothing else. blob: is for a picture that the visitor chose.
	policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
		"connect-src 'self'; frame-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)

// styles go from the general to the particular, so that a view's rules win.
var styles = []string{"web/*.css", "web/ui/*.css", "web/digits/*.css", "web/learn/*.css", "web/mail/*.css", "web/teach/*.css"}

func build() (*bundle, error) {
	// This comes first because it opens every model, and so refuses a damaged one by name.
	page, err := prerender()
	if err != nil {
		return nil, err
	}
	b := &bundle{files: map[string][]byte{}, assets: map[string]string{}}
	for name, produce := range map[string]func() ([]byte, error){
		"app.wasm":    func() ([]byte, error) { return toolchain.Compile("./wasm/app", toolchain.AppFlags...) },
		"pad.wasm":    func() ([]byte, error) { return toolchain.Compile("./wasm/pad") },
		"worker.wasm": func() ([]byte, error) { return toolchain.Compile("./wasm/worker") },
		"boot.js":     bootScript,
		"style.css":   func() ([]byte, error) { return join(styles) },
		"icon.svg":    func() ([]byte, error) { return os.ReadFile(staticDir + "icon.svg") },
		"icon.png":    func() ([]byte, error) { return os.ReadFile(staticDir + "icon.png") },
	} {
		content, err := produce()
		if err != nil {
			return nil, err
		}
		b.addAsset(name, content)
	}

	for _, language := range say.Languages {
		b.addAsset(language+".txt", []byte(say.Catalogue(language)))
	}
	data := map[string]string{"Policy": policy, "Page": page}
	pad, err := b.expand(staticDir+"pad.html", "assets/", data)
	if err != nil {
		return nil, err
	}
	b.addAsset("pad.html", pad)
	jobs, err := jobsScript(b)
	if err != nil {
		return nil, err
	}
	b.addAsset("jobs.js", jobs)
	for _, file := range []string{"index.html", staticDir + "manifest.json"} {
		if b.files[filepath.Base(file)], err = b.expand(file, "", data); err != nil {
			return nil, err
		}
	}
	return b, b.addServiceWorker()
}

// prerender returns the page's HTML, with every view on its solved example.
func prerender() (string, error) {
	page, err := web.Preview()
	if err != nil {
		return "", err
	}
	env, err := vugu.NewBuildEnv()
	if err != nil {
		return "", err
	}
	// The app renders through a patch.Tree too, so it finds each element where it expects it.
	var html strings.Builder
	err = staticrender.New(&html).Render(new(patch.Tree).Changes(env.RunBuild(page)))
	return html.String(), err
}

// bootScript joins Go's runtime, Vugu's helper and the project's scripts, so that they cost one request.
func bootScript() ([]byte, error) {
	runtime, runtimeErr := toolchain.RuntimeScript()
	helper, helperErr := toolchain.VuguScript()
	boot, err := join([]string{staticDir + "start.js", staticDir + "input.js", staticDir + "boot.js"})
	return bytes.Join([][]byte{runtime, []byte(helper), boot}, []byte(";\n")), errors.Join(runtimeErr, helperErr, err)
}

// jobsScript returns the script that starts wasm/worker.
func jobsScript(b *bundle) ([]byte, error) {
	runtime, runtimeErr := toolchain.RuntimeScript()
	start, startErr := os.ReadFile(staticDir + "start.js")
	jobs, err := b.expand(staticDir+"jobs.js", "assets/", nil)
	return bytes.Join([][]byte{runtime, start, jobs}, []byte(";\n")), errors.Join(runtimeErr, startErr, err)
}

// join returns the files that match each pattern in turn, one after another.
func join(patterns []string) (_ []byte, err error) {
	var names []string
	for _, pattern := range patterns {
		matches, err := filepath.Glob(pattern)
		if err != nil {
			return nil, err
		}
		names = append(names, matches...)
	}
	parts := make([][]byte, len(names))
	for i, name := range names {
		if parts[i], err = os.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return bytes.Join(parts, []byte("\n")), nil
}
