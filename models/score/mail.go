// Package score counts a model's answers against the truth. The command, the
// report of a lesson and the tests all score with it, so they agree on what an error is.
//
//	var s score.Mail
//	s.Add(isSpam, model.Judge(msg).Label)
//	fmt.Println(s.Flagged(), s.Missed())
package score

import (
	"fmt"

	"bayeslab/models/spam"
)

// Mail counts verdicts. An unsure verdict is never correct. It is an error only
// on spam, which then reaches the inbox, as unsure ham should.
type Mail struct {
	OnHam, OnSpam Verdicts
}

// Verdicts counts the answers on one kind of mail.
type Verdicts struct{ Ham, Unsure, Spam int }

// Total returns how many messages were judged.
func (v Verdicts) Total() int { return v.Ham + v.Unsure + v.Spam }

// Add counts one verdict.
func (m *Mail) Add(isSpam bool, answer spam.Label) {
	row := &m.OnHam
	if isSpam {
		row = &m.OnSpam
	}
	switch answer {
	case spam.Ham:
		row.Ham++
	case spam.Spam:
		row.Spam++
	default:
		row.Unsure++
	}
}

// Total returns how many messages were judged.
func (m Mail) Total() int { return m.OnHam.Total() + m.OnSpam.Total() }

// Correct returns how many verdicts were the truth.
func (m Mail) Correct() int { return m.OnHam.Ham + m.OnSpam.Spam }

// Unsure returns how many verdicts were unsure, on either kind.
func (m Mail) Unsure() int { return m.OnHam.Unsure + m.OnSpam.Unsure }

// Flagged returns how much ham was called spam.
func (m Mail) Flagged() int { return m.OnHam.Spam }

// Missed returns how much spam was not called spam.
func (m Mail) Missed() int { return m.OnSpam.Ham + m.OnSpam.Unsure }

// Errors returns the flagged and the missed together.
func (m Mail) Errors() int { return m.Flagged() + m.Missed() }

// PercentWrong returns the errors among 100 messages, or 0 if none was judged.
func (m Mail) PercentWrong() float64 { return 100 * float64(m.Errors()) / float64(max(m.Total(), 1)) }

// Confusion returns a row for ham and one for spam, with the columns ham, unsure and spam.
func (m Mail) Confusion() [][]int {
	return [][]int{{m.OnHam.Ham, m.OnHam.Unsure, m.OnHam.Spam}, {m.OnSpam.Ham, m.OnSpam.Unsure, m.OnSpam.Spam}}
}

func (m Mail) String() string {
	return fmt.Sprintf("flagged %d of %d, missed %d of %d, unsure of %d", m.Flagged(), m.OnHam.Total(), m.Missed(), m.OnSpam.Total(), m.Unsure())
}
