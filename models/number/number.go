// Package number reads whole numbers. It cuts strokes, or a picture's pieces of
// ink, into digits, and sends each through the grid and the scorer that a single
// digit goes through. The scorer also chooses among the possible cuts.
//
//	cut, err := new(number.Cutter).Strokes(model, drawing)
//	reading := cut.Read(model)
//	fmt.Println(reading.Text, reading.Sure)
package number

import (
	"cmp"
	"strconv"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/say"
)

// The reasons, beside those of a digit, for which a Reading is not sure.
const (
	DoubtCut     say.Key = "ink:cut"
	DoubtMark    say.Key = "ink:mark"
	DoubtTooMuch say.Key = "ink:too-much"
)

// The least probability that every digit is right, for a sure number of several
// digits, and for anything from a picture, which may have lost faint ink on the way.
const sureAbove, sureAboveInPicture = 0.8, 0.9

// Cut is ink that has been parted into digits. It is plain data, which any model can read.
type Cut struct {
	Glyphs   []Glyph  // in reading order; none if there is no ink
	After    string   // the marks that follow the last
	Whole    ink.Grid // all the ink, as if it were one digit
	Doubt    say.Key  // what is doubtful about the cut itself
	Pictured bool     // the ink came from a picture
}

// Glyph is the ink of one digit.
type Glyph struct {
	ink.Fitted
	Box     ink.Box // around the ink, in the units of the drawing or picture
	Strokes []int   // the drawing's strokes that it has all or part of
	Before  string  // the marks since the last glyph: . , - : and a newline between lines
}

// Reading is what a model makes of a Cut.
type Reading struct {
	Text   string  // digits, marks and newlines; empty for a blank
	P      float64 // that every digit is right, given the cut: the product of their probabilities
	Sure   bool
	Doubt  say.Key // if not sure, why not
	Digits []Digit
	Whole  digit.Verdict // on all the ink as one digit, and so not sure if there are several
}

// Digit is one digit of a Reading.
type Digit struct {
	Glyph
	Verdict digit.Verdict
	At      int // its index in the Text
}

// OneDigit returns the cut of ink that is already on a grid.
func OneDigit(g *ink.Grid) Cut {
	if g.Blank() {
		return Cut{}
	}
	frame := ink.Box{Max: ink.Point{X: ink.Side, Y: ink.Side}}
	return uncut(Glyph{Fitted: ink.Fitted{Grid: *g, Frame: frame}, Box: ink.BoxOf(g.Bounds())})
}

func uncut(whole Glyph) Cut { return Cut{Glyphs: []Glyph{whole}, Whole: whole.Grid} }

// Read names each digit of the cut.
func (c *Cut) Read(model *digit.Model) Reading {
	r := Reading{P: 1, Digits: make([]Digit, len(c.Glyphs))}
	for i := range c.Glyphs {
		d := &r.Digits[i]
		d.Glyph, d.At = c.Glyphs[i], len(r.Text)+len(c.Glyphs[i].Before)
		d.Verdict = model.Vet(&d.Grid)
		r.Text += d.Before + strconv.Itoa(d.Verdict.Digit)
		r.Doubt = cmp.Or(r.Doubt, d.Verdict.Doubt)
		r.P *= d.Verdict.P[d.Verdict.Digit]
	}
	r.Text += c.After
	if c.Doubt == DoubtTooMuch || r.Doubt == "" {
		r.Doubt = c.Doubt
	}
	if r.Doubt == "" && (len(r.Digits) > 1 && r.P < sureAbove || c.Pictured && r.P < sureAboveInPicture) {
		r.Doubt = digit.DoubtClose
	}
	switch len(r.Digits) {
	case 0:
		r.Whole.Blank = true
		return r
	case 1:
		r.Whole = r.Digits[0].Verdict
		if r.Whole.Doubt = r.Doubt; r.Doubt == "" && r.Digits[0].Before != "" {
			r.Whole.Doubt = doubtSigned
		}
	default:
		r.Whole = model.Classify(&c.Whole)
		r.Whole.Doubt = digit.DoubtPair
	}
	r.Sure, r.Whole.Sure = r.Doubt == "", r.Whole.Doubt == ""
	return r
}

const doubtSigned say.Key = "ink:signed"
