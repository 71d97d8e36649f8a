package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"bayeslab/models/say"
	"bayeslab/tools/internal/toolchain"
	"bayeslab/web"
)

const (
	staticDir         = "web/static/"
	serviceWorkerFile = "worker.js"

	// policy lets the page load its own files and nothing else. blob: is for a picture that the visitor chose.
	policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
		"connect-src 'self'; frame-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)

// leanFlags leave out the models that are not the default. The app fetches them after its first verdict.
var leanFlags = append(slices.Clip(toolchain.AppFlags), "-tags=tinygo,lean")

// styles go from the general to the particular, so that a view's rules win.
var styles = []string{"web/*.css", "web/ui/*.css", "web/digits/*.css", "web/lab/*.css", "web/lab/*/*.css", "web/learn/*.css", "web/mail/*.css", "web/teach/*.css"}

func build(source string) (*bundle, error) {
	// This comes first because it opens every model, and so refuses a damaged one by name.
	if _, err := web.Preview(); err != nil {
		return nil, err
	}
	b := newBundle()
	for name, produce := range map[string]func() ([]byte, error){
		"app.wasm":         func() ([]byte, error) { return toolchain.Compile("./wasm/app", leanFlags...) },
		"lab.wasm":         func() ([]byte, error) { return toolchain.Compile("./wasm/lab", toolchain.AppFlags...) },
		"pad.wasm":         func() ([]byte, error) { return toolchain.Compile("./wasm/pad") },
		"worker.wasm":      func() ([]byte, error) { return toolchain.Compile("./wasm/worker") },
		"digitreader.wasm": func() ([]byte, error) { return toolchain.Compile("./wasm/digitreader") },
		"boot.js":          bootScript,
		"style.css":        func() ([]byte, error) { return join(styles) },
		"address.js":       func() ([]byte, error) { return os.ReadFile(staticDir + "address.js") },
		"pixels.blob":      func() ([]byte, error) { return os.ReadFile("models/digit/pixels.blob") },
		"graham.blob":      func() ([]byte, error) { return os.ReadFile("models/spam/graham.blob") },
		"icon.svg":         func() ([]byte, error) { return os.ReadFile(staticDir + "icon.svg") },
		"icon.png":         func() ([]byte, error) { return os.ReadFile(staticDir + "icon.png") },
	} {
		content, err := produce()
		if err != nil {
			return nil, err
		}
		b.addAsset(name, content)
	}
	b.onDemand[b.assets["digitreader.wasm"]] = true

	data := map[string]string{"Policy": policy}
	pad, err := b.expand(staticDir+"pad.html", "assets/", data)
	if err != nil {
		return nil, err
	}
	b.addAsset("pad.html", pad)
	if data["Data"], err = addLabData(b); err != nil {
		return nil, err
	}
	for _, name := range []string{"jobs.js", "labjobs.js", "digitreader.js"} {
		script, err := workerScript(b, name, data)
		if err != nil {
			return nil, err
		}
		b.addAsset(name, script)
	}
	for _, language := range say.Languages {
		if err := addEdition(b, language, source); err != nil {
			return nil, err
		}
	}
	if err := addManual(b, source); err != nil {
		return nil, err
	}
	return b, b.addServiceWorker()
}

// bootScript joins Go's runtime, Vugu's helper and the project's scripts, so that they cost one request.
func bootScript() ([]byte, error) {
	runtime, runtimeErr := toolchain.RuntimeScript()
	helper, helperErr := toolchain.VuguScript()
	boot, err := join([]string{staticDir + "start.js", staticDir + "input.js", staticDir + "boot.js"})
	return bytes.Join([][]byte{runtime, []byte(helper), boot}, []byte(";\n")), errors.Join(runtimeErr, helperErr, err)
}

// workerScript returns a script that starts a worker.
func workerScript(b *bundle, name string, data any) ([]byte, error) {
	runtime, runtimeErr := toolchain.RuntimeScript()
	start, startErr := os.ReadFile(staticDir + "start.js")
	jobs, err := b.expand(staticDir+name, "assets/", data)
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
