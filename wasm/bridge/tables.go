//go:build js

package bridge

import (
	"io"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/normal"
	"bayeslab/models/say"
)

// LendTables lets the models use the browser's charsets and normal forms, which saves 450 kB of tables.
// It also takes up the catalogue that start.js has fetched.
func LendTables() {
	say.Use(global.Get("catalogue").String())
	email.CharsetReader = decodeCharset
	normalize := global.Get("String").Get("prototype").Get("normalize")
	normal.Normalize = func(form, text string) string { return normalize.Call("call", text, form).String() }
}

// decodeCharset fails on an unknown label.
func decodeCharset(label string, input io.Reader) (_ io.Reader, err error) {
	defer Catch(&err)
	decoder := global.Get("TextDecoder").New(label)
	data, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	array := ToJS(data)
	defer Free(array)
	return strings.NewReader(decoder.Call("decode", array).String()), nil
}
