//go:build js

package main

import (
	"errors"
	"syscall/js"

	"bayeslab/wasm/bridge"
	"bayeslab/web"
)

// followTextBox passes on each change of the text box, and what it holds now if the visitor typed while the page loaded.
func (a *app) followTextBox() {
	box := &a.page.Mail.Box
	box.Input(a.textBox.Get("value").String())

	take := func(text, html string) {
		box.Paste(text, html)
		// A phone's keyboard would cover the answer.
		if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
			a.textBox.Call("blur")
		}
	}
	var pendingHTML *string // of a message that the browser is about to paste over the box's text
	bridge.Listen(a.textBox, "input", func(js.Value) {
		a.Update(func() {
			if text := a.textBox.Get("value").String(); pendingHTML != nil {
				take(text, *pendingHTML)
			} else {
				box.Input(text)
			}
			pendingHTML = nil
		})
	})
	bridge.Listen(document, "paste", func(event js.Value) {
		clipboard, target := event.Get("clipboardData"), event.Get("target")
		text, html := clipboard.Call("getData", "text/plain").String(), clipboard.Call("getData", "text/html").String()
		selected := a.textBox.Get("selectionEnd").Int() - a.textBox.Get("selectionStart").Int()
		switch isInBox := target.Equal(a.textBox); {
		case a.page.View() != web.Mail || target.Get("tagName").Equal(js.ValueOf("INPUT")):
		case text == "" && (html == "" || clipboard.Get("files").Length() > 0):
		case isInBox && selected < a.textBox.Get("textLength").Int() && box.Inserts(text):
		case isInBox && text != "" && event.Get("isTrusted").Bool():
			// Leaving the paste to the browser keeps its own undo.
			a.textBox.Call("select")
			pendingHTML = &html
		default:
			a.Update(func() { take(text, html) })
		}
	})
}

// ReadClipboard implements mail.Browser.
func (*app) ReadClipboard() (text, html string, err error) {
	defer bridge.Catch(&err)
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return "", "", errors.ErrUnsupported // as on a site without HTTPS
	}
	items, err := bridge.Await(clipboard.Call("read"))
	if err != nil || items.Length() == 0 {
		return "", "", err
	}
	if text, err = clipboardText(items.Index(0), "text/plain"); err == nil {
		html, err = clipboardText(items.Index(0), "text/html")
	}
	return text, html, err
}

// clipboardText waits for one form of a ClipboardItem, which is "" if it has none.
func clipboardText(item js.Value, form string) (string, error) {
	if !item.Get("types").Call("includes", form).Bool() {
		return "", nil
	}
	blob, err := bridge.Await(item.Call("getType", form))
	if err != nil {
		return "", err
	}
	text, err := bridge.Await(blob.Call("text"))
	return text.String(), err
}

// SetMailText implements mail.Browser.
func (a *app) SetMailText(text string) {
	if a.textBox.Get("value").String() != text {
		a.textBox.Set("value", text)
	}
	a.textBox.Set("scrollTop", 0)
}
