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
	"bayeslab/models/spam"
)

// version1 returns a file that must never be regenerated: people keep files like it.
func version1() []byte { return must(os.ReadFile("testdata/version1.profile")) }

func TestVersion1StillMeansTheSame(t *testing.T) {
	p := must(Decode(version1()))
	want := []Lesson{
		{Kind: Drawing, When: 1_800_000_000, Digit: 7, Grid: drawing(0)},
		{Kind: Mailbox, When: 1_800_000_060, Spam: 1, Ham: 2},
		{Kind: Message, When: 1_800_000_120, Spam: 1},
	}
	if diff := cmp.Diff(want, p.Lessons(), cmpopts.IgnoreFields(Lesson{}, "ID")); diff != "" {
		t.Error(diff)
	}
	// These fail if tokens or fingerprints are hashed in a new way, which needs a new version.
	if diff := mismatch(p, labels{0: spam.Ham, 1: spam.Spam, 2: spam.Spam}, 4); diff != "" {
		t.Error(diff)
	}
	if must(p.TeachMail(note(0), spam.Ham, 0)) {
		t.Error("a message in the file was not recognised")
	}
	if !bytes.Equal(p.Encode(), version1()) {
		t.Error("the file is not written back as it was")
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
	good := version1()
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
	full := Profile{[]lesson{{Lesson{ID: 1, Kind: Mailbox}, []batch{{label: spam.Ham, counts: make([]byte, MaxSize-100)}}}}}
	_, err := full.TeachDigit(digit.Example{Grid: drawing(0)}, 1)
	if !errors.Is(err, ErrFull) || !errors.Is(full.Merge(must(Decode(version1()))), ErrFull) || len(full.Lessons()) != 1 {
		t.Errorf("got %v and %d lessons", err, len(full.Lessons()))
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(must(format.Open(version1())))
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
