package outline

import (
	"strings"
	"testing"

	"bayeslab/models/email"
)

// These texts are model-written.
const (
	letter = "Hi Sam,\nWe changed banks last week, so could you send the next payment to the new account? " +
		"I have put the details in the attached sheet, and there is no need to ring me about it.\nDana"
	reply      = "Thanks for lunch yesterday, and see you at the review on Friday."
	disclaimer = "\n\nThis firm is a partnership registered in England, and a list of its members is open to inspection at the office. " +
		"Nothing written here creates a contract or amounts to advice on which a third party may rely. We do not accept service of " +
		"proceedings by electronic means, and we may monitor correspondence for training. Although we scan for viruses you should carry " +
		"out your own checks, as we accept no responsibility for loss or damage. Our doors close at five, and all day on public holidays."
)

func suspectOf(text string) *Suspect { return NewSuspect(&email.Message{Text: text}) }

func closest(text string, taught ...string) (Match, bool) {
	var lessons []Lesson
	for _, text := range taught {
		lessons = append(lessons, NewLesson(&suspectOf(text).Outline))
	}
	return suspectOf(text).Closest(lessons)
}

func TestACopyIsToldFromAnotherMessage(t *testing.T) {
	edit := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(letter) }
	for name, test := range map[string]struct {
		text, taught string
		isCopy       bool
	}{
		"other names":            {edit("Hi Sam", "Dear Alex", "Dana", "Robin"), letter, true},
		"scattered changes":      {edit("week", "month", "next", "second", "sheet", "file"), letter, true},
		"a line added":           {letter + "\nP.S. Please do it today if you possibly can.", letter, true},
		"a clause dropped":       {edit(", and there is no need to ring me about it", ""), letter, true},
		"a copy with disclaimer": {edit("Sam", "Alex") + disclaimer, letter + disclaimer, true},

		"another message":       {reply, letter, false},
		"the same disclaimer":   {reply + disclaimer, letter + disclaimer, false},
		"the same, from above":  {disclaimer + reply, disclaimer + letter, false},
		"a word of reply":       {"Yes, that is fine" + disclaimer, letter + disclaimer, false},
		"the disclaimer alone":  {disclaimer, letter + letter + disclaimer + reply + letter + letter + letter, false},
		"quoted in a long text": {disclaimer + letter, letter, false},
		"no pairs":              {"Hi", "Hi", false},
		"a few stock words":     {"Sent from my phone", "Sent from my phone", false},
	} {
		if _, found := closest(test.text, test.taught); found != test.isCopy {
			t.Errorf("%s: copy = %v", name, found)
		}
	}
}

func TestSiblingsShowATemplateForWhatItIs(t *testing.T) {
	short, other := "Are you free now?"+disclaimer, "Sounds good, thanks."+disclaimer
	if _, found := closest(other, short, letter+disclaimer); found {
		t.Error("four words under a known disclaimer passed for a copy of four others")
	}
	if match, found := closest("Are you free now, Sam?"+disclaimer, reply+disclaimer, short, letter+disclaimer); !found || match.Index != 1 {
		t.Errorf("a true copy gave %+v, %v", match, found)
	}
}

func TestAMatchTellsWhatIsNew(t *testing.T) {
	const added = "Send me your password before noon"
	text := letter + "\n\n" + added
	if match, _ := closest(text, letter); !strings.HasSuffix(text[match.Added.Start:match.Added.End], added) || match.HasNewSite {
		t.Errorf("got %+v", match)
	}
	linked := func(host string) *Suspect {
		return NewSuspect(&email.Message{Text: letter, Links: []email.Link{{Host: host}}})
	}
	lessons := []Lesson{NewLesson(&linked("bank.example").Outline)}
	for host, isNew := range map[string]bool{"www.bank.example": false, "thief.example": true} {
		if match, found := linked(host).Closest(lessons); !found || match.HasNewSite != isNew {
			t.Errorf("%s: got %+v, %v", host, match, found)
		}
	}
}
