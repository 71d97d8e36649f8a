package mail

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"bayeslab/models/profile"
	"bayeslab/models/score"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func labelOf(mail corpus.Mail) spam.Label {
	if mail.Spam {
		return spam.Spam
	}
	return spam.Ham
}

// singly returns a profile with a lesson on each of mails that has any text.
func singly(mails ...corpus.Mail) *profile.Profile {
	var p profile.Profile
	for _, mail := range mails {
		_, _ = p.TeachMail(mail.Message, labelOf(mail), 0) // it refuses only those
	}
	return &p
}

// asMailbox returns a profile with one lesson on all of mails.
func asMailbox(mails ...corpus.Mail) *profile.Profile {
	var p profile.Profile
	box := p.NewImport(must(spam.Shipped("graham")))
	for _, mail := range mails {
		must(0, box.Add(mail.Message, labelOf(mail)))
	}
	must(p.Accept(box.Close(), 0))
	return &p
}

func ofKind(mails []corpus.Mail, isSpam bool) []corpus.Mail {
	return where(mails, func(m corpus.Mail) bool { return m.Spam == isSpam })
}

// misjudged returns the mails that have text and that model does not give their label.
func misjudged(model *spam.Model, mails []corpus.Mail) []corpus.Mail {
	return where(mails, func(m corpus.Mail) bool {
		return m.Message.Subject+m.Message.Text != "" && model.Judge(m.Message).Label != labelOf(m)
	})
}

// releasedModel is a small model that a user trained in version 1 of the format.
func releasedModel() *spam.Model {
	return must(spam.Decode(must(os.ReadFile("../../cli/testdata/7c73680/modern.blob"))))
}

// strangersToWritten has a model of each kind, none of which was trained on the model-written mail at large.
func strangersToWritten() map[string]*spam.Model {
	return map[string]*spam.Model{"modern": assassinModel(), "graham": must(spam.Shipped("graham")), "version 1": releasedModel()}
}

func TestTeachingOnSpamAssassin(t *testing.T) {
	_, test := assassin()
	for _, name := range spam.Names {
		t.Run(name, func(t *testing.T) { checkCorrections(t, must(spam.Shipped(name)), test, nil) })
	}
	checkTwentyLessons(t, must(spam.Shipped("modern")), test)
}

// checkCorrections teaches each misjudged mail by itself, on top of the earlier lessons.
func checkCorrections(t *testing.T, model *spam.Model, mails, earlier []corpus.Mail) {
	t.Helper()
	before := singly(earlier...)
	wrong := misjudged(before.Mail(model), mails)
	stubborn := where(wrong, func(m corpus.Mail) bool {
		after := *before
		_, err := after.TeachMail(m.Message, labelOf(m), 0)
		return err != nil || after.Mail(model).Judge(m.Message).Label != labelOf(m)
	})
	if len(wrong) == 0 {
		t.Fatal("there was nothing to correct")
	}
	t.Logf("%d corrections after %d lessons", len(wrong), len(earlier))
	atMost(t, "percent that did not take", 100*float64(len(stubborn))/float64(len(wrong)), 5)
}

// checkTwentyLessons teaches twenty of the mails and judges the rest, five times over.
func checkTwentyLessons(t *testing.T, model *spam.Model, mails []corpus.Mail) {
	t.Helper()
	const draws = 5
	cost := 0.0
	for seed := range uint64(draws) {
		mails := shuffled(mails, seed)
		cost += scoreOf(singly(mails[:20]...).Mail(model), mails[20:]).PercentWrong() - scoreOf(model, mails[20:]).PercentWrong()
	}
	atMost(t, "points that 20 lessons cost", cost/draws, 0.2)
}

func TestACorrectionTakesAfterAWholeMailbox(t *testing.T) {
	training, _ := assassin()
	checkCorrections(t, assassinModel(), shuffled(written(), 1)[:60], shuffled(training, 1)[:300])
}

func TestAMailboxOfOneKindDoesLittleHarm(t *testing.T) {
	training, test := assassin()
	model := must(spam.Shipped("modern"))
	before := scoreOf(model, test)
	for _, isSpam := range []bool{false, true} {
		after := scoreOf(asMailbox(ofKind(training, isSpam)...).Mail(model), test)
		t.Logf("before: %v; after: %v", before, after)
		atMost(t, "points lost", after.PercentWrong()-before.PercentWrong(), 2)
	}
}

// harmOfOneKind returns the most points of error that 1, 5 or 100 correct lessons of
// one kind add on the other kind. The lessons are the worst case: corrections first.
func harmOfOneKind(model *spam.Model, mails []corpus.Mail) (worst float64) {
	for _, isSpam := range []bool{false, true} {
		lessons, others := ofKind(mails, isSpam), ofKind(mails, !isSpam)
		wrong := misjudged(model, lessons)
		lessons = slices.Concat(wrong, where(lessons, func(m corpus.Mail) bool {
			return !slices.ContainsFunc(wrong, func(w corpus.Mail) bool { return w.Message == m.Message })
		}))
		before := scoreOf(model, others).PercentWrong()
		for _, n := range []int{1, 5, min(100, len(lessons))} {
			for _, teach := range []func(...corpus.Mail) *profile.Profile{singly, asMailbox} {
				worst = max(worst, scoreOf(teach(lessons[:n]...).Mail(model), others).PercentWrong()-before)
			}
		}
	}
	return worst
}

// checkSharedText puts each shared text on all of mails.
func checkSharedText(t *testing.T, models map[string]*spam.Model, mails []corpus.Mail, limit float64) {
	t.Helper()
	for _, text := range sharedTexts {
		shared := text.addTo(mails)
		for name, model := range models {
			atMost(t, fmt.Sprintf("%s, %s: points added", name, text.name), harmOfOneKind(model, shared), limit)
		}
	}
}

func TestSharedTextMovesNoOtherVerdict(t *testing.T) {
	mails := shuffled(written(), 7)
	checkSharedText(t, strangersToWritten(), shortened(slices.Concat(ofKind(mails, false)[:100], ofKind(mails, true)[:100])), 1.5)
}

// checkCopies corrects each mistake, and judges each light edit of it that the model still gets wrong.
func checkCopies(t *testing.T, model *spam.Model, mails []corpus.Mail, limit float64) {
	t.Helper()
	wrong, rng := misjudged(model, mails), rand.New(rand.NewPCG(1, 2))
	var all score.Mail
	for _, light := range lightEdits {
		var copies score.Mail
		for _, mail := range wrong {
			if edited := retext(mail, light.edit(mail.Message.Text, rng)); scoreOf(model, []corpus.Mail{edited}).Errors() > 0 {
				label := singly(mail).Mail(model).Judge(edited.Message).Label
				copies.Add(mail.Spam, label)
				all.Add(mail.Spam, label)
			}
		}
		t.Logf("%s: %v", light.name, copies)
	}
	if all.Total() < 40 {
		t.Fatalf("only %d copies were tried", all.Total())
	}
	atMost(t, fmt.Sprintf("percent of %d copies still wrong", all.Total()), all.PercentWrong(), limit)
}

func TestACorrectionCarriesToAnEditedCopy(t *testing.T) {
	mails := shuffled(written(), 1)[:600]
	for name, model := range strangersToWritten() {
		t.Run(name, func(t *testing.T) { checkCopies(t, model, mails[:200], 10) })
	}

	var copies score.Mail
	for _, mail := range misjudged(assassinModel(), mails) {
		edited := *mail.Message
		edited.Text += " P.S. zzqx"
		copies.Add(mail.Spam, singly(mail).Mail(assassinModel()).Judge(&edited).Label)
	}
	atMost(t, "percent still wrong with two words added", copies.PercentWrong(), 5)
}
