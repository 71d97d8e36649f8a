// Package toolchain compiles Go for the browser, and finds the scripts that the result needs.
package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// goCommand runs the go command for the browser, and returns what it prints.
func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// AppFlags keep the app within its download budget.
var AppFlags = []string{
	// Under this tag Vugu reads events with a small JSON decoder of its own, and encoding/json is left out.
	"-tags=tinygo",
	// Inlining adds a tenth to the download, so it is kept for the models and the small functions that they call.
	"-gcflags=all=-l",
	"-gcflags=bayeslab/models/...=",
	"-gcflags=math/...=", "-gcflags=unicode/...=", "-gcflags=encoding/binary=",
}

// Compile returns a main package as a WebAssembly module, laid out to gzip well.
// Run it from the project's root. It keeps the linker's output, so an unchanged program is not linked again.
func Compile(pkg string, flags ...string) ([]byte, error) {
	out := filepath.Join(".cache", "wasm", filepath.Base(pkg)+".wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags...)
	if _, err := goCommand(append(args, pkg)...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return tighten(wasm)
}

// RuntimeScript returns the script that Go's WebAssembly needs.
func RuntimeScript() ([]byte, error) {
	goroot, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

// VuguScript returns the script that Vugu would eval, which it does not export.
func VuguScript() (string, error) {
	dir, err := goCommand("list", "-f", "{{.Dir}}", "github.com/vugu/vugu/domrender")
	if err != nil {
		return "", err
	}
	source, err := os.ReadFile(filepath.Join(dir, "renderer-js-script.go"))
	if err != nil {
		return "", err
	}
	_, literal, _ := strings.Cut(string(source), "const jsHelperScript = ")
	script, err := strconv.Unquote(strings.TrimSpace(literal))
	if err != nil {
		return "", fmt.Errorf("finding jsHelperScript in %s: %w", dir, err)
	}
	return script, nil
}
