package email

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
)

const (
	firstSize = 64 << 10 // most files hold one short message
	chunkSize = 1 << 20
	// lookahead is enough to hold an envelope line and the field name after it.
	lookahead = 1024
)

// Mailbox streams the messages of an mbox. Anything else is one message.
type Mailbox struct {
	source  io.Reader
	pending []byte // read, but not yet returned; never written over
	err     error  // what ended the source
	started bool
	isMbox  bool
	loneCR  bool // lines end as on a classic Mac
}

// NewMailbox returns a Mailbox that reads from r.
func NewMailbox(r io.Reader) *Mailbox {
	size := int64(firstSize)
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = min(size, info.Size()+1)
		}
	}
	return &Mailbox{source: r, pending: make([]byte, 0, size)}
}

// Next returns the next message's bytes, for [Read]; the caller may keep them.
// The error is io.EOF after the last message. [ErrTooLarge] stands for one
// message, and Next may be called again; any other error is the source's.
func (b *Mailbox) Next() ([]byte, error) {
	if !b.started {
		b.started = true
		b.fill()
		if b.loneCR = bytes.HasPrefix(b.pending, []byte("From ")) && bytes.IndexByte(b.pending, '\n') < 0; b.loneCR {
			toLineFeeds(b.pending)
		}
		start := bytes.TrimLeft(bytes.TrimPrefix(b.pending, []byte("\ufeff")), "\r\n")
		if b.isMbox = startsWithEnvelope(start); b.isMbox {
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
			searchable = max(searched, searchable-lookahead)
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
		case searchable > MaxSize && !b.isMbox:
			b.pending = nil
			return nil, ErrTooLarge
		case searchable > MaxSize || isTooLarge:
			b.pending, searchable, isTooLarge = bytes.Clone(b.pending[searchable:]), 0, true
		}
		searched = searchable
		b.fill()
	}
}

// More reports whether Next has more to return, which after its first call
// tells a mailbox from a single message.
func (b *Mailbox) More() bool { return !b.started || len(b.pending) > 0 }

// fill reads until pending is full, giving it more room first if it has none.
func (b *Mailbox) fill() {
	held := len(b.pending)
	if held == cap(b.pending) {
		// Few large steps leave less garbage, and WASM's heap never shrinks.
		b.pending = append(make([]byte, 0, min(max(8*held, chunkSize), max(held, MaxSize)+chunkSize)), b.pending...)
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
func (b *Mailbox) findEnvelope(from, to int) int {
	for b.isMbox {
		found := bytes.Index(b.pending[from:], []byte("From "))
		if from += found; found < 0 || from >= to {
			break
		}
		if from > 0 && b.pending[from-1] == '\n' && startsWithEnvelope(b.pending[from:]) {
			return from
		}
		from++
	}
	return -1
}

func (b *Mailbox) take(length int, isTooLarge bool) ([]byte, error) {
	message := b.pending[:length:length]
	b.pending = b.pending[length:]
	if isTooLarge || length > MaxSize {
		return nil, ErrTooLarge
	}
	if quoted := []byte("\n>From "); b.isMbox && bytes.Contains(message, quoted[1:]) {
		message = bytes.ReplaceAll(message, quoted, []byte("\nFrom "))
	}
	return message, nil
}

// startsWithEnvelope reports whether data opens with an mbox's separator line,
// "From sender Mon Jan  1 12:00:00 2024", and a header field. Prose that starts
// with "From " does not.
func startsWithEnvelope(data []byte) bool {
	line, ok := bytes.CutPrefix(data[:min(len(data), lookahead)], []byte("From "))
	if !ok {
		return false
	}
	line, next, _ := bytes.Cut(line, []byte("\n"))
	words := bytes.Fields(line)
	if len(words) == 0 || words[0][0] == ':' || fieldName(next) == nil {
		return false
	}
	if len(words) == 1 {
		return bytes.Contains(line, []byte("@")) || bytes.HasPrefix(line, []byte("MAILER-DAEMON")) || line[0] == '-'
	}
	for _, word := range words[1:min(len(words), 4)] {
		switch string(bytes.TrimSuffix(word, []byte(","))) {
		case "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun":
			return bytes.Contains(line, []byte(":"))
		}
	}
	return false
}

// skipEnvelope returns data without the separator line that an mbox puts first.
func skipEnvelope(data []byte) []byte {
	if startsWithEnvelope(data) {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	return data
}
