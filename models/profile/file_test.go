package profile

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"bayeslab/models/blob"
	"bayeslab/models/digit"
	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// The files of each version must never be regenerated: people keep files like them.
func version1() []byte { return must(os.ReadFile("testdata/version1.profile")) }

func version2() []byte { return must(os.ReadFile("testdata/version2.profile")) }

// The files were taught alike. This fails if tokens or identities are hashed in a
// new way, which needs a new version.
func TestEveryVersionStillMeansTheSame(t *testing.T) {
	migrated := must(Decode(version1())).Encode()
	for name, file := range map[string][]byte{"version 1": version1(), "version 1 written again": migrated, "version 2": version2()} {
		t.Run(name, func(t *testing.T) {
			p := must(Decode(file))
			want := []Lesson{
				{Kind: Drawing, When: 1_800_000_000, Digit: 7, Grid: drawing(0)},
				{Kind: Mailbox, When: 1_800_000_060, Spam: 1, Ham: 2, Overruled: 1},
				{Kind: Message, When: 1_800_000_120, Spam: 1, Relabelled: 1},
			}
			if diff := cmp.Diff(want, p.Lessons(), cmpopts.IgnoreFields(Lesson{}, "ID")); diff != "" {
				t.Error(diff)
			}
			if diff := mismatch(p, labels{0: spam.Ham, 1: spam.Spam, 2: spam.Spam}, 4); diff != "" {
				t.Error(diff)
			}
			if must(p.TeachMail(note(0), spam.Ham, 0)) || must(p.TeachMail(&email.Message{Text: note(0).Text}, spam.Ham, 0)) {
				t.Error("a message in the file was not recognised")
			}
			if name != "version 1" && !bytes.Equal(p.Encode(), file) {
				t.Error("the file is not written back as it was")
			}
			copied := &email.Message{Subject: note(1).Subject, Text: note(1).Text + " Thanks"}
			if got := recall(p.batches()).Precedent(copied); got.Label != spam.Spam || got.IsSame {
				t.Errorf("a copy of the corrected message has the precedent %+v", got)
			}

			namesake := &email.Message{Subject: "Something else", Text: note(0).Text}
			must(p.TeachMail(namesake, spam.Spam, 0))
			if got := p.Lessons()[3].Relabelled; got != 0 {
				t.Error("another message with the same short body reversed an old lesson")
			}
			must(p.TeachMail(note(0), spam.Spam, 0))
			if got := p.Lessons()[1].Overruled; got != 2 {
				t.Errorf("%d of the mailbox's messages are overruled, want 2", got)
			}
		})
	}
}

func TestTheFileHoldsNoText(t *testing.T) {
	var p Profile
	must(p.TeachMail(note(1), spam.Spam, 1))
	for _, word := range []string{"About", "about", "Dear", "dear", "ready"} {
		if bytes.Contains(p.Encode(), []byte(word)) {
			t.Errorf("the file holds %q", word)
		}
	}
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	good := version2()
	payload := must(format.Open(good))
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	newer := format
	newer.Version++
	for name, test := range map[string]struct {
		file []byte
		want error
	}{
		"empty":          {nil, blob.ErrForeign},
		"a model":        {shipped().Encode(), blob.ErrForeign},
		"cut short":      {good[:len(good)-9], blob.ErrDamaged},
		"a bit flipped":  {flipped, blob.ErrDamaged},
		"sealed but cut": {format.Seal(payload[:len(payload)-1]), blob.ErrDamaged},
		"newer":          {newer.Seal(payload), blob.ErrNewer},
		"too large":      {make([]byte, MaxSize+1), ErrFull},
	} {
		if _, err := Decode(test.file); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestAFullProfileIsLeftAsItWas(t *testing.T) {
	full := Profile{[]lesson{{Lesson: Lesson{ID: 1, Kind: Mailbox}, batches: []batch{{label: spam.Ham, counts: make([]byte, MaxSize-100)}}}}}
	_, err := full.TeachDigit(digit.Lesson{Grid: drawing(0)}, 1)
	if !errors.Is(err, ErrFull) || !errors.Is(full.Merge(must(Decode(version1()))), ErrFull) || len(full.Lessons()) != 1 {
		t.Errorf("got %v and %d lessons", err, len(full.Lessons()))
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(must(format.Open(version2())))
	f.Fuzz(func(t *testing.T, payload []byte) {
		p, err := Decode(format.Seal(payload))
		if err != nil {
			return
		}
		p.Mail(shipped()).Judge(note(1))
		p.Digits(must(digit.Shipped("strokes")))
		if diff := cmp.Diff(p.Lessons(), must(Decode(p.Encode())).Lessons()); diff != "" {
			t.Error(diff)
		}
	})
}
