package profile

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/score"
	"bayeslab/models/spam"
)

func TestImportReportsWhatItSkipped(t *testing.T) {
	var p Profile
	must(p.TeachMail(note(0), spam.Ham, 1))
	must(p.TeachMail(note(1), spam.Spam, 1))
	box := p.NewImport(shipped())
	for _, msg := range []*email.Message{note(0), note(1), note(2), note(2), {Note: "encrypted"}} {
		must(0, box.Add(msg, spam.Ham))
	}
	must(0, box.Add(note(2), spam.Spam))
	if len(p.Lessons()) != 2 {
		t.Error("the import touched the profile before it was accepted")
	}
	got := must(p.Accept(box.Close(), 2))
	got.Before, got.After = score.Mail{}, score.Mail{}
	if want := (Report{Ham: 2, Relabelled: 1, Known: 1, Repeated: 1, Conflicting: 1, Unreadable: 1, Taught: spam.Count{Ham: 3}}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAResultIsAcceptedByALaterProfile(t *testing.T) {
	var p Profile
	box := p.NewImport(shipped())
	for n := range 3 {
		must(0, box.Add(note(n), spam.Ham))
	}
	otherTab := must(Decode(p.Encode()))
	must(otherTab.TeachMail(note(1), spam.Ham, 1))
	must(otherTab.TeachMail(note(7), spam.Spam, 1))
	for range 2 { // as after a failed save
		later := must(Decode(otherTab.Encode()))
		must(later.Accept(box.Close(), 2))
		if diff := mismatch(later, labels{0: spam.Ham, 1: spam.Ham, 2: spam.Ham, 7: spam.Spam}, 8); diff != "" {
			t.Error(diff)
		}
	}
}

func TestHeldBackMessagesMeasureTheLessonAndAreLearned(t *testing.T) {
	// Notes of odd and even number greet different names, which only teaching can know.
	const notes = 5000
	box := labels{}
	for n := range notes {
		box[n] = []spam.Label{spam.Ham, spam.Spam}[n%2]
	}
	var p Profile
	report := importNotes(&p, box, 1)
	if report.HeldBack() < maxHeldBack/3 || report.HeldBack() > maxHeldBack || report.After.Errors() >= report.Before.Errors() {
		t.Errorf("got %+v", report)
	}
	if diff := mismatch(&p, box, notes); diff != "" {
		t.Error(diff)
	}
}

func TestAResultCrossesBetweenPrograms(t *testing.T) {
	var p Profile
	must(p.TeachMail(note(0), spam.Ham, 1))
	box := p.NewImport(shipped())
	for n := range 60 {
		must(0, box.Add(note(n), []spam.Label{spam.Ham, spam.Spam}[n%2]))
	}
	result := box.Close()
	sent := must(DecodeResult(result.Encode()))
	there := must(Decode(p.Encode()))
	if got, want := must(there.Accept(sent, 2)), must(p.Accept(result, 2)); got != want || got.HeldBack() == 0 || !bytes.Equal(there.Encode(), p.Encode()) {
		t.Errorf("got %+v, want %+v and the same profile", got, want)
	}

	var erased Profile
	if _, err := erased.Accept(sent, 2); !errors.Is(err, ErrStale) || erased.Len() != 0 {
		t.Errorf("a message was skipped as known to a lesson that is gone: %v", err)
	}
}

func TestTheReportSaysWhatItDidNotMeasure(t *testing.T) {
	all := func(notes int, kinds ...spam.Label) labels {
		box := labels{}
		for n := range notes {
			box[n] = kinds[n%len(kinds)]
		}
		return box
	}
	var p Profile
	for _, step := range []struct {
		p    *Profile
		box  labels
		want []string
	}{
		{&p, all(200, spam.Spam), []string{"Only spam was measured", "good mail too"}},
		{&p, all(200, spam.Ham), []string{"only messages that are new", "spam too"}},
		{&p, all(200, spam.Ham), nil},
		{new(Profile), all(200, spam.Ham), []string{"Only good mail was measured", "spam too"}},
		{new(Profile), all(1, spam.Ham), []string{"too few", "more spam and more good mail"}},
		{new(Profile), all(200, spam.Ham, spam.Spam), nil},
	} {
		notes := importNotes(step.p, step.box, 1).Notes()
		if !slices.EqualFunc(notes, step.want, strings.Contains) {
			t.Errorf("got %q, want %q", notes, step.want)
		}
	}
}

// importNoise teaches p messages of 500 random words, and "common" in each.
func importNoise(p *Profile, messages int) *Import {
	random := rand.New(rand.NewPCG(1, 2))
	box := p.NewImport(shipped())
	for n := range messages {
		var text strings.Builder
		text.WriteString("common")
		for range 500 {
			text.WriteString(" " + word(random.IntN(1e8)))
		}
		must(0, box.Add(&email.Message{Text: text.String()}, []spam.Label{spam.Ham, spam.Spam}[n%2]))
	}
	return box
}

func TestImportOfAllDifferentMessagesStaysSmall(t *testing.T) {
	liveBytes := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const messages = 6000 // six million tokens, which would take 70 MB to keep
	var p Profile
	before := liveBytes()
	box := importNoise(&p, messages)
	if grown := liveBytes() - before; grown > 30<<20 {
		t.Errorf("the import holds %d MB", grown>>20)
	}
	must(p.Accept(box.Close(), 1))
	common := spam.Keys(nil, &email.Message{Text: "common"})[0]
	if got, want := recall(p.batches()).Count(common), (spam.Count{Spam: messages / 2, Ham: messages / 2}); got != want {
		t.Errorf("the word in every message has count %v, want %v", got, want)
	}
}

// BenchmarkLessonOnALargeProfile is what the page does for one correction.
func BenchmarkLessonOnALargeProfile(b *testing.B) {
	var p Profile
	must(p.Accept(importNoise(&p, 2*maxBatchTokens/1000-4).Close(), 1))
	file := p.Encode()
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		p := must(Decode(file))
		must(p.TeachMail(note(1), spam.Spam, 2))
		p.Encode()
		p.Mail(shipped())
	}
}
