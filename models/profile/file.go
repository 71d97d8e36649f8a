package profile

import (
	"encoding/binary"
	"math"
	"slices"

	"bayeslab/models/blob"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
)

// format is laid out in docs/formats.md.
var format = blob.Format{Name: "profile", Magic: "BLPR", Version: 1}

// Encode returns the profile's file.
func (p *Profile) Encode() []byte {
	payload := appendInt(make([]byte, 0, sizeBound(p.lessons)), len(p.lessons))
	for i := range p.lessons {
		payload = p.lessons[i].appendTo(payload)
	}
	return format.Seal(payload)
}

func (l *lesson) appendTo(out []byte) []byte {
	out = binary.LittleEndian.AppendUint64(out, uint64(l.ID))
	out = binary.AppendUvarint(out, uint64(l.When))
	out = appendInt(out, int(l.Kind))
	if l.Kind == Drawing {
		return append(appendInt(out, l.Digit), l.Grid[:]...)
	}
	out = appendInt(out, len(l.batches))
	for _, b := range l.batches {
		out = appendInt(out, int(b.label))
		out = append(appendInt(out, b.size()), b.members...)
		out = append(appendInt(out, len(b.counts)), b.counts...)
	}
	return out
}

func appendInt(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// sizeBound returns a little more than the size of the file that holds lessons.
func sizeBound(lessons []lesson) int {
	const heading = 24 // more than the fixed fields of a file, a lesson or a batch
	size := heading
	for i := range lessons {
		size += heading
		if lessons[i].Kind == Drawing {
			size += ink.Cells
		}
		for _, b := range lessons[i].batches {
			size += heading + len(b.members) + len(b.counts)
		}
	}
	return size
}

// Decode reads a profile's file, which the profile goes on using and the caller
// must not change. It refuses a file that is foreign, damaged or newer.
func Decode(file []byte) (*Profile, error) {
	if len(file) > MaxSize {
		return nil, ErrFull
	}
	payload, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	r := blob.NewReader(payload)
	const smallestLesson = 24
	var p Profile
	for range r.Count(smallestLesson) {
		l, ok := readLesson(r)
		if !ok {
			r.Fail()
			break
		}
		p.lessons = append(p.lessons, l)
	}
	if !r.Done() {
		return nil, format.Damaged("its lessons do not make sense")
	}
	if err := p.replace(p.lessons); err != nil {
		return nil, err
	}
	return &p, nil
}

func readLesson(r *blob.Reader) (l lesson, ok bool) {
	l.ID = LessonID(binary.LittleEndian.Uint64(r.Bytes(8)))
	l.When = int64(r.Uint(math.MaxInt64))
	l.Kind = Kind(r.Uint(uint64(Mailbox)))
	if l.Kind == Drawing {
		l.Digit = int(r.Uint(9))
		l.Grid = ink.Grid(r.Bytes(ink.Cells))
		return l, !l.Grid.Blank() && slices.Max(l.Grid[:]) < ink.Levels
	}
	for range r.Count(memberSize) {
		b := batch{label: spam.Label(r.Uint(uint64(spam.Spam)))}
		b.members = r.Bytes(r.Count(memberSize) * memberSize)
		b.counts = r.Bytes(r.Count(1))
		if b.tokens, ok = checkCounts(b.counts); !ok || b.label == spam.Unsure || b.size() == 0 {
			return l, false
		}
		l.batches = append(l.batches, b)
	}
	l.countMessages()
	return l, len(l.batches) > 0
}

// checkCounts returns the number of tokens in a batch's counts, and whether they are sound.
func checkCounts(counts []byte) (tokens int, ok bool) {
	r := blob.NewReader(counts)
	for token := uint64(0); !r.Done(); tokens++ {
		token += r.Uint(maxHash - token)
		if r.Uint(maxCount) == 0 {
			return 0, false
		}
	}
	return tokens, true
}
