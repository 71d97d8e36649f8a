package profile

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"bayeslab/models/email"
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
	must(0, box.Add(note(3), spam.Unsure))
	if len(p.Lessons()) != 2 {
		t.Error("the import touched the profile before Finish")
	}
	got := must(p.Finish(box, 2))
	got.HeldBack, got.Before, got.After = 0, Mistakes{}, Mistakes{}
	if want := (Report{Ham: 2, Relabelled: 1, Known: 2, Unreadable: 1, Unlabelled: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFinishOnALaterProfile(t *testing.T) {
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
		must(later.Finish(box, 2))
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
	if report.HeldBack < maxHeldBack/3 || report.HeldBack > maxHeldBack || report.After.Total() >= report.Before.Total() {
		t.Errorf("got %+v", report)
	}
	if diff := mismatch(&p, box, notes); diff != "" {
		t.Error(diff)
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
	must(p.Finish(box, 1))
	common := spam.Keys(nil, &email.Message{Text: "common"})[0]
	if got, want := recall(p.batches()).Count(common), (spam.Count{Spam: messages / 2, Ham: messages / 2}); got != want {
		t.Errorf("the word in every message has count %v, want %v", got, want)
	}
}

// BenchmarkLessonOnALargeProfile is what the page does for one correction.
func BenchmarkLessonOnALargeProfile(b *testing.B) {
	var p Profile
	must(p.Finish(importNoise(&p, 2*maxBatchTokens/1000-4), 1))
	file := p.Encode()
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		p := must(Decode(file))
		must(p.TeachMail(note(1), spam.Spam, 2))
		p.Encode()
		p.Mail(shipped())
	}
}
