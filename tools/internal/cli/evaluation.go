package cli

import (
	"slices"
	"strconv"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/score"
	"bayeslab/models/spam"
)

const worstShown = 10

// evaluation is a model's score on labelled data, as -json prints it.
type evaluation struct {
	Model     string    `json:"model"`
	Set       string    `json:"set,omitempty"`
	Total     int       `json:"total"`
	Correct   int       `json:"correct"`
	Unsure    int       `json:"unsure"`
	Blank     int       `json:"blank,omitempty"`
	Confusion [][]int   `json:"confusion"` // by truth, then by answer
	Worst     []mistake `json:"worst,omitempty"`

	mail score.Mail
}

type mistake struct {
	place
	Truth  string  `json:"truth"`
	Answer string  `json:"answer"`
	P      float64 `json:"p"` // of the answer
}

// rank keeps m if it is among the most confident mistakes.
func (e *evaluation) rank(m mistake) {
	at := len(e.Worst)
	for at > 0 && e.Worst[at-1].P < m.P {
		at--
	}
	e.Worst = slices.Insert(e.Worst, at, m)
	e.Worst = e.Worst[:min(len(e.Worst), worstShown)]
}

func evaluateDigits(name string, model *digit.Model, items []digitdata.Item) *evaluation {
	e := &evaluation{Model: name}
	var s score.Digits
	classifyAll(model, items, func(item *digitdata.Item, v *digit.Verdict) {
		if s.Add(item.Label, v); !v.Blank && !v.RuledOut && v.Digit != item.Label {
			e.rank(mistake{place{File: item.Name}, strconv.Itoa(item.Label), strconv.Itoa(v.Digit), v.P[v.Digit]})
		}
	})
	e.Total, e.Correct, e.Unsure, e.Blank, e.Confusion = s.Total(), s.Correct(), s.Unsure, s.Blank, s.Confusion()
	return e
}

func newMailEvaluation(name string) *evaluation { return &evaluation{Model: name} }

func (e *evaluation) addMail(at place, isSpam bool, v *spam.Verdict) {
	e.mail.Add(isSpam, v.Label)
	e.Total, e.Correct, e.Unsure, e.Confusion = e.mail.Total(), e.mail.Correct(), e.mail.Unsure(), e.mail.Confusion()
	switch {
	case isSpam && v.Label == spam.Ham:
		e.rank(mistake{at, "spam", "ham", 1 - v.P})
	case !isSpam && v.Label == spam.Spam:
		e.rank(mistake{at, "ham", "spam", v.P})
	}
}
