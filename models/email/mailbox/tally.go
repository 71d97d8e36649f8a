package mailbox

import (
	"fmt"
	"strconv"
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
const LabelHelp = "put messages in folders named ham and spam, or use a Gmail export"

// sentences take a count, such as "2 messages", and where the first one is.
var sentences = [remarks]string{
	Deleted:       "Skipped %s marked as deleted, starting with %s.",
	InTrash:       "Skipped %s in the trash, which may hold either kind, starting with %s.",
	NoLabel:       "Passed over %s with no label, starting with %s: " + LabelHelp + ".",
	UnknownLabels: "Skipped %s with Gmail labels among which no spam label was recognised, starting with %s: export again with Gmail set to English, or say which kind it is.",
	Conflict:      "Skipped %s with labels that disagree, starting with %s: choose that mail on its own, and say which kind it is.",
	NotMail:       "Left out %s that mail programs keep beside mail, starting with %s.",
	Overruled:     "Took %s to be of the other kind, as a nearer folder or label says, starting with %s.",
	UncheckedLabels: "Took %s to be ham although no spam label was recognised in the Gmail export, starting with %s: " +
		"if it includes your spam, undo this and export again with Gmail set to English.",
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
		if count == 0 {
			continue
		}
		noun := " message"
		if Remark(r) == NotMail {
			noun = " file"
		}
		if count > 1 {
			noun += "s"
		}
		notes = append(notes, fmt.Sprintf(sentences[r], strconv.Itoa(count)+noun, t.First[r]))
	}
	return notes
}
