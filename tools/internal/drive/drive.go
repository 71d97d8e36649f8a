// Package drive works the site in real Chromium as a visitor would, for the browser tests and the benchmark.
package drive

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long anything may take. It only keeps a failure from hanging.
const patience = 60 * time.Second

// T is the part of testing.T that a Tab reports to.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Tab is one tab of a browser. Its methods stop the test when they fail.
type Tab struct {
	t    T
	ctx  context.Context
	used bool // it has left the blank page

	mu       sync.Mutex
	requests []string
	faults   []string
}

// Launch starts a Chromium with an empty profile and the given extra flags, and returns its tab.
// The environment variable CHROMIUM may name the program.
func Launch(t T, flags ...string) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(os.Getenv("CHROMIUM")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WSURLReadTimeout(patience),
	)
	for _, flag := range flags {
		if name, value, hasValue := strings.Cut(flag, "="); hasValue {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	browser, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return newTab(browser, t)
}

// Another opens a second tab in the same browser.
func (tab *Tab) Another() *Tab { return tab.For(tab.t) }

// For opens a tab in the same browser, which reports to t and closes when t ends.
func (tab *Tab) For(t T) *Tab { return newTab(tab.ctx, t) }

func newTab(parent context.Context, t T) *Tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(parent)
	t.Cleanup(stop)
	tab := &Tab{t: t, ctx: ctx}
	tab.check(chromedp.Listen(ctx, tab.record))
	tab.Resize(1280, 800, 1)
	return tab
}

func (tab *Tab) record(event any) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		tab.requests = append(tab.requests, event.Request.URL)
	case *runtime.EventExceptionThrown:
		tab.faults = append(tab.faults, fmt.Sprint(event.ExceptionDetails.Text, event.ExceptionDetails.Exception))
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			tab.faults = append(tab.faults, event.Entry.Text+" "+event.Entry.URL)
		}
	case *runtime.EventConsoleAPICalled:
		for _, arg := range event.Args {
			tab.faults = append(tab.faults, string(arg.Value))
		}
	}
}

// Requests lists the URLs that the tab has asked for.
func (tab *Tab) Requests() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.requests)
}

// Faults lists what has reached the console: exceptions, CSP violations, panics.
func (tab *Tab) Faults() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.faults)
}

func (tab *Tab) check(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("%v\nconsole: %q", err, tab.Faults())
	}
}

// Run runs a chromedp action.
func Run[R any](tab *Tab, action chromedp.Action[R]) R {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	tab.check(err)
	return result
}

// Call runs a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// CallBrowser runs a command of the DevTools protocol that is addressed to the whole browser.
func CallBrowser[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.CallBrowser(tab.ctx, command, params)
	tab.check(err)
	return result
}
