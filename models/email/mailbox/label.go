package mailbox

import (
	"path"
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/folder"
	"bayeslab/models/spam"
)

// labeller finds each message's label. The nearest evidence wins: the message's
// own flags, then its mailbox's name, then each folder up to the one that was chosen.
type labeller struct {
	files   []folder.File
	said    spam.Label
	several bool // more than one file or folder was chosen

	// What holds for all the messages of the latest file.
	index     int
	place     finding
	knowsJunk bool // its Gmail labels are in a language whose word for spam is known
}

// finding is a label, or the reason why there is none.
type finding struct {
	label  spam.Label
	remark Remark
	source source
}

// source is where a label was found.
type source uint8

const (
	fromFolder  source = iota // one that holds the message's mailbox
	fromMailbox               // the file or folder in which the message itself is kept
	fromPerson
)

func newLabeller(files []folder.File, said spam.Label) *labeller {
	several := slices.ContainsFunc(files, func(f folder.File) bool { return chosenName(f) != chosenName(files[0]) })
	return &labeller{files: files, said: said, several: several, index: -1}
}

func (l *labeller) label(m *message) (spam.Label, Remark) {
	file := l.files[m.Index]
	if l.said != spam.Unsure && file.IsChosen() && !m.inMailbox {
		return l.said, noRemark // a correction
	}
	if m.Index != l.index {
		l.index, l.place, l.knowsJunk = m.Index, l.byPlace(file, m.inMailbox), false
	}
	f := l.byFlags(m.flags)
	if f.label != spam.Unsure && l.said != spam.Unsure && f.label != l.said {
		return f.label, Overruled
	}
	return f.label, f.remark
}

// byFlags weighs a message's own flags against its place.
func (l *labeller) byFlags(f flags) finding {
	gmail := l.gmailKind(f.gmailLabels)
	switch place := l.place; {
	case f.isJunk, gmail == junk:
		return finding{label: spam.Spam}
	case f.gmailLabels == "", place.remark == InTrash:
		return place
	case place.label == spam.Spam && (place.source == fromPerson || gmail != kept):
		return place
	case gmail == trash:
		return finding{remark: InTrash}
	case gmail == unnamed && place.label == spam.Ham:
		return finding{label: spam.Ham, remark: UncheckedLabels}
	case gmail == unnamed:
		return finding{remark: UnknownLabels}
	case place.label == spam.Spam && place.source == fromMailbox:
		return finding{remark: Conflict}
	}
	return finding{label: spam.Ham}
}

// gmailKind returns junk, trash or kept, or unnamed if one of the labels may be
// "Spam" in a language that is not known. An export uses its owner's language.
func (l *labeller) gmailKind(labels string) kind {
	if labels == "" {
		return unnamed
	}
	var has [kept + 1]bool
	for label := range strings.SplitSeq(email.DecodeWords(labels), ",") {
		has[kinds()[strings.Join(wordsOf(label), "")]] = true
	}
	switch {
	case has[junk]:
		l.knowsJunk = true
		return junk
	case has[trash]:
		return trash
	case has[inbox], has[kept], has[ham], l.knowsJunk:
		return kept
	}
	return unnamed
}

// byPlace returns what the names on a file's path say.
func (l *labeller) byPlace(file folder.File, isMailbox bool) finding {
	names := strings.Split(file.Path, "/")
	// These are only parts of a mailbox, which is named by the folder that holds them.
	if chosen := names[0]; l.said == spam.Unsure && (chosen == "mbox" || chosen == "cur" || chosen == "new" || file.IsChosen() && !isMailbox) {
		names = slices.Insert(names, 0, file.Above)
	}
	if isMailbox {
		return l.byNames(names, fromFolder)
	}
	f := l.byNames(names[:len(names)-1], fromMailbox)
	// A message's file is often named for its subject, so its name overrules nothing.
	if own := labelOf(kindOf(path.Base(file.Path))); own != spam.Unsure && l.said == spam.Unsure {
		if f.remark == NoLabel {
			return finding{label: own, source: fromMailbox}
		} else if f.label != spam.Unsure && f.label != own {
			return finding{remark: Conflict}
		}
	}
	return f
}

// byNames returns what the last of names that says anything says. All but the
// very last count as outer. What the person said stands in for the first.
func (l *labeller) byNames(names []string, outer source) finding {
	var inTrash, inInbox bool
	for i, name := range slices.Backward(names) {
		k := kindOf(name)
		f := finding{label: labelOf(k), source: outer}
		if i == len(names)-1 {
			f.source = fromMailbox
		}
		if i == 0 && l.said != spam.Unsure {
			if l.several && f.label != spam.Unsure && f.label != l.said {
				return finding{remark: Conflict}
			}
			f = finding{label: l.said, source: fromPerson}
		}
		switch {
		case f.label == spam.Unsure:
			inTrash, inInbox = inTrash || k == trash, inInbox || k == inbox
		case f.label == spam.Ham && inTrash: // people delete both kinds
			return finding{remark: InTrash}
		case f.label == spam.Spam && inInbox:
			return finding{remark: Conflict}
		default:
			return f
		}
	}
	if inTrash {
		return finding{remark: InTrash}
	}
	return finding{remark: NoLabel}
}

func labelOf(k kind) spam.Label {
	switch k {
	case ham:
		return spam.Ham
	case junk:
		return spam.Spam
	}
	return spam.Unsure
}
