//go:build js

package say

// builtIn has nothing to give: a browser fetches only the visitor's language.
func builtIn() string { panic("say: text is wanted before there is a catalogue") }
