package profile

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bayeslab/models/digit"
	"bayeslab/models/email"
	"bayeslab/models/ink"
	"bayeslab/models/spam"
)

func TestMain(m *testing.M) {
	must(0, flag.Set("rapid.seed", "1"))
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped() *spam.Model { return must(spam.Shipped("modern")) }

// word spells n in letters, since tokens do not tell digits apart.
func word(n int) string {
	return strings.Map(func(r rune) rune { return r - '0' + 'k' }, fmt.Sprint(n))
}

// note returns the nth of a series of messages that share some of their words.
func note(n int) *email.Message {
	return &email.Message{Subject: "About w" + word(n%3), Text: fmt.Sprintf("Dear x%s, the y%s is ready at z%s.", word(n%2), word(n%5), word(n))}
}

func drawing(n int) (g ink.Grid) {
	for row := 4; row < 24; row++ {
		g[row*ink.Side+8+n] = ink.Levels - 1
	}
	return g
}

// labels gives some notes, by number, a label each.
type labels map[int]spam.Label

func importNotes(p *Profile, notes labels, when int64) Report {
	box := p.NewImport(shipped())
	for _, n := range slices.Sorted(maps.Keys(notes)) {
		must(0, box.Add(note(n), notes[n]))
	}
	return must(p.Finish(box, when))
}

// mismatch compares p with the literal rule: each note counts once, under its label.
func mismatch(p *Profile, want labels, notes int) string {
	counts := map[spam.Key]spam.Count{}
	var messages spam.Count
	bump := func(c spam.Count, label spam.Label) spam.Count {
		switch label {
		case spam.Spam:
			c.Spam++
		case spam.Ham:
			c.Ham++
		}
		return c
	}
	for n := range notes {
		messages = bump(messages, want[n])
		for _, key := range spam.Keys(nil, note(n)) {
			counts[key] = bump(counts[key], want[n])
		}
	}
	known, got := recall(p.batches()), map[spam.Key]spam.Count{}
	for key := range counts {
		got[key] = known.Count(key)
	}
	return cmp.Diff(messages, known.Messages()) + cmp.Diff(counts, got)
}

func TestAnyTeachingCountsEachMessageOnceUnderItsLatestLabel(t *testing.T) {
	const notes = 12
	number, label := rapid.IntRange(0, notes-1), rapid.SampledFrom([]spam.Label{spam.Ham, spam.Spam})
	rapid.Check(t, func(t *rapid.T) {
		p, now := &Profile{}, labels{}
		var past []labels
		var files [][]byte
		teach := func(taught labels, lesson func()) {
			before, file := maps.Clone(now), p.Encode()
			lesson()
			if maps.Copy(now, taught); !maps.Equal(before, now) {
				past, files = append(past, before), append(files, file)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"message": func(t *rapid.T) {
				n, l := number.Draw(t, "note"), label.Draw(t, "label")
				teach(labels{n: l}, func() { must(p.TeachMail(note(n), l, 1)) })
			},
			"mailbox": func(t *rapid.T) {
				box := labels(rapid.MapOf(number, label).Draw(t, "notes"))
				teach(box, func() { importNotes(p, box, 1) })
			},
			"undo": func(t *rapid.T) {
				if last := len(past) - 1; last >= 0 {
					if !p.Undo(p.Lessons()[last].ID) || !bytes.Equal(p.Encode(), files[last]) {
						t.Fatal("undo did not bring back the earlier file")
					}
					now, past, files = past[last], past[:last], files[:last]
				}
			},
			"reload": func(*rapid.T) { p = must(Decode(p.Encode())) },
			"": func(t *rapid.T) {
				if diff := mismatch(p, now, notes); diff != "" || len(p.Lessons()) != len(past) {
					t.Fatalf("%d lessons, want %d; counts (-want +got):\n%s", len(p.Lessons()), len(past), diff)
				}
			},
		})
	})
}

func TestUndoingAMailboxKeepsALaterCorrection(t *testing.T) {
	var p Profile
	importNotes(&p, labels{0: spam.Ham, 1: spam.Ham, 2: spam.Ham}, 1)
	must(p.TeachMail(note(1), spam.Spam, 2))
	p.Undo(p.Lessons()[0].ID)
	if diff := mismatch(&p, labels{1: spam.Spam}, 3); diff != "" {
		t.Error(diff)
	}
	if p.Undo(12345) {
		t.Error("undid a lesson that was never taught")
	}
}

func TestRawAndPastedAreOneMessage(t *testing.T) {
	raw := must(email.Read([]byte("Subject: Your order\nContent-Type: text/html\n\n<p>Order 17 has&nbsp;<b>shipped</b>.<p><a href=https://shop.example>Track it</a>")))
	var p Profile
	must(p.TeachMail(raw, spam.Ham, 1))
	for text, isNew := range map[string]bool{
		"Order 17 has shipped.\n\nTrack it":                               false,
		"Subject: Fwd: Your order\n\n> Order 17\n> has shipped. Track it": false,
		"Order 18 has shipped.\n\nTrack it":                               true,
	} {
		if changed := must(p.TeachMail(must(email.Paste(text, "")), spam.Ham, 2)); changed != isNew {
			t.Errorf("%q: changed = %v", text, changed)
		}
	}
}

func TestMerge(t *testing.T) {
	var home, work Profile
	importNotes(&home, labels{0: spam.Ham, 1: spam.Ham, 2: spam.Spam}, 10)
	must(home.TeachMail(note(4), spam.Ham, 40))
	importNotes(&work, labels{0: spam.Ham, 1: spam.Ham, 3: spam.Ham}, 20) // a later export of the same mail
	must(work.TeachMail(note(4), spam.Spam, 30))

	must(0, home.Merge(&work))
	if diff := mismatch(&home, labels{0: spam.Ham, 1: spam.Ham, 2: spam.Spam, 3: spam.Ham, 4: spam.Ham}, 5); diff != "" {
		t.Error(diff)
	}
	once := home.Encode()
	must(0, home.Merge(&work))
	must(0, work.Merge(&home))
	if !bytes.Equal(home.Encode(), once) || !bytes.Equal(work.Encode(), once) {
		t.Error("merging again, or the other way, gave another profile")
	}
}

func TestMailboxesThatPartlyOverlapCountEachMessageOnce(t *testing.T) {
	var home, work Profile
	importNotes(&home, labels{0: spam.Ham, 1: spam.Ham, 2: spam.Ham}, 1)
	importNotes(&work, labels{1: spam.Ham, 2: spam.Ham, 3: spam.Ham}, 2)
	must(0, home.Merge(&work))
	known := recall(home.batches())
	inAll := spam.Keys(nil, &email.Message{Text: "ready"})[0]
	if want := (spam.Count{Ham: 4}); known.Messages() != want || known.Count(inAll) != want {
		t.Errorf("got %v messages and %v with their common word, want %v", known.Messages(), known.Count(inAll), want)
	}
}

func TestDrawings(t *testing.T) {
	var p Profile
	one, seven, other := digit.Example{Digit: 1, Grid: drawing(0)}, digit.Example{Digit: 7, Grid: drawing(0)}, digit.Example{Digit: 1, Grid: drawing(5)}
	for i, step := range []struct {
		teach   digit.Example
		changed bool
		want    []digit.Example
	}{
		{one, true, []digit.Example{one}},
		{one, false, []digit.Example{one}},
		{other, true, []digit.Example{one, other}},
		{seven, true, []digit.Example{other, seven}},
	} {
		if changed := must(p.TeachDigit(step.teach, 1)); changed != step.changed || !slices.Equal(p.examples(), step.want) {
			t.Errorf("step %d: changed = %v, with %d examples", i, changed, len(p.examples()))
		}
	}
	base := must(digit.Shipped("strokes"))
	if got := p.Digits(base).Classify(&seven.Grid).Digit; got != 7 {
		t.Errorf("the corrected drawing reads as %d", got)
	}
	if p.Undo(p.Lessons()[2].ID); !slices.Equal(p.examples(), []digit.Example{one, other}) {
		t.Error("undoing the relabel did not restore the old label")
	}
}

func TestWhatCannotBeTaughtIsRefused(t *testing.T) {
	var p Profile
	second := func(_ bool, err error) error { return err }
	for want, err := range map[string]error{
		"blank":       second(p.TeachDigit(digit.Example{Digit: 1}, 1)),
		"not a digit": second(p.TeachDigit(digit.Example{Digit: 10, Grid: drawing(0)}, 1)),
		"grey level":  second(p.TeachDigit(digit.Example{Grid: ink.Grid{8}}, 1)),
		"say whether": second(p.TeachMail(note(1), spam.Unsure, 1)),
		"encrypted":   second(p.TeachMail(must(email.Read([]byte("-----BEGIN PGP MESSAGE-----"))), spam.Ham, 1)),
		"no words":    second(p.TeachMail(&email.Message{Text: " "}, spam.Ham, 1)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
	if len(p.Lessons()) != 0 {
		t.Error("a refused lesson was kept")
	}
}
