package mailtrial

import (
	"encoding/binary"
	"math"
	"strings"

	"bayeslab/models/blob"
	"bayeslab/models/spam"
	"bayeslab/models/spam/experiment"
)

const (
	// MostMistakes is how many of each kind a Report lists.
	MostMistakes = 20
	longestText  = 100_000 // bytes
)

// Report is what the page hears of a trial.
type Report struct {
	Read  int    // messages so far, in a report of progress, which holds nothing else
	Notes string // what was skipped, and why, when files were read

	Model             []byte // its file
	Words             int    // that it knows
	Trained, HeldBack spam.Count
	Unsure            int
	Errors            experiment.Errors
	Curve             []experiment.Errors // at each of experiment.Thresholds
	Flagged, Missed   []Mistake           // the most confident first
}

// Mistake is a message that was misjudged.
type Mistake struct {
	Subject, Text string
	Verdict       spam.Verdict // its Label, its P, and each clue's Token and P
}

func (r *Report) take(result *experiment.Result) {
	s := result.Score
	r.Model, r.Words, r.Trained = result.Model.Encode(), result.Model.Len(), result.Model.Messages()
	r.HeldBack, r.Unsure = spam.Count{Spam: uint32(s.OnSpam.Total()), Ham: uint32(s.OnHam.Total())}, s.Unsure()
	r.Errors, r.Curve = experiment.Errors{Flagged: s.Flagged(), Missed: s.Missed()}, result.Curve
	for _, m := range result.Mistakes {
		list, text := &r.Flagged, m.Message.Text
		if m.Spam {
			list = &r.Missed
		}
		if len(*list) < MostMistakes {
			*list = append(*list, Mistake{m.Message.Subject, strings.ToValidUTF8(text[:min(len(text), longestText)], ""), m.Verdict})
		}
	}
}

type writer []byte

func (w *writer) ints(numbers ...int) {
	for _, n := range numbers {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

func (w *writer) float(x float64) { *w = binary.AppendUvarint(*w, math.Float64bits(x)) }

func (w *writer) texts(texts ...string) {
	for _, text := range texts {
		w.ints(len(text))
		*w = append(*w, text...)
	}
}

// Encode writes the report for DecodeReport.
func (r *Report) Encode() []byte {
	var w writer
	w.texts(r.Notes, string(r.Model))
	w.ints(r.Read, r.Words, int(r.Trained.Spam), int(r.Trained.Ham), int(r.HeldBack.Spam), int(r.HeldBack.Ham), r.Unsure)
	w.ints(r.Errors.Flagged, r.Errors.Missed, len(r.Curve))
	for _, point := range r.Curve {
		w.ints(point.Flagged, point.Missed)
	}
	for _, list := range [][]Mistake{r.Flagged, r.Missed} {
		w.ints(len(list))
		for _, m := range list {
			w.texts(m.Subject, m.Text)
			w.float(m.Verdict.P)
			w.ints(int(m.Verdict.Label), len(m.Verdict.Clues))
			for _, clue := range m.Verdict.Clues {
				w.texts(clue.Token)
				w.float(clue.P)
			}
		}
	}
	return w
}

// DecodeReport reads what the job sent.
func DecodeReport(data []byte) Report {
	r := blob.NewReader(data)
	number := func() int { return int(r.Uint(math.MaxInt32)) }
	float := func() float64 { return math.Float64frombits(r.Uint(math.MaxUint64)) }
	text := func() string { return string(r.Bytes(r.Count(1))) }
	count := func() spam.Count { return spam.Count{Spam: uint32(number()), Ham: uint32(number())} }
	errors := func() experiment.Errors { return experiment.Errors{Flagged: number(), Missed: number()} }
	clue := func() spam.Clue { return spam.Clue{Token: text(), P: float()} }
	mistake := func() Mistake {
		return Mistake{text(), text(), spam.Verdict{P: float(), Label: spam.Label(number()), Clues: list(r, clue)}}
	}
	return Report{
		Notes: text(), Model: []byte(text()), Read: number(), Words: number(), Trained: count(), HeldBack: count(), Unsure: number(),
		Errors: errors(), Curve: list(r, errors), Flagged: list(r, mistake), Missed: list(r, mistake),
	}
}

func list[T any](r *blob.Reader, next func() T) []T {
	items := make([]T, r.Count(1))
	for i := range items {
		items[i] = next()
	}
	return items
}
