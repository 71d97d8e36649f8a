package profile

import (
	"strconv"

	"bayeslab/models/score"
	"bayeslab/models/spam"
)

// Report tells what came of an import.
type Report struct {
	Spam, Ham  int // messages learned
	Relabelled int // of those, the ones that had the other label

	// The rest were skipped.
	Known       int // the profile had them already
	Repeated    int // they came twice
	Conflicting int // they came twice, the second time with the other label
	Unreadable  int // they have no text

	// Some new messages are held back, and judged before and after the rest is
	// learned. Then they are learned too.
	Before, After score.Mail

	// Taught is how many messages of each kind the profile holds, with the import.
	Taught spam.Count
}

// Learned returns how many messages were learned.
func (r Report) Learned() int { return r.Spam + r.Ham }

// Skipped returns how many messages were not.
func (r Report) Skipped() int { return r.Known + r.Repeated + r.Conflicting + r.Unreadable }

// HeldBack returns how many messages Before and After were measured on.
func (r Report) HeldBack() int { return r.Before.Total() }

// Counts returns a line such as "Already known: 3" for each thing that happened
// to some messages, other than simply being learned.
func (r Report) Counts() (lines []string) {
	for _, line := range []struct {
		what     string
		messages int
	}{
		{"Relabelled", r.Relabelled},
		{"Already known", r.Known},
		{"Skipped, as repeats", r.Repeated},
		{"Skipped, as repeats with the other label (the first one stands)", r.Conflicting},
		{"Skipped, with no readable text", r.Unreadable},
	} {
		if line.messages > 0 {
			lines = append(lines, line.what+": "+strconv.Itoa(line.messages))
		}
	}
	return lines
}

// Notes returns sentences on what the measurement does not show, and on what to teach next.
func (r Report) Notes() (notes []string) {
	switch {
	case r.Learned() == 0:
		return nil
	case r.HeldBack() == 0 && r.Relabelled > r.Learned()/2:
		notes = append(notes, "Nothing was measured, because only messages that are new to the filter can test it.")
	case r.HeldBack() == 0:
		notes = append(notes, "Nothing was measured, because there were too few messages to hold any back.")
	case r.Before.OnHam.Total() == 0:
		notes = append(notes, "Only spam was measured, so this does not show whether more good mail is now flagged.")
	case r.Before.OnSpam.Total() == 0:
		notes = append(notes, "Only good mail was measured, so this does not show whether more spam now gets through.")
	}
	const advice = " Until you have taught plenty of both kinds, lessons count mainly for the messages themselves and for their copies."
	switch {
	case max(r.Taught.Ham, r.Taught.Spam) < spam.PlentyOfLessons:
		notes = append(notes, "Teach it more spam and more good mail."+advice)
	case r.Taught.Ham < spam.PlentyOfLessons:
		notes = append(notes, "Teach it some of your good mail too."+advice)
	case r.Taught.Spam < spam.PlentyOfLessons:
		notes = append(notes, "Teach it some of your spam too."+advice)
	}
	return notes
}

// figures lists the fields that a Result carries.
func (r *Report) figures() []*int {
	figures := []*int{&r.Spam, &r.Ham, &r.Relabelled, &r.Known, &r.Repeated, &r.Conflicting, &r.Unreadable}
	for _, v := range []*score.Verdicts{&r.Before.OnHam, &r.Before.OnSpam, &r.After.OnHam, &r.After.OnSpam} {
		figures = append(figures, &v.Ham, &v.Unsure, &v.Spam)
	}
	return figures
}
