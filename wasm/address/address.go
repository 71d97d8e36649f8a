//go:build js

// Package address keeps a view's state and the page's address in step.
package address

import (
	"maps"
	"strings"
	"syscall/js"
	"time"

	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/web/ui"
)

const (
	// writeInterval keeps within Safari's limit of 100 changes of address in 30 seconds.
	writeInterval = 350 * time.Millisecond
	// embedField belongs to the shell, and to no view.
	embedField = "embed"
)

var window = js.Global()

// Current returns the view that the address names, which may be "" or unknown, and its link.
func Current() (view string, link ui.Link) {
	view, query, _ := strings.Cut(strings.TrimPrefix(hash(), "#"), "?")
	return view, ui.ParseLink(query)
}

// Shown returns the view that is in sight, as address.js has chosen it.
func Shown() string {
	return window.Get("document").Get("documentElement").Get("dataset").Get("view").String()
}

// Complain shows what is wrong with the link, until the visitor goes elsewhere.
func Complain(sentence string) {
	window.Get("document").Call("getElementById", "link-problem").Set("textContent", sentence)
}

// Binding ties one view to the address.
type Binding struct {
	view    string
	state   ui.Linked
	seen    string // the fragment, as it was last read or written
	written time.Time
	timer   *time.Timer // set while a write is due
}

// Bind gives a view its state from the address, now and whenever that changes.
// Call it before the first render. update is the program's ui.Updater.
func Bind(view string, state ui.Linked, update func(change func())) *Binding {
	b := &Binding{view: view, state: state}
	b.read()
	bridge.Listen(window, "hashchange", func(js.Value) { update(b.read) })
	// A click may leave the view, or share its address.
	window.Call("addEventListener", "click", js.FuncOf(func(js.Value, []js.Value) any {
		if b.timer != nil {
			b.write()
		}
		return nil
	}), true)
	return b
}

func hash() string { return window.Get("location").Get("hash").String() }

func (b *Binding) read() {
	b.seen = hash()
	_, link := Current()
	delete(link, embedField)
	// A tab's plain link leads back to the view as it was left. A place in the history has been written to.
	isPlain := len(link) == 0 && window.Get("history").Get("state").IsNull()
	if Shown() != b.view || isPlain || link.String() == b.state.Link().String() {
		return
	}
	if err := b.state.Follow(link); err != nil {
		Complain(say.Text("page:bad-link", strings.ReplaceAll(err.Error(), "\n", "; ")))
	}
}

// Rendered must be called after each render. It writes the view's state into the address, soon.
func (b *Binding) Rendered() {
	if b.timer == nil && Shown() == b.view {
		b.timer = time.AfterFunc(writeInterval-time.Since(b.written), b.write)
	}
}

func (b *Binding) write() {
	b.timer.Stop()
	b.timer, b.written = nil, time.Now()
	// An address changes a moment before its event comes. Writing then would undo the visitor's move.
	if Shown() != b.view || hash() != b.seen {
		return
	}
	named, old := Current()
	link := ui.Link{}
	maps.Copy(link, b.state.Link())
	link.Set(embedField, old[embedField], "")
	fragment := strings.TrimSuffix("#"+b.view+"?"+link.String(), "?")
	if named == "" && len(link) == 0 {
		fragment = window.Get("location").Get("href").String() // the site's own address stays bare
	}
	if history := window.Get("history"); link.String() != old.String() || history.Get("state").IsNull() {
		_ = replace(history, fragment) // a browser that refuses keeps the last address, and the page works on
		b.seen = hash()
	}
}

func replace(history js.Value, address string) (err error) {
	defer bridge.Catch(&err)
	history.Call("replaceState", true, "", address)
	return nil
}
