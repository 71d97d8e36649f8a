package digit

import "bayeslab/models/ink"

// Critic returns the model that tells digits from other ink on m's behalf. A
// strokes model is its own. The textbook models know only digits, so they
// borrow the shipped one, unless they were trained on other symbols.
func (m *Model) Critic() *Model {
	if m.kind == strokes {
		return m
	}
	if critic := m.borrowed(); critic != nil {
		return critic
	}
	return m
}

// shippedCritic returns the shipped strokes model if it reads most of m's
// portraits as the digits that they stand for, and otherwise nil.
func (m *Model) shippedCritic() *Model {
	critic, err := shippedStrokes()
	agreed := 0
	for digit := 0; digit < Digits && err == nil; digit++ {
		if portrait := m.Portrait(digit, 0); critic.Classify(&portrait).Digit == digit {
			agreed++
		}
	}
	if agreed < 7 {
		return nil
	}
	return critic
}

// Vet is Classify, but the answer is also not sure if the Critic sees no single
// digit. What a lesson has decided stands.
func (m *Model) Vet(g *ink.Grid) Verdict {
	v := m.Classify(g)
	if critic := m.Critic(); critic != m && !v.Blank && v.taught[v.Digit] == 0 {
		second := critic.Classify(g)
		v.Scribble, v.Pair = second.Scribble, second.Pair
		v.Doubt = v.doubt(g)
		v.Sure = v.Doubt == ""
	}
	return v
}
