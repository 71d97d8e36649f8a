package digit

import (
	bin "encoding/binary"
	"errors"

	"bayeslab/models/ink"
)

// Measures says what is measured of a grid. The zero value is the textbook's: its cells, as they are.
type Measures struct {
	Straighten bool // first set the ink upright, centred and at a standard size
	Edges      bool // count the edges in each zone, and not the ink in each cell
}

// Measured holds a level from 0 to 7 for each feature, and 0 after the last.
type Measured [ink.Cells]uint8

// Features returns how many features there are.
func (m Measures) Features() int {
	if m.Edges {
		return FeatureCount
	}
	return ink.Cells
}

// Measure writes the grid that a model looks at to seen, and the levels of its features to out.
func (m Measures) Measure(g, seen *ink.Grid, out *Measured) {
	if m.Straighten {
		Straighten(g, seen)
	} else {
		for i, level := range g {
			seen[i] = min(level, ink.Levels-1)
		}
	}
	if m.Edges {
		Edges(seen, (*Features)(out[:]))
	} else {
		*out = Measured(*seen)
	}
}

// Settings says how counts become probabilities.
type Settings struct {
	Levels      int     // 2, 4 or 8: neighbouring levels are merged until this many are left
	Smoothing   float64 // added to every count; 1 is Laplace's
	EqualPriors bool    // each digit has the prior 1/10, however often it was seen
}

// Textbook returns the settings of the models called pixels (8 levels) and binary (2).
func Textbook(levels int) Settings { return Settings{Levels: levels, Smoothing: 1} }

// Check says what is wrong with the settings, if anything.
func (s Settings) Check() error {
	switch {
	case s.Levels != 2 && s.Levels != 4 && s.Levels != ink.Levels:
		return errors.New("the number of levels must be 2, 4 or 8")
	case s.Smoothing != 0 && !(s.Smoothing >= 1e-10 && s.Smoothing <= 1e6): // also refuses NaN
		return errors.New("the smoothing must be 0, or from 1e-10 to 1e6")
	}
	return nil
}

// merge turns levels from 0 to 7 into the model's own, eight at a time.
func (s Settings) merge(levels *Measured) {
	const eachByte = 0x0101010101010101
	lostBits, mask := ink.Levels/s.Levels/2, uint64(s.Levels-1)*eachByte
	for i := 0; i < len(levels) && lostBits > 0; i += 8 {
		bin.LittleEndian.PutUint64(levels[i:], bin.LittleEndian.Uint64(levels[i:])>>lostBits&mask)
	}
}

// grey returns the grey level, from 0 to 7, that one of the model's own levels is shown as.
func (s Settings) grey(level int) int { return level * ((ink.Levels - 1) / (s.Levels - 1)) }
