// Package profile holds what a person has taught: corrected drawings, corrected
// messages and whole mailboxes. It keeps hashes and counts, never a message's text.
//
//	var p profile.Profile // or profile.Decode(file)
//	changed, err := p.TeachMail(msg, spam.Spam, time.Now().Unix())
//	verdict := p.Mail(shipped).Judge(msg)
//	file := p.Encode()
//
// A profile is a list of lessons that never change. What it knows is worked out
// from that list, and the latest lesson about a drawing or a message overrules
// the earlier ones. So to undo a lesson is just to remove it.
package profile

import (
	"slices"

	"bayeslab/models/pause"
	"bayeslab/models/say"
)

const (
	// MaxSize is the most bytes in a profile's file. A gigabyte of mail takes about 5 MB.
	MaxSize = 64 << 20
	// MaxDrawings is the most drawings in a profile. Past it, train a model.
	MaxDrawings = 3000
)

// ErrFull is the error for a lesson, a merge or a file that is past a limit.
var ErrFull = say.Error("lessons:full", MaxSize>>20, MaxDrawings)

// Profile is a list of lessons, oldest first. The zero value is empty.
type Profile struct{ lessons []lesson }

// Len returns the number of lessons.
func (p *Profile) Len() int { return len(p.lessons) }

func (p *Profile) index(id LessonID) int {
	return slices.IndexFunc(p.lessons, func(l lesson) bool { return l.ID == id })
}

// Undo removes a lesson, which brings back whatever it overruled. It reports
// whether the profile had that lesson.
func (p *Profile) Undo(id LessonID) bool {
	at := p.index(id)
	if at >= 0 {
		p.lessons = slices.Concat(p.lessons[:at], p.lessons[at+1:])
	}
	return at >= 0
}

// Only returns a profile of that one lesson, or an empty one. To merge it after
// an Undo puts the lesson back in its place.
func (p *Profile) Only(id LessonID) *Profile {
	if at := p.index(id); at >= 0 {
		return &Profile{p.lessons[at : at+1 : at+1]}
	}
	return &Profile{}
}

// Merge adds the lessons of other that p lacks. If it fails, p is unchanged.
func (p *Profile) Merge(other *Profile) error {
	held := make(map[LessonID]bool, len(p.lessons))
	for i := range p.lessons {
		held[p.lessons[i].ID] = true
	}
	var merged []lesson
	rest := p.lessons
	for _, l := range other.lessons {
		if held[l.ID] {
			continue
		}
		for len(rest) > 0 && rest[0].isBefore(&l) {
			merged, rest = append(merged, rest[0]), rest[1:]
		}
		merged = append(merged, l)
	}
	return p.replace(append(merged, rest...))
}

// add names l and makes it the latest lesson.
func (p *Profile) add(l lesson) error {
	l.When = max(l.When, 0)
	if n := len(p.lessons); n > 0 {
		l.follow(&p.lessons[n-1])
		l.ID = p.lessons[n-1].ID // hashed in, to tell apart equal lessons in different profiles
	}
	l.ID = LessonID(checksum(l.appendTo(make([]byte, 0, sizeBound([]lesson{l})))))
	l.adoptBatches()
	return p.replace(append(slices.Clip(p.lessons), l))
}

// checksum hashes data, eight bytes at a time.
func checksum(data []byte) uint64 {
	const pieceSize = 64 << 10
	sum := uint64(len(data))
	for piece := range slices.Chunk(append(data, make([]byte, -len(data)&7)...), pieceSize) {
		pause.After(len(piece))
		sum = mix(sum, piece)
	}
	return sum
}

func (p *Profile) replace(lessons []lesson) error {
	drawings := 0
	for i := range lessons {
		if lessons[i].Kind == Drawing {
			drawings++
		}
	}
	if drawings > MaxDrawings || sizeBound(lessons) > MaxSize {
		return ErrFull
	}
	p.lessons = lessons
	return nil
}
