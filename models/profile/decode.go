package profile

import (
	"encoding/binary"
	"math"
	"slices"

	"bayeslab/models/blob"
	"bayeslab/models/ink"
	"bayeslab/models/pause"
	"bayeslab/models/profile/outline"
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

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
	r := reader{blob.NewReader(payload), format.VersionOf(file)}
	const smallestLesson = 24
	var lessons []lesson
	for i := range r.Count(smallestLesson) {
		l, ok := r.lesson()
		if !ok {
			r.Fail()
			break
		}
		if r.version == 1 && i > 0 {
			l.follow(&lessons[i-1])
		}
		lessons = append(lessons, l)
	}
	if !r.Done() {
		return nil, format.Damaged(say.Text("blob:senseless"))
	}
	var p Profile
	if err := p.replace(lessons); err != nil {
		return nil, err
	}
	return &p, nil
}

// reader reads either version. Version 2 added turns, headings and outlines.
type reader struct {
	*blob.Reader
	version uint16
}

func (r reader) lesson() (l lesson, ok bool) {
	l.ID = LessonID(binary.LittleEndian.Uint64(r.Bytes(8)))
	l.When = int64(r.Uint(math.MaxInt64))
	if r.version > 1 {
		l.turn = int(r.Uint(math.MaxInt32))
	}
	l.Kind = Kind(r.Uint(uint64(Mailbox)))
	if l.Kind == Drawing {
		l.Digit = int(r.Uint(9))
		l.Grid = ink.Grid(r.Bytes(ink.Cells))
		return l, !l.Grid.Blank() && slices.Max(l.Grid[:]) < ink.Levels
	}
	l.batches = r.batches()
	l.adoptBatches()
	return l, len(l.batches) > 0
}

func (r reader) batches() (batches []batch) {
	for range r.Count(memberSize) {
		b, ok := r.batch()
		if !ok {
			r.Fail()
			return nil
		}
		batches = append(batches, b)
	}
	return batches
}

func (r reader) batch() (b batch, ok bool) {
	b.label = spam.Label(r.Uint(uint64(spam.Spam)))
	b.members = r.Bytes(r.Count(memberSize) * memberSize)
	b.counts = r.Bytes(r.Count(1))
	if r.version > 1 {
		b.headings = r.Bytes(r.Count(hashSize) * hashSize)
		b.outlines = make([]outline.Outline, r.Uint(uint64(min(b.size(), maxOutlines))))
		for i := range b.outlines {
			b.outlines[i] = outline.Outline{Pairs: r.marks(outline.MaxPairs), Sites: r.marks(outline.MaxSites)}
		}
	}
	b.tokens, ok = checkCounts(b.counts)
	return b, ok && b.label != spam.Unsure && b.size() > 0 && (len(b.headings) == 0 || len(b.headings) == b.size()*hashSize)
}

func (r reader) marks(limit uint64) []outline.Mark {
	marks := make([]outline.Mark, r.Uint(limit))
	column := r.Bytes(markSize * len(marks))
	for i := range marks {
		marks[i] = outline.Mark(binary.LittleEndian.Uint16(column[markSize*i:]))
	}
	return marks
}

// checkCounts returns the number of tokens in a batch's counts, and whether they are sound.
func checkCounts(counts []byte) (tokens int, ok bool) {
	r := blob.NewReader(counts)
	for token := uint64(0); !r.Done(); tokens++ {
		pause.After(1)
		token += r.Uint(maxHash - token)
		if r.Uint(maxCount) == 0 {
			return 0, false
		}
	}
	return tokens, true
}
