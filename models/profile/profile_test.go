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
	return must(p.Accept(box.Close(), when))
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

func TestAnUndoneLessonGoesBackInItsPlace(t *testing.T) {
	var p Profile
	for n := range 6 { // all in one second, and each overruling the last
		must(p.TeachMail(note(0), []spam.Label{spam.Ham, spam.Spam}[n%2], 1))
	}
	whole := p.Encode()
	for _, l := range p.Lessons() {
		kept := must(Decode(p.Only(l.ID).Encode()))
		p.Undo(l.ID)
		p = *must(Decode(p.Encode()))
		if must(0, p.Merge(kept)); !bytes.Equal(p.Encode(), whole) {
			t.Fatalf("lesson %x came back elsewhere", l.ID)
		}
	}
}

func TestLessonsAreToldApartByTheirOwnWords(t *testing.T) {
	const signature = "\nBarrister and solicitor, confidential inheritance lottery department"
	var p Profile
	must(p.TeachMail(&email.Message{Text: "The kitchen garden needs water." + signature}, spam.Ham, 1))
	must(p.TeachMail(&email.Message{Text: "Football training starts tomorrow." + signature}, spam.Ham, 1))
	must(p.TeachDigit(digit.Lesson{Grid: drawing(0)}, 1))
	glossary := NewGlossary(must(spam.Shipped("graham")))
	for i, want := range []string{"garden", "football"} {
		if got := p.Words(p.Lessons()[i].ID, glossary); len(got) != maxWords || !slices.Contains(got, want) {
			t.Errorf("got %q, want %q among them", got, want)
		}
	}
	if got := p.Words(p.Lessons()[2].ID, glossary); got != nil {
		t.Errorf("a drawing has the words %q", got)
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
	one, seven, other := digit.Lesson{Digit: 1, Grid: drawing(0)}, digit.Lesson{Digit: 7, Grid: drawing(0)}, digit.Lesson{Digit: 1, Grid: drawing(5)}
	for i, step := range []struct {
		teach   digit.Lesson
		changed bool
		want    []digit.Lesson
	}{
		{one, true, []digit.Lesson{one}},
		{one, false, []digit.Lesson{one}},
		{other, true, []digit.Lesson{one, other}},
		{seven, true, []digit.Lesson{other, seven}},
	} {
		if changed := must(p.TeachDigit(step.teach, 1)); changed != step.changed || !slices.Equal(p.examples(), step.want) {
			t.Errorf("step %d: changed = %v, with %d examples", i, changed, len(p.examples()))
		}
	}
	if l := p.Lessons(); !l[0].IsOverruled() || l[1].IsOverruled() || l[2].IsOverruled() || l[2].Relabelled != 1 {
		t.Error("the relabelling is not marked")
	}
	base := must(digit.Shipped("strokes"))
	if got := p.Digits(base).Classify(&seven.Grid).Digit; got != 7 {
		t.Errorf("the corrected drawing reads as %d", got)
	}
	if p.Undo(p.Lessons()[2].ID); !slices.Equal(p.examples(), []digit.Lesson{one, other}) {
		t.Error("undoing the relabel did not restore the old label")
	}
}

func TestWhatCannotBeTaughtIsRefused(t *testing.T) {
	var p Profile
	second := func(_ bool, err error) error { return err }
	for want, err := range map[string]error{
		"blank":       second(p.TeachDigit(digit.Lesson{Digit: 1}, 1)),
		"not a digit": second(p.TeachDigit(digit.Lesson{Digit: 10, Grid: drawing(0)}, 1)),
		"grey level":  second(p.TeachDigit(digit.Lesson{Grid: ink.Grid{8}}, 1)),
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
