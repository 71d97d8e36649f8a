// Bench times Bayeslab beside its peers, through the page, the command and the packages.
// `make bench` builds what it needs and runs it; `make bench ONLY="mail page"` runs some groups.
//
// A time is the best of several runs, and the two sides of a comparison take turns.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
)

// bench is one run. It stands in for a testing.T when it drives the browser.
type bench struct {
	tools, onnx, python string
	dir                 string // for scratch files
	cleanups            []func()
	missed              int
}

var groups = []struct {
	name string
	run  func(*bench)
}{
	// This is first because Linux counts this program's own peak memory toward that of a command that it starts.
	{"gigabyte", (*bench).gigabyte},
	{"digit", (*bench).digitInChromium},
	{"numbers", (*bench).numbers},
	{"pixels", (*bench).pixels},
	{"lab", (*bench).lab},
	{"mail", (*bench).mail},
	{"packages", (*bench).packages},
	{"commands", (*bench).commands},
	{"page", (*bench).page},
	{"listing", (*bench).listing},
	{"lessons", (*bench).lessons},
	{"maillab", (*bench).mailLab},
}

func main() {
	log.SetFlags(0)
	b := new(bench)
	flag.StringVar(&b.tools, "tools", "tools", "the built `command`")
	flag.StringVar(&b.onnx, "onnx", "", "a copy of the ONNX Runtime Web demo's mnist.onnx, instead of fetching the `file`")
	flag.StringVar(&b.python, "python", "/usr/bin/python3", "a `python` that has scikit-learn and pandas")
	flag.Parse()
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, group := range groups {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), group.name) {
			fmt.Printf("\n%s\n", group.name)
			b.runGroup(group.run)
		}
	}
	fmt.Printf("\nTargets missed: %d\n", b.missed)
}

func (b *bench) runGroup(run func(*bench)) {
	b.dir, b.cleanups = must(os.MkdirTemp("", "bayeslab-bench")), nil
	defer func() {
		for _, cleanup := range slices.Backward(b.cleanups) {
			cleanup()
		}
		check(os.RemoveAll(b.dir))
	}()
	run(b)
}

func (*bench) Helper()                           {}
func (*bench) Fatalf(format string, args ...any) { log.Panicf(format, args...) }
func (b *bench) Cleanup(f func())                { b.cleanups = append(b.cleanups, f) }

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
