package blob_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"testing"

	"bayeslab/models/blob"
)

var notes = blob.Format{Name: "note", Magic: "NOTE", Version: 1}

func Example() {
	file := notes.Seal([]byte("hello"))
	payload, _ := notes.Open(file)
	fmt.Println(string(payload))

	file[8]++
	_, err := notes.Open(file)
	fmt.Println(err)
	// Output:
	// hello
	// the note is damaged: its checksum does not match
}

func TestOpenNamesTheCause(t *testing.T) {
	newer := notes
	newer.Version++
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":     {nil, blob.ErrForeign},
		"a picture": {[]byte("\x89PNG\r\n\x1a\n and so on"), blob.ErrForeign},
		"cut short": {notes.Seal(nil)[:7], blob.ErrDamaged},
		"extended":  {append(notes.Seal([]byte("a")), 0), blob.ErrDamaged},
		"newer":     {newer.Seal([]byte("a")), blob.ErrNewer},
	} {
		if _, err := notes.Open(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestEveryFlippedBitIsRefused(t *testing.T) {
	file := notes.Seal([]byte("a short payload"))
	for bit := range 8 * len(file) {
		flipped := bytes.Clone(file)
		flipped[bit/8] ^= 1 << (bit % 8)
		if _, err := notes.Open(flipped); err == nil {
			t.Errorf("bit %d flipped unnoticed", bit)
		}
	}
}

func TestReader(t *testing.T) {
	payload := append(binary.AppendUvarint([]byte{2, 'h', 'i'}, 300), 7)
	read := func(payload []byte, limit uint64) (string, uint64, bool) {
		r := blob.NewReader(payload)
		word, number := r.Bytes(r.Count(1)), r.Uint(limit)
		r.Bytes(1)
		return string(word), number, r.Done()
	}
	if word, number, done := read(payload, 300); word != "hi" || number != 300 || !done {
		t.Errorf("got %q, %d, done %v", word, number, done)
	}
	if _, _, done := read(payload, 299); done {
		t.Error("a number past its limit was accepted")
	}
	if _, _, done := read(append(bytes.Clone(payload), 0), 300); done {
		t.Error("a trailing byte was accepted")
	}
	for size := range payload {
		if _, _, done := read(payload[:size], 300); done {
			t.Errorf("the first %d bytes were accepted", size)
		}
	}
}
