package main

import (
	"bytes"
	"errors"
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

// appFlags keep the app within its download budget.
var appFlags = []string{
	// Under this tag Vugu reads events with a small JSON decoder of its own, and encoding/json is left out.
	"-tags=tinygo",
	// Inlining adds a tenth to the download, so it is kept for the code that does the work.
	"-gcflags=all=-l",
	"-gcflags=bayeslab/models/...=", "-gcflags=runtime=", "-gcflags=internal/...=",
	"-gcflags=math/...=", "-gcflags=unicode/...=", "-gcflags=encoding/binary=",
}

func compile(pkg string, flags ...string) (wasm []byte, err error) {
	dir, err := os.MkdirTemp("", "mksite")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	out := filepath.Join(dir, "main.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags...)
	if _, err := goCommand(append(args, pkg)...); err != nil {
		return nil, err
	}
	if wasm, err = os.ReadFile(out); err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}

// bootScript joins Go's runtime, Vugu's helper and the project's boot.js, so that they cost one request.
func bootScript() ([]byte, error) {
	goroot, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	helper, err := vuguHelper()
	if err != nil {
		return nil, err
	}
	boot, err := os.ReadFile(staticDir + "boot.js")
	return bytes.Join([][]byte{runtime, []byte(helper), boot}, []byte(";\n")), err
}

// vuguHelper returns the script that Vugu would eval, which it does not export.
func vuguHelper() (string, error) {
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
