//go:build js

package main

import "syscall/js"

// guardAgainstRepeats makes a double click, or a held key, count once on a control that is
// marked data-once. Such a control destroys something, or puts another under the pointer.
func guardAgainstRepeats() {
	var lastWasMarked bool
	guard := js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		marked := event.Get("target").Get("closest").Truthy() && event.Get("target").Call("closest", "[data-once]").Truthy()
		repeated := event.Get("detail").Truthy() && event.Get("detail").Int() > 1 || event.Get("repeat").Truthy() && event.Get("key").String() == "Enter"
		switch {
		case !repeated:
			lastWasMarked = marked
		case marked || lastWasMarked:
			event.Call("preventDefault")
			event.Call("stopPropagation")
		}
		return nil
	})
	for _, event := range []string{"mousedown", "click", "keydown"} {
		document.Call("addEventListener", event, guard, map[string]any{"capture": true})
	}
}
