package cli

import (
	"slices"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/digitdata"
)

const worstShown = 10

// evaluation is a model's result on labelled data.
type evaluation struct {
	Model     string    `json:"model"`
	Set       string    `json:"set,omitempty"`
	Total     int       `json:"total"`
	Correct   int       `json:"correct"`
	Unsure    int       `json:"unsure"` // an unsure digit is still right or wrong; unsure mail is not correct
	Blank     int       `json:"blank,omitempty"`
	Confusion [][]int   `json:"confusion"` // by truth, then by answer
	Worst     []mistake `json:"worst,omitempty"`

	truths, answers []string
}

type mistake struct {
	place
	Truth  string  `json:"truth"`
	Answer string  `json:"answer"`
	P      float64 `json:"p"` // of the answer
}

func newEvaluation(model string, truths, answers []string) *evaluation {
	e := &evaluation{Model: model, truths: truths, answers: answers}
	for range truths {
		e.Confusion = append(e.Confusion, make([]int, len(answers)))
	}
	return e
}

// add counts an answer of probability p, and keeps it if it is among the worst.
func (e *evaluation) add(at place, truth, answer int, p float64) {
	e.Total++
	e.Confusion[truth][answer]++
	switch m := (mistake{at, e.truths[truth], e.answers[answer], p}); m.Answer {
	case m.Truth:
		e.Correct++
	case spam.Unsure.String():
	default:
		rank := len(e.Worst)
		for rank > 0 && e.Worst[rank-1].P < p {
			rank--
		}
		e.Worst = slices.Insert(e.Worst, rank, m)
		e.Worst = e.Worst[:min(len(e.Worst), worstShown)]
	}
}

func evaluateDigits(name string, model *digit.Model, items []digitdata.Item) *evaluation {
	digits := strings.Split("0123456789", "")
	e := newEvaluation(name, digits, digits)
	classifyAll(model, items, func(item *digitdata.Item, v *digit.Verdict) {
		if !v.Sure {
			e.Unsure++
		}
		if v.Blank {
			e.Total++
			e.Blank++
		} else {
			e.add(place{File: item.Name}, item.Label, v.Digit, v.P[v.Digit])
		}
	})
	return e
}

func newMailEvaluation(name string) *evaluation {
	return newEvaluation(name, []string{"ham", "spam"}, []string{"ham", "unsure", "spam"})
}

func (e *evaluation) addMail(at place, isSpam bool, v *spam.Verdict) {
	truth, p := 0, v.P
	if isSpam {
		truth = 1
	}
	switch v.Label {
	case spam.Ham:
		p = 1 - p
	case spam.Unsure:
		e.Unsure++
	}
	e.add(at, truth, slices.Index(e.answers, v.Label.String()), p)
}
