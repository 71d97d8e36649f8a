// Package e2e tests the built site in real browsers.
package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
)

const (
	projectRoot = "../../.."
	subPath     = "/someone/bayeslab"
)

// The site and the native command. They stay between runs, so only what changed is built again.
var (
	siteDir      = must(filepath.Abs(projectRoot + "/.cache/e2e/dist"))
	toolsProgram = must(filepath.Abs(projectRoot + "/.cache/e2e/tools"))
)

func TestMain(m *testing.M) {
	must(command(projectRoot, "go", "run", "./tools/internal/mksite", "-o", siteDir))
	must(command(projectRoot, "go", "build", "-o", toolsProgram, "./tools"))
	defer wholeRun.end()
	m.Run()
}

// run is the drive.T of the browser that the tests share.
type run struct{ cleanups []func() }

var wholeRun run

func (*run) Helper()                           {}
func (*run) Fatalf(format string, args ...any) { log.Panicf(format, args...) }
func (r *run) Cleanup(f func())                { r.cleanups = append(r.cleanups, f) }

func (r *run) end() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}

// A test's page lives for a second or two, which does not repay optimising its code.
var sharedBrowser = sync.OnceValue(func() *drive.Tab {
	return drive.Launch(&wholeRun, "js-flags=--liftoff-only --wasm-lazy-validation")
})

// newTab opens a tab in the shared browser. Each test has its own origin, and so its own storage. The clipboard
// and the keyboard are shared, so a parallel test must use drive.Launch, as must one that needs its own flags.
func newTab(t *testing.T) *drive.Tab { return sharedBrowser().For(t) }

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
	Digit    *int
	Sure     bool
	Verdict  string
	Careful  bool
	Warnings []struct{ Kind, Text string }
	Clues    []struct {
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

// usedURLs keeps a test from getting the port, and so the storage, of an earlier one.
var usedURLs sync.Map

// host serves handler under a sub-path, as GitHub Pages serves a project, and returns the site's URL.
func host(t *testing.T, handler http.Handler) (*httptest.Server, string) {
	for {
		server := httptest.NewServer(http.StripPrefix(subPath, handler))
		t.Cleanup(func() {
			server.Listener.Close() //nolint:errcheck // so that no request replaces one that is cut off
			server.CloseClientConnections()
			server.Close()
		})
		if _, used := usedURLs.LoadOrStore(server.URL, true); !used {
			return server, server.URL + subPath + "/"
		}
	}
}

// builtSite does not gzip, which would cost each test a second.
func builtSite() http.Handler { return site.Files(siteDir) }

// holding serves the built site, but keeps each request whose path matches pattern waiting until release is called.
func holding(pattern string) (handler http.Handler, release func()) {
	held, files := regexp.MustCompile(pattern), builtSite()
	released, release := context.WithCancel(context.Background())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if held.MatchString(r.URL.Path) {
			select {
			case <-released.Done():
			case <-r.Context().Done():
				return
			}
		}
		files.ServeHTTP(w, r)
	}), release
}

// extras matches the pad and the service worker. No answer waits for them, and they take two thirds of a visit's work.
const extras = `/pad\.\w+\.wasm$|/worker\.js$`

// visit opens a view on a connection so slow that the extras never arrive. The scripts run before the page's own.
func visit(t *testing.T, view string, scripts ...string) (tab *drive.Tab, url string) {
	t.Helper()
	handler, _ := holding(extras)
	tab, url = watchedTab(t, handler, scripts...)
	tab.Open(url + "#" + view)
	return tab, url
}

// visitWithPad opens the Digits view of the whole site, and waits until the pad has painted.
func visitWithPad(t *testing.T, scripts ...string) (tab *drive.Tab, url string) {
	t.Helper()
	tab, url = watchedTab(t, builtSite(), scripts...)
	tab.Open(url + "#digits")
	tab.WaitFor("[data-pad=painted]")
	return tab, url
}

// watchedTab hosts a site and opens a blank tab. When the test ends, the console
// must be empty, and nothing but the site's own files may have been asked for.
func watchedTab(t *testing.T, handler http.Handler, scripts ...string) (tab *drive.Tab, url string) {
	server, url := host(t, handler)
	tab = newTab(t)
	for _, script := range scripts {
		tab.Inject(script)
	}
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
