package mailbox

import (
	"strconv"

	"bayeslab/models/say"
)

// Remark is something that a person should be told of a message or a file.
type Remark uint8

// The reasons for which a message is skipped come first.
const (
	noRemark Remark = iota
	Deleted
	InTrash
	NoLabel
	UnknownLabels
	Conflict
	NotMail // of a file
	Overruled
	UncheckedLabels
	remarks
)

// LabelHelp says how mail gets its labels.
const LabelHelp say.Key = "email:label-help"

// sentences take a count, and where the first one is.
var sentences = [remarks]say.Key{
	Deleted:         "email:deleted",
	InTrash:         "email:in-trash",
	NoLabel:         "email:no-label",
	UnknownLabels:   "email:unknown-labels",
	Conflict:        "email:conflict",
	NotMail:         "email:not-mail",
	Overruled:       "email:overruled",
	UncheckedLabels: "email:unchecked-labels",
}

// Tally is what a pass over a Box came upon.
type Tally struct {
	Found  int // messages, whether they were skipped or not
	Counts [remarks]int
	First  [remarks]string // where each remark was first made
}

func (t *Tally) note(r Remark, item Item) {
	if r == noRemark {
		return
	}
	if t.Counts[r]++; t.Counts[r] == 1 {
		if t.First[r] = item.File; item.Number > 0 {
			t.First[r] += ":" + strconv.Itoa(item.Number)
		}
	}
}

// Skipped returns how many of the messages that were found were not passed on.
func (t *Tally) Skipped() (n int) {
	for _, count := range t.Counts[:NotMail] {
		n += count
	}
	return n
}

// Notes returns a sentence for each kind of remark that was made.
func (t *Tally) Notes() (notes []string) {
	for r, count := range t.Counts {
		if count > 0 {
			notes = append(notes, say.Text(sentences[r], count, t.First[r]))
		}
	}
	return notes
}
