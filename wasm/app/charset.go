//go:build js

package main

import (
	"io"
	"strings"
)

// decodeCharset lets the browser decode mail, which saves 400 kB of tables. It fails on an unknown label.
func decodeCharset(label string, input io.Reader) (_ io.Reader, err error) {
	defer catch(&err)
	decoder := window.Get("TextDecoder").New(label)
	data, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	array := toJS(data)
	defer free(array)
	return strings.NewReader(decoder.Call("decode", array).String()), nil
}
