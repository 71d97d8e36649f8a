package mail

import (
	"testing"

	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

func labelOf(mail corpus.Mail) spam.Label {
	if mail.Spam {
		return spam.Spam
	}
	return spam.Ham
}

// taught returns model after a lesson on each of mails that has any text.
func taught(model *spam.Model, mails ...corpus.Mail) *spam.Model {
	var p profile.Profile
	for _, mail := range mails {
		_, _ = p.TeachMail(mail.Message, labelOf(mail), 0)
	}
	return p.Mail(model)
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
	right := map[bool]spam.Label{false: spam.Ham, true: spam.Spam}
	before := taught(model, earlier...)
	wrong := where(mails, func(m corpus.Mail) bool {
		empty := m.Message.Subject+m.Message.Text == "" // the paste of a picture: there is nothing to teach
		return !empty && before.Judge(m.Message).Label != right[m.Spam]
	})
	stubborn := where(wrong, func(m corpus.Mail) bool {
		return taught(model, append(earlier, m)...).Judge(m.Message).Label != right[m.Spam]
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
		cost += scoreOf(taught(model, mails[:20]...), mails[20:]).percentWrong() - scoreOf(model, mails[20:]).percentWrong()
	}
	atMost(t, "points that 20 lessons cost", cost/draws, 0.2)
}

func TestAMailboxOfOneKindDoesLittleHarm(t *testing.T) {
	training, test := assassin()
	model := must(spam.Shipped("modern"))
	before := scoreOf(model, test)
	for name, isSpam := range map[string]bool{"ham": false, "spam": true} {
		lessons := where(training, func(m corpus.Mail) bool { return m.Spam == isSpam })
		after := scoreOf(taught(model, lessons...), test)
		t.Logf("after %d %s: %v", len(lessons), name, after)
		atMost(t, "points lost", after.percentWrong()-before.percentWrong(), 2)
	}
}

// A changed word makes it another message, for which only the tokens can speak.
func TestACorrectionCarriesToAnEditedCopy(t *testing.T) {
	var copies score
	for _, mail := range shuffled(written(), 1)[:600] {
		if scoreOf(assassinModel(), []corpus.Mail{mail}).errors() > 0 {
			edited := *mail.Message
			edited.Text += " P.S. zzqx"
			copies.add(mail.Spam, taught(assassinModel(), mail).Judge(&edited).Label)
		}
	}
	t.Log(copies)
	atMost(t, "percent still wrong", copies.percentWrong(), 5)
}

func TestACorrectionTakesAfterAWholeMailbox(t *testing.T) {
	training, _ := assassin()
	checkCorrections(t, assassinModel(), shuffled(written(), 1)[:60], shuffled(training, 1)[:300])
}
