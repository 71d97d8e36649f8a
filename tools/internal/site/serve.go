// Package site serves a built site as GitHub Pages would: gzipped, and with
// every file cacheable for ten minutes.
package site

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzhttp/writer"
	"github.com/klauspost/compress/gzhttp/writer/gzstd"
)

// Handler serves the files under dir.
func Handler(dir string) (http.Handler, error) {
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return nil, fmt.Errorf("%s holds no built site (run `make site` to write dist): %w", dir, err)
	}
	// The standard library's gzip packs as tightly as a real host's. The package's own is 6% looser.
	standard := writer.GzipWriterFactory{Levels: gzstd.Levels, New: gzstd.NewWriter}
	compress, err := gzhttp.NewWrapper(gzhttp.Implementation(standard), gzhttp.EnableZstd(false))
	if err != nil {
		return nil, err
	}
	return compress(Files(dir)), nil
}

// Files is Handler without gzip.
func Files(dir string) http.Handler {
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		files.ServeHTTP(w, r)
	})
}

// Serve serves dir at addr until the process ends, and writes the site's URL to log.
func Serve(dir, addr string, log io.Writer) error {
	handler, err := Handler(dir)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	fmt.Fprintf(log, "Serving %s at http://%s/ (Ctrl+C stops it)\n", dir, listener.Addr())
	server := http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
