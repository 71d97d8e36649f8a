//go:build !js

package say

import (
	"errors"
	"io"
	"testing"
)

func TestText(t *testing.T) {
	Use(Catalogue("en") + "a:found = {2} found {1} {1|file|files} = {3}\r\na:plain = plain\na:failed = it failed: {1}\n")
	defer Use(Catalogue("en"))
	failed := Error("a:failed", io.EOF)
	for _, c := range [][2]string{
		{Text("a:found", 1, "{3}", Key("a:plain")), "{3} found 1 file = plain"},
		{Text("a:found", 1234567, "Ann"), "Ann found 1,234,567 files = {3}"},
		{Thousands(-123) + Thousands(-1234), "-123-1,234"},
		{Text("") + Text("a:missing"), "a:missing"},
		{Sentences("", "One.", "", "Two."), "One. Two."},
		{List("a", "b", "c"), "a, b, c"},
		{failed.Error(), "it failed: EOF"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if !errors.Is(failed, io.EOF) || errors.Is(failed, Error("a:failed", io.EOF)) {
		t.Error("an error should wrap its arguments, and equal only itself")
	}
}
