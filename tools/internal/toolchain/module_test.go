package toolchain

import (
	"bytes"
	"testing"
)

const preamble = "\x00asm\x01\x00\x00\x00"

// scattered has a type section, and then "hi" at address 2 and "!" at address 6.
const scattered = preamble + "\x01\x01\x00" + "\x0b\x0e\x02" + "\x00\x41\x02\x0b\x02hi" + "\x00\x41\x06\x0b\x01!"

func TestJoinSegments(t *testing.T) {
	want := preamble + "\x01\x01\x00" + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00hi\x00\x00!"
	if got, err := tighten([]byte(scattered)); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := tighten([]byte(scattered[:len(scattered)-1])); err == nil {
		t.Error("a module that is cut short was accepted")
	}
}

func FuzzTighten(f *testing.F) {
	f.Add([]byte(scattered[preambleSize:]))
	f.Add([]byte("\x0a\x16\x01\x14" + "\x00\x03\x40\x02\x40\x20\x00\x0e\x00\x00\x0b\x41\x00\x21\x00\x0c\x00\x0b\x00\x0b"))
	f.Fuzz(func(t *testing.T, sections []byte) {
		once, err := tighten(append([]byte(preamble), sections...))
		if err != nil {
			return
		}
		if twice, err := tighten(once); err != nil || !bytes.Equal(once, twice) {
			t.Errorf("joining again gave %q, %v; want %q", twice, err, once)
		}
	})
}
