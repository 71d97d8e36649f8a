// Package profile holds what a person has taught: corrected drawings, corrected
// messages and whole mailboxes. It keeps counts, never a message's text.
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
	"fmt"
	"hash/fnv"
	"slices"
	"sort"

	"bayeslab/models/ink"
)

const (
	// MaxSize is the most bytes in a profile's file. A gigabyte of mail takes about 5 MB.
	MaxSize = 64 << 20
	// MaxDrawings is the most drawings in a profile. Past it, train a model.
	MaxDrawings = 3000
)

// ErrFull is the error for a lesson, a merge or a file that is past a limit.
var ErrFull = fmt.Errorf("a profile holds at most %d MB and %d drawings; undo lessons that you no longer need", MaxSize>>20, MaxDrawings)

// Profile is a list of lessons, oldest first. The zero value is empty.
type Profile struct{ lessons []lesson }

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
}

type lesson struct {
	Lesson
	batches []batch
}

// Lessons lists what was taught, oldest first, overruled lessons included.
func (p *Profile) Lessons() []Lesson {
	lessons := make([]Lesson, len(p.lessons))
	for i := range p.lessons {
		lessons[i] = p.lessons[i].Lesson
	}
	return lessons
}

// Undo removes a lesson, which brings back whatever it overruled. It reports
// whether the profile had that lesson.
func (p *Profile) Undo(id LessonID) bool {
	before := len(p.lessons)
	p.lessons = slices.DeleteFunc(slices.Clone(p.lessons), func(l lesson) bool { return l.ID == id })
	return len(p.lessons) < before
}

// Merge adds the lessons of other that p lacks. If it fails, p is unchanged.
func (p *Profile) Merge(other *Profile) error {
	held := make(map[LessonID]bool, len(p.lessons))
	for i := range p.lessons {
		held[p.lessons[i].ID] = true
	}
	merged := slices.Clone(p.lessons)
	for _, l := range other.lessons {
		if !held[l.ID] {
			merged = append(merged, l)
		}
	}
	sort.SliceStable(merged, func(i, j int) bool { return merged[i].When < merged[j].When }) // a smaller download than a generic sort
	return p.replace(merged)
}

// add names l and makes it the latest lesson, even if the clock has gone back.
func (p *Profile) add(l lesson) error {
	l.When = max(l.When, 0)
	if n := len(p.lessons); n > 0 {
		// Hashing in the forerunner's ID tells apart equal lessons of one second.
		l.When, l.ID = max(l.When, p.lessons[n-1].When), p.lessons[n-1].ID
	}
	name := fnv.New64a()
	name.Write(l.appendTo(nil))
	l.ID = LessonID(name.Sum64())
	l.countMessages()
	return p.replace(append(p.lessons, l))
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
