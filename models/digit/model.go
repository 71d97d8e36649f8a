// Package digit names the digit in an ink.Grid by naive Bayes, and shows the
// arithmetic that decided it.
//
//	model, err := digit.Shipped("strokes")
//	verdict := model.Classify(&grid)
//	why := verdict.Against(verdict.RunnerUp())
//
// All the models share the scorer in scorer.go. They differ in their features
// and in where their probabilities come from: see textbook.go and styles.go.
package digit

import (
	"fmt"
	"slices"
	"strings"

	"bayeslab/models/ink"
)

// Names lists the models, the default first.
var Names = []string{"strokes", "pixels", "binary"}

// Custom is the name of a counted model with any other settings than the textbook's.
const Custom = "custom"

// kind is an index into Names, or custom, and the first byte of a model's file.
type kind uint8

const (
	strokes kind = iota
	pixels
	binary
	custom
)

// settings returns those of a textbook model.
func (k kind) settings() Settings {
	if k == binary {
		return Textbook(2)
	}
	return Textbook(ink.Levels)
}

func kindNamed(name string) (kind, error) {
	i := slices.Index(Names, name)
	if i < 0 {
		return 0, fmt.Errorf("there is no digit model called %q: choose from %s", name, strings.Join(Names, ", "))
	}
	return kind(i), nil
}

// Classes 0 to 9 are the digits. The strokes model also knows two things that are not.
const (
	Digits   = 10
	Scribble = 10
	Pair     = 11 // two digits side by side
	Classes  = 12
)

// Model is a trained classifier. It never changes, so it is safe for concurrent use.
type Model struct {
	kind     kind
	measures Measures
	settings Settings
	scorer   *scorer
	first    [Classes + 1]int // class c has the styles from first[c] up to first[c+1]
	scale    float64          // tempers scores into honest probabilities; 1 in the textbook
	counts   *Counts          // what a counted model is made from
	styles   []Style          // what strokes is made from
	lessons  []personalStyle
	borrowed func() *Model // a textbook model's critic, found on first use
}

// Name returns the one of Names that describes the model, or Custom.
func (m *Model) Name() string {
	if m.kind == custom {
		return Custom
	}
	return Names[m.kind]
}

// Styles returns the number of ways to write digit that the model knows.
func (m *Model) Styles(digit int) int { return m.first[digit+1] - m.first[digit] }

// Portrait returns what one style of a digit looks like to the model: the mean
// of the training digits that have it.
func (m *Model) Portrait(digit, style int) ink.Grid {
	if m.kind == strokes {
		return m.styles[m.first[digit]+style].Portrait
	}
	return m.meanImage(digit)
}

// observe writes the model's view of g to seen, and returns its features' levels in buffer.
func (m *Model) observe(g, seen *ink.Grid, buffer *[ink.Cells]uint8) []uint8 {
	m.measures.Measure(g, seen, (*Measured)(buffer))
	if m.settings.Levels < ink.Levels {
		m.settings.merge((*Measured)(buffer))
		for cell := 0; cell < ink.Cells && !m.measures.Edges; cell++ {
			seen[cell] = buffer[cell] * uint8(m.settings.grey(1))
		}
	}
	return buffer[:m.scorer.features]
}
