//go:build js

package bridge

import (
	"io"
	"strings"
)

// DecodeCharset lets the browser decode mail, which saves 400 kB of tables. It fails on an unknown label.
func DecodeCharset(label string, input io.Reader) (_ io.Reader, err error) {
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
