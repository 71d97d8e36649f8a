package mail

import (
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/caution"
	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// inquiry is a message, with all that has been worked out about it.
type inquiry struct {
	message *email.Message
	origin  string
	struck  map[spam.Kind][]spam.Strike // for each kind of model, since each has clues of its own

	model *spam.Model // that gave the findings
	findings
	whole  findings // with nothing struck out
	marked vugu.HTML
}

type findings struct {
	verdict spam.Verdict
	caution.Assessment
}

func (q *inquiry) judgeWith(model *spam.Model) {
	if model != q.model {
		q.model = model
		q.whole = q.judge(nil)
		q.applyStrikes()
	}
}

func (q *inquiry) judge(struck []spam.Strike) findings {
	verdict := q.model.Judge(q.message, struck...)
	return findings{verdict, caution.Assess(q.message, &verdict)}
}

func (q *inquiry) applyStrikes() {
	if q.findings = q.whole; len(q.strikes()) > 0 {
		q.findings = q.judge(q.strikes())
	}
	q.marked = highlight(q.message, q.verdict.Clues, q.model.Locate(q.message, q.verdict.Clues))
}

func (q *inquiry) strikes() []spam.Strike { return q.struck[q.model.Kind()] }

// toggle leaves a passage or a word out, or brings it back.
func (q *inquiry) toggle(strike spam.Strike) {
	if list, i := q.strikes(), slices.Index(q.strikes(), strike); i >= 0 {
		q.struck[q.model.Kind()] = slices.Delete(list, i, i+1)
	} else {
		q.struck[q.model.Kind()] = append(list, strike)
	}
	q.applyStrikes()
}
