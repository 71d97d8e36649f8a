package digitlab

import (
	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// Trainer makes models from one Set, and tests them. It is for one goroutine.
type Trainer struct {
	Set
	counted  map[digit.Measures]map[int]*digit.Counts // by training size
	measured map[digit.Measures][]digit.Measured      // of the first test examples
}

// NewTrainer returns a Trainer that has counted nothing.
func NewTrainer(set Set) *Trainer {
	return &Trainer{set, map[digit.Measures]map[int]*digit.Counts{}, map[digit.Measures][]digit.Measured{}}
}

// Forget makes the next model and its test start from the examples again.
func (t *Trainer) Forget(measures digit.Measures) {
	delete(t.counted, measures)
	t.measured[measures] = t.measured[measures][:0]
}

// Train returns a recipe's model. It counts on from the last milestone that it has already reached.
func (t *Trainer) Train(r Recipe) (*digit.Model, error) {
	if t.counted[r.Measures] == nil {
		t.counted[r.Measures] = map[int]*digit.Counts{}
	}
	counts, known := &digit.Counts{Measures: r.Measures}, t.counted[r.Measures]
	for _, size := range Milestones(min(r.Size, t.Training.Size)) {
		if known[size] == nil {
			next := *counts
			if err := t.Training.each(counts.Total(), size, func(e *Example) { next.Add(int(e.Label), &e.Grid) }); err != nil {
				return nil, err
			}
			known[size] = &next
		}
		counts = known[size]
	}
	return counts.Model(r.Settings)
}

// Outcome is the true digit of a test example, and a model's answer, which may be digit.NoAnswer.
type Outcome struct{ Truth, Answer uint8 }

// Right reports whether the answer is the truth.
func (o Outcome) Right() bool { return o.Truth == o.Answer }

// Correct returns how many of the outcomes are right.
func Correct(outcomes []Outcome) (n int) {
	for _, o := range outcomes {
		if o.Right() {
			n++
		}
	}
	return n
}

// Test returns what a model makes of the first n test examples, or of all if there are fewer.
func (t *Trainer) Test(model *digit.Model, n int) ([]Outcome, error) {
	n = min(n, t.HeldBack.Size)
	outcomes := make([]Outcome, 0, n)
	err := t.HeldBack.each(0, n, func(e *Example) {
		outcomes = append(outcomes, Outcome{e.Label, uint8(t.answer(model, len(outcomes), &e.Grid))})
	})
	return outcomes, err
}

// answer names test example i, whose grid is g. It is asked in order, from the first.
func (t *Trainer) answer(model *digit.Model, i int, g *ink.Grid) int {
	counts, _, isCounted := model.Counted()
	switch {
	case g.Blank():
		return digit.NoAnswer
	case !isCounted:
		return model.Classify(g).Digit
	case counts.Measures == digit.Measures{}:
		return model.Answer((*digit.Measured)(g))
	}
	measured := t.measured[counts.Measures]
	if i >= len(measured) {
		measured = append(measured, make([]digit.Measured, i+1-len(measured))...)
		counts.Measure(g, new(ink.Grid), &measured[i])
		t.measured[counts.Measures] = measured
	}
	return model.Answer(&measured[i])
}
