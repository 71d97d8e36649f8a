package profile

import (
	"bayeslab/models/ink"
	"bayeslab/models/pause"
)

// LessonID names a lesson, in every profile into which it is merged.
type LessonID uint64

// Kind tells what a lesson was taught from.
type Kind uint8

// The kinds of lesson.
const (
	Drawing Kind = iota
	Message
	Mailbox
)

func (k Kind) String() string { return [...]string{"drawing", "message", "mailbox"}[k] }

// Lesson describes one act of teaching.
type Lesson struct {
	ID   LessonID
	Kind Kind
	When int64 // Unix seconds

	Digit int      // of a drawing
	Grid  ink.Grid // of a drawing

	Spam, Ham int // how many messages it taught

	Overruled  int // how many of its messages later lessons have replaced; 1 for a drawing
	Relabelled int // how many earlier lessons' messages or drawings it gave another label
}

// IsOverruled reports whether later lessons have replaced all that it taught.
func (l *Lesson) IsOverruled() bool { return l.Overruled == max(1, l.Spam+l.Ham) }

// lesson is a Lesson as a profile keeps it, without what depends on the others.
type lesson struct {
	Lesson
	turn    int // its place among the lessons of its second
	batches []batch
}

// follow makes l later than previous, even if the clock has gone back.
func (l *lesson) follow(previous *lesson) {
	if l.When <= previous.When {
		l.When, l.turn = previous.When, previous.turn+1
	}
}

func (l *lesson) isBefore(other *lesson) bool {
	switch {
	case l.When != other.When:
		return l.When < other.When
	case l.turn != other.turn:
		return l.turn < other.turn
	}
	return l.ID < other.ID
}

// Lessons lists what was taught, oldest first, overruled lessons included.
func (p *Profile) Lessons() []Lesson {
	lessons := make([]Lesson, len(p.lessons))
	named, drawn := map[LessonID]*Lesson{}, map[ink.Grid]*Lesson{}
	for i := range lessons {
		l := &lessons[i]
		if *l = p.lessons[i].Lesson; l.Kind != Drawing {
			named[l.ID] = l
			continue
		}
		if earlier := drawn[l.Grid]; earlier != nil {
			if earlier.Overruled++; earlier.Digit != l.Digit {
				l.Relabelled++
			}
		}
		drawn[l.Grid] = l
	}
	messages := newRegister(p.batches(), nil)
	for i := range messages.entries {
		pause.After(1)
		e := &messages.entries[i]
		if later := messages.overruler(e); later != nil {
			if named[e.batch.lesson].Overruled++; later.label != e.batch.label {
				named[later.lesson].Relabelled++
			}
		}
	}
	return lessons
}
