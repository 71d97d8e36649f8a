package drive

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// script fills each %s in format with an argument as JSON.
func script(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			panic(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(format, literals...)
}

// Eval returns the value of a JavaScript expression or promise, in which each %s stands for an argument.
func Eval[R any](tab *Tab, expression string, args ...any) R {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[R](script(expression, args), chromedp.EvalAwaitPromise))
}

// Do is Eval without a result.
func (tab *Tab) Do(statements string, args ...any) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, statements, args...)
}

// Wait waits until an expression, written as for Eval, is truthy.
func (tab *Tab) Wait(expression string, args ...any) {
	tab.t.Helper()
	for start := time.Now(); !Eval[bool](tab, "(async () => !!("+expression+"))()", args...); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			tab.check(fmt.Errorf("gave up waiting for %s; the page reads:\n%.1500s", script(expression, args), tab.Text("body")))
		}
	}
}

// WaitAcrossPages is Wait while the tab goes from one page to another, when questions fail.
func (tab *Tab) WaitAcrossPages(expression string, args ...any) {
	tab.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		if met, _ := chromedp.Run(tab.ctx, chromedp.Evaluate[bool](script("!!("+expression+")", args))); met {
			return
		}
	}
	tab.Wait(expression, args...)
}

// WaitFor waits until an element matches selector.
func (tab *Tab) WaitFor(selector string) {
	tab.t.Helper()
	tab.Wait(`document.querySelector(%s)`, selector)
}

// WaitText waits until an element's text contains part.
func (tab *Tab) WaitText(selector, part string) {
	tab.t.Helper()
	tab.Wait(`document.querySelector(%s)?.textContent.includes(%s)`, selector, part)
}

// Visit loads url afresh, and does not wait for the program.
func (tab *Tab) Visit(url string) {
	tab.t.Helper()
	if tab.used {
		Run(tab, chromedp.Navigate("about:blank"))
	}
	tab.used = true
	Run(tab, chromedp.Navigate(url))
}

// Open loads url afresh, and waits until the page answers input under every model.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.Visit(url)
	tab.WaitFor("html[data-ready][data-models], #status.failed")
	if tab.Attribute("#status", "class") == "failed" {
		tab.check(errors.New(tab.Text("#status")))
	}
}

// Text returns what an element shows.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Eval[string](tab, `document.querySelector(%s).innerText`, selector)
}

// Texts returns what each matching element shows.
func (tab *Tab) Texts(selector string) []string {
	tab.t.Helper()
	return Eval[[]string](tab, `[...document.querySelectorAll(%s)].map(e => e.innerText)`, selector)
}

// Attribute returns an element's attribute, or "" if it has none.
func (tab *Tab) Attribute(selector, name string) string {
	tab.t.Helper()
	return Eval[string](tab, `document.querySelector(%s).getAttribute(%s) ?? ""`, selector, name)
}

// Resize sets the viewport, in CSS pixels, and the device's pixel ratio.
func (tab *Tab) Resize(width, height int64, ratio float64) {
	tab.t.Helper()
	Run(tab, chromedp.EmulateViewport(width, height, chromedp.EmulateScale(ratio)))
}

// Theme sets the system's colour scheme, "light" or "dark".
func (tab *Tab) Theme(scheme string) {
	tab.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// Inject runs source in each page that the tab loads from now on, before the page's own scripts.
func (tab *Tab) Inject(source string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

// Screenshot returns the viewport as a PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	return Run(tab, chromedp.CaptureScreenshot())
}
