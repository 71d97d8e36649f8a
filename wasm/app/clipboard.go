//go:build js

package main

import (
	"errors"

	"bayeslab/wasm/bridge"
)

// Copy implements digits.Browser.
func (*app) Copy(text string) error {
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("browsers offer the clipboard only over HTTPS")
	}
	_, err := bridge.Await(clipboard.Call("writeText", text))
	return err
}
