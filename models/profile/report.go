package profile

import (
	"bayeslab/models/say"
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
		key      say.Key
		messages int
	}{
		{"lessons:relabelled", r.Relabelled},
		{"lessons:known", r.Known},
		{"lessons:repeated", r.Repeated},
		{"lessons:conflicting", r.Conflicting},
		{"lessons:unreadable", r.Unreadable},
	} {
		if line.messages > 0 {
			lines = append(lines, say.Text(line.key, line.messages))
		}
	}
	return lines
}

// Notes returns sentences on what the measurement does not show, and on what to teach next.
func (r Report) Notes() (notes []string) {
	if r.Learned() == 0 {
		return nil
	}
	if caveat := r.caveat(); caveat != "" {
		notes = append(notes, say.Text(caveat))
	}
	if advice := r.advice(); advice != "" {
		notes = append(notes, say.Sentences(say.Text(advice), say.Text("lessons:until-plenty", spam.PlentyOfLessons)))
	}
	return notes
}

func (r Report) caveat() say.Key {
	switch {
	case r.HeldBack() == 0 && r.Relabelled > r.Learned()/2:
		return "lessons:none-new"
	case r.HeldBack() == 0:
		return "lessons:too-few"
	case r.Before.OnHam.Total() == 0:
		return "lessons:only-spam"
	case r.Before.OnSpam.Total() == 0:
		return "lessons:only-ham"
	}
	return ""
}

func (r Report) advice() say.Key {
	switch {
	case max(r.Taught.Ham, r.Taught.Spam) < spam.PlentyOfLessons:
		return "lessons:teach-both"
	case r.Taught.Ham < spam.PlentyOfLessons:
		return "lessons:teach-ham"
	case r.Taught.Spam < spam.PlentyOfLessons:
		return "lessons:teach-spam"
	}
	return ""
}

// figures lists the fields that a Result carries.
func (r *Report) figures() []*int {
	figures := []*int{&r.Spam, &r.Ham, &r.Relabelled, &r.Known, &r.Repeated, &r.Conflicting, &r.Unreadable}
	for _, v := range []*score.Verdicts{&r.Before.OnHam, &r.Before.OnSpam, &r.After.OnHam, &r.After.OnSpam} {
		figures = append(figures, &v.Ham, &v.Unsure, &v.Spam)
	}
	return figures
}
