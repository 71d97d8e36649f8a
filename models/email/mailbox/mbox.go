package mailbox

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"sync"

	"golang.org/x/text/encoding/unicode"

	"bayeslab/models/email"
	"bayeslab/models/say"
)

const (
	firstSize = 64 << 10 // most files hold one short message
	chunkSize = 1 << 20
)

// Splitter streams the messages of an mbox, which may be gzipped. Anything else is one message.
type Splitter struct {
	source  io.Reader
	pending []byte // read, but not yet returned; never written over
	err     error  // what ended the source
	started bool
	isMbox  bool
	loneCR  bool // lines end as on a classic Mac
	patches bool // it was written by git format-patch

	read, offset int64 // how much of the source has been read, and where the latest message starts
	isRecoded    bool  // the source is a decoder, so those are not places in the file
}

// NewSplitter returns a Splitter that reads from r.
func NewSplitter(r io.Reader) *Splitter { return &Splitter{source: r} }

// Next returns the next message's bytes, for [email.Read]; the caller may keep them.
// The error is io.EOF after the last message. [email.ErrTooLarge] stands for one
// message, and Next may be called again; any other error is the source's.
func (b *Splitter) Next() ([]byte, error) {
	if !b.started {
		b.start()
	} else if !b.More() {
		return nil, io.EOF
	}
	b.offset = b.read - int64(len(b.pending))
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
			return nil, b.failure()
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

// firstBuffers take a source's first bytes, so that a short one is kept in no more room than it needs.
var firstBuffers = sync.Pool{New: func() any { return new([firstSize]byte) }}

// start reads the source's first bytes, and finds what they are.
func (b *Splitter) start() {
	first := firstBuffers.Get().(*[firstSize]byte)
	b.started, b.pending = true, first[:0]
	b.fill()
	b.pending = bytes.Clone(b.pending)
	firstBuffers.Put(first)

	if bytes.HasPrefix(b.pending, []byte("\x1f\x8b")) {
		b.recode(func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) })
	}
	if bytes.HasPrefix(b.pending, []byte("\xff\xfeF\x00")) || bytes.HasPrefix(b.pending, []byte("\xfe\xff\x00F")) {
		b.recode(func(r io.Reader) (io.Reader, error) {
			return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(r), nil
		})
	}
	if b.loneCR = bytes.HasPrefix(b.pending, []byte("From ")) && bytes.IndexByte(b.pending, '\n') < 0; b.loneCR {
		toLineFeeds(b.pending)
	}
	start := bytes.TrimLeft(bytes.TrimPrefix(b.pending, []byte("\ufeff")), " \t\r\n")
	if b.isMbox = email.StartsWithEnvelope(start); b.isMbox {
		b.pending, b.patches = start, isPatch(start)
	}
}

// recode starts again, with a decoder over the source.
func (b *Splitter) recode(decoder func(io.Reader) (io.Reader, error)) {
	b.source, b.err = decoder(io.MultiReader(bytes.NewReader(b.pending), b.source))
	b.pending, b.isRecoded = make([]byte, 0, firstSize), true
	b.fill()
}

// failure explains what ended the source early.
func (b *Splitter) failure() error {
	if b.isRecoded {
		return say.Error("email:damaged-gzip", b.err)
	}
	return b.err
}

// Offset returns where in the source the latest message starts, or -1 if the source had to be decoded.
func (b *Splitter) Offset() int64 {
	if b.isRecoded {
		return -1
	}
	return b.offset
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
		b.pending, b.read = b.pending[:len(b.pending)+n], b.read+int64(n)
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
		if from > 0 && b.pending[from-1] == '\n' && email.StartsWithEnvelope(b.pending[from:]) &&
			(b.patches || !isPatch(b.pending[from:])) {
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
	if b.isMbox {
		return unquote(message), nil
	}
	return message, nil
}

// unquote takes off the > that an mbox puts before a line of text that starts with "From ".
func unquote(message []byte) []byte {
	const quoted = "\n>From "
	text := email.SkipEnvelope(message)
	if !bytes.Contains(text, []byte(quoted[1:])) {
		return message
	}
	envelope := message[:len(message)-len(text)]
	return slices.Concat(envelope, bytes.ReplaceAll(text, []byte(quoted), []byte("\nFrom ")))
}

// isPatch reports whether data opens with the line that git puts above a patch,
// which has one date for ever. People paste patches into their messages.
func isPatch(data []byte) bool {
	line, _, _ := bytes.Cut(data[:min(len(data), email.MaxEnvelope)], []byte("\n"))
	return bytes.HasSuffix(bytes.TrimSpace(line), []byte(" Mon Sep 17 00:00:00 2001")) && !bytes.ContainsRune(line, '@')
}
