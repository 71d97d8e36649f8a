package mail

import (
	"testing"

	"bayeslab/models/spam"
	"bayeslab/tools/internal/corpus"
)

// memory is the plainest spam.Experience.
type memory struct {
	counts   map[spam.Key]spam.Count
	messages spam.Count
}

func (m *memory) Count(key spam.Key) spam.Count { return m.counts[key] }

func (m *memory) Messages() spam.Count { return m.messages }

func increment(c *spam.Count, isSpam bool) {
	if isSpam {
		c.Spam++
	} else {
		c.Ham++
	}
}

func remember(lessons ...corpus.Mail) *memory {
	m := &memory{counts: map[spam.Key]spam.Count{}}
	for _, lesson := range lessons {
		increment(&m.messages, lesson.Spam)
		for _, key := range spam.Keys(nil, lesson.Message) {
			count := m.counts[key]
			increment(&count, lesson.Spam)
			m.counts[key] = count
		}
	}
	return m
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
	before := model.Taught(remember(earlier...))
	wrong := where(mails, func(m corpus.Mail) bool {
		empty := m.Message.Subject+m.Message.Text == "" // the paste of a picture: there is nothing to teach
		return !empty && before.Judge(m.Message).Label != right[m.Spam]
	})
	stubborn := where(wrong, func(m corpus.Mail) bool {
		return model.Taught(remember(append(earlier, m)...)).Judge(m.Message).Label != right[m.Spam]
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
		cost += scoreOf(model.Taught(remember(mails[:20]...)), mails[20:]).percentWrong() - scoreOf(model, mails[20:]).percentWrong()
	}
	atMost(t, "points that 20 lessons cost", cost/draws, 0.2)
}

func TestAMailboxOfOneKindDoesLittleHarm(t *testing.T) {
	training, test := assassin()
	model := must(spam.Shipped("modern"))
	before := scoreOf(model, test)
	for name, isSpam := range map[string]bool{"ham": false, "spam": true} {
		lessons := where(training, func(m corpus.Mail) bool { return m.Spam == isSpam })
		after := scoreOf(model.Taught(remember(lessons...)), test)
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
			copies.add(mail.Spam, assassinModel().Taught(remember(mail)).Judge(&edited).Label)
		}
	}
	t.Log(copies)
	atMost(t, "percent still wrong", copies.percentWrong(), 5)
}

func TestACorrectionTakesAfterAWholeMailbox(t *testing.T) {
	training, _ := assassin()
	checkCorrections(t, assassinModel(), shuffled(written(), 1)[:60], shuffled(training, 1)[:300])
}
