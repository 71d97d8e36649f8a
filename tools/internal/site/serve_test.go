package site_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bayeslab/tools/internal/site"
)

func TestHandlerGzipsWebAssembly(t *testing.T) {
	dir, content := t.TempDir(), strings.Repeat("\x00asm", 1000)
	if _, err := site.Handler(dir); err == nil || !strings.Contains(err.Error(), "make site") {
		t.Errorf("an empty folder gave %v", err)
	}
	for _, name := range []string{"index.html", "app.wasm"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	handler, err := site.Handler(dir)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	response, err := http.Get(server.URL + "/app.wasm")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // only read
	body, err := io.ReadAll(response.Body)
	if kind := response.Header.Get("Content-Type"); err != nil || string(body) != content || !response.Uncompressed || kind != "application/wasm" {
		t.Errorf("got %d bytes of %s, gzipped %v, %v", len(body), kind, response.Uncompressed, err)
	}
}
