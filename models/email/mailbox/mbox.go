// Package mailbox finds the messages in a mailbox.
package mailbox

import (
	"bytes"
	"errors"
	"io"
	"io/fs"

	"bayeslab/models/email"
)

const (
	firstSize = 64 << 10 // most files hold one short message
	chunkSize = 1 << 20
)

// Splitter streams the messages of an mbox. Anything else is one message.
type Splitter struct {
	source  io.Reader
	pending []byte // read, but not yet returned; never written over
	err     error  // what ended the source
	started bool
	isMbox  bool
	loneCR  bool // lines end as on a classic Mac
}

// NewSplitter returns a Splitter that reads from r.
func NewSplitter(r io.Reader) *Splitter {
	size := int64(firstSize)
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = min(size, info.Size()+1)
		}
	}
	return &Splitter{source: r, pending: make([]byte, 0, size)}
}

// Next returns the next message's bytes, for [email.Read]; the caller may keep them.
// The error is io.EOF after the last message. [email.ErrTooLarge] stands for one
// message, and Next may be called again; any other error is the source's.
func (b *Splitter) Next() ([]byte, error) {
	if !b.started {
		b.started = true
		b.fill()
		if b.loneCR = bytes.HasPrefix(b.pending, []byte("From ")) && bytes.IndexByte(b.pending, '\n') < 0; b.loneCR {
			toLineFeeds(b.pending)
		}
		start := bytes.TrimLeft(bytes.TrimPrefix(b.pending, []byte("\ufeff")), "\r\n")
		if b.isMbox = email.StartsWithEnvelope(start); b.isMbox {
			b.pending = start
		}
	} else if !b.More() {
		return nil, io.EOF
	}
	searched, isTooLarge := 0, false
	for {
		// Until the source ends, an envelope near the end may be incomplete.
		searchable := len(b.pending)
		if b.err == nil {
			searchable = max(searched, searchable-email.MaxEnvelope)
		}
		end := b.findEnvelope(searched, searchable)
		switch {
		case end >= 0:
			return b.take(end, isTooLarge)
		case errors.Is(b.err, io.EOF):
			return b.take(len(b.pending), isTooLarge)
		case b.err != nil:
			b.pending = nil
			return nil, b.err
		case searchable > email.MaxSize && !b.isMbox:
			b.pending = nil
			return nil, email.ErrTooLarge
		case searchable > email.MaxSize || isTooLarge:
			b.pending, searchable, isTooLarge = bytes.Clone(b.pending[searchable:]), 0, true
		}
		searched = searchable
		b.fill()
	}
}

// More reports whether Next has more to return, which after its first call
// tells a mailbox from a single message.
func (b *Splitter) More() bool { return !b.started || len(b.pending) > 0 }

// fill reads until pending is full, giving it more room first if it has none.
func (b *Splitter) fill() {
	held := len(b.pending)
	if held == cap(b.pending) {
		// Few large steps leave less garbage, and WASM's heap never shrinks.
		b.pending = append(make([]byte, 0, min(max(8*held, chunkSize), max(held, email.MaxSize)+chunkSize)), b.pending...)
	}
	for len(b.pending) < cap(b.pending) && b.err == nil {
		var n int
		n, b.err = b.source.Read(b.pending[len(b.pending):cap(b.pending)])
		b.pending = b.pending[:len(b.pending)+n]
	}
	if b.loneCR {
		toLineFeeds(b.pending[held:])
	}
}

func toLineFeeds(data []byte) { copy(data, bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))) }

// findEnvelope returns where the next message starts, if the line break before
// it lies in pending[from:to], or else -1.
func (b *Splitter) findEnvelope(from, to int) int {
	for b.isMbox {
		found := bytes.Index(b.pending[from:], []byte("From "))
		if from += found; found < 0 || from >= to {
			break
		}
		if from > 0 && b.pending[from-1] == '\n' && email.StartsWithEnvelope(b.pending[from:]) {
			return from
		}
		from++
	}
	return -1
}

func (b *Splitter) take(length int, isTooLarge bool) ([]byte, error) {
	message := b.pending[:length:length]
	b.pending = b.pending[length:]
	if isTooLarge || length > email.MaxSize {
		return nil, email.ErrTooLarge
	}
	if quoted := []byte("\n>From "); b.isMbox && bytes.Contains(message, quoted[1:]) {
		message = bytes.ReplaceAll(message, quoted, []byte("\nFrom "))
	}
	return message, nil
}
