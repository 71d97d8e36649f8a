// Package e2e tests the built site in real browsers.
package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
)

const (
	projectRoot = "../../.."
	subPath     = "/someone/bayeslab"
)

// The site and the native command, built once.
var siteDir, toolsProgram string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "bayeslab-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // a temporary folder
	siteDir, toolsProgram = filepath.Join(dir, "dist"), filepath.Join(dir, "tools")
	for _, args := range [][]string{{"run", "./tools/internal/mksite", "-o", siteDir}, {"build", "-o", toolsProgram, "./tools"}} {
		if _, err := command(projectRoot, "go", args...); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func command(dir, program string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &complaint
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s %q: %w\n%s", program, args, err, &complaint)
	}
	return out, err
}

// must panics on an error in a test's own set-up.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// answer is a line of the native command's JSON.
type answer struct {
	Digit   *int
	Sure    bool
	Verdict string
	Clues   []struct {
		Token string
		P     float64
	}
	P json.RawMessage
}

// native runs the tools command with -json.
func native(subcommand string, args ...string) (answers []answer) {
	out := must(command(".", toolsProgram, append([]string{subcommand, "-json"}, args...)...))
	for line := range bytes.Lines(out) {
		answers = append(answers, decode[answer](line))
	}
	return answers
}

func decode[T any](data []byte) (value T) {
	err := json.Unmarshal(data, &value)
	return must(value, err)
}

func writeFile[T string | []byte](t *testing.T, name string, content T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func samplePath(name string) string { return must(filepath.Abs(projectRoot + "/web/samples/" + name)) }

func sampleText(name string) string { return string(must(os.ReadFile(samplePath(name)))) }

// host serves handler under a sub-path, as GitHub Pages serves a project, and returns the site's URL.
func host(t *testing.T, handler http.Handler) (*httptest.Server, string) {
	server := httptest.NewServer(http.StripPrefix(subPath, handler))
	t.Cleanup(server.Close)
	return server, server.URL + subPath + "/"
}

func builtSite() http.Handler { return must(site.Handler(siteDir)) }

// visit opens a view in a new browser. When the test ends, the console must be
// empty, and nothing but the site's own files may have been asked for.
func visit(t *testing.T, view string) (tab *drive.Tab, url string) {
	t.Helper()
	server, url := host(t, builtSite())
	tab = drive.Launch(t)
	tab.Open(url + "#" + view)
	t.Cleanup(func() {
		if faults := tab.Faults(); len(faults) > 0 {
			t.Errorf("the console holds %q", faults)
		}
		for _, request := range tab.Requests() {
			file, own := strings.CutPrefix(request, url)
			_, err := os.Stat(filepath.Join(siteDir, file))
			if (!own || err != nil) && !strings.HasPrefix(request, "blob:"+server.URL) {
				t.Errorf("the page asked for %s", request)
			}
		}
	})
	return tab, url
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
