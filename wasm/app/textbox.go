//go:build js

package main

import (
	"strings"
	"syscall/js"

	"bayeslab/wasm/bridge"
)

// followTextBox judges the text box at each change, and now if the visitor typed while the page loaded.
func (a *app) followTextBox() {
	var pastedText, pastedHTML string
	read := func() {
		text := a.textBox.Get("value").String()
		// The rich form describes the paste alone, not what the visitor makes of it.
		if text == "" || strings.TrimSpace(text) != pastedText {
			pastedText, pastedHTML = "", ""
		}
		a.page.Mail.Input(text, pastedHTML)
	}
	if a.textBox.Get("value").Truthy() {
		read()
	}
	bridge.Listen(a.textBox, "input", func(js.Value) { a.Update(read) })
	bridge.Listen(a.textBox, "paste", func(event js.Value) {
		clipboard := event.Get("clipboardData")
		pastedText = strings.TrimSpace(strings.ReplaceAll(clipboard.Call("getData", "text/plain").String(), "\r\n", "\n"))
		pastedHTML = clipboard.Call("getData", "text/html").String()
		if a.page.Mail.HoldsSample() {
			a.textBox.Call("select")
		}
	})
}

// SetMailText implements web.Browser.
func (a *app) SetMailText(text string) { a.textBox.Set("value", text) }
