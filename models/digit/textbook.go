package digit

import (
	bin "encoding/binary"
	"errors"
	"math"
	"sync"

	"bayeslab/models/ink"
)

// Counts is all that the textbook models learn: how often each cell had each
// level in the images of each digit.
type Counts struct {
	images [Digits]uint32
	inked  [Digits][ink.Cells][ink.Levels]uint32 // level 0 is left out: it is the rest
}

// Add counts one image of digit.
func (c *Counts) Add(digit int, g *ink.Grid) {
	c.images[digit]++
	cells := &c.inked[digit]
	for start := 0; start < ink.Cells; start += 8 {
		if bin.LittleEndian.Uint64(g[start:]) == 0 { // most of a grid is paper
			continue
		}
		for i, level := range g[start : start+8] {
			cells[start+i][level%ink.Levels]++
		}
	}
}

// Count returns the number of images of digit in which cell had each level.
func (c *Counts) Count(digit, cell int) [ink.Levels]uint32 {
	counts := c.inked[digit][cell]
	counts[0] = c.images[digit]
	for _, n := range counts[1:] {
		counts[0] -= n
	}
	return counts
}

// FromCounts builds the model called name, "pixels" or "binary", and keeps counts.
func FromCounts(name string, counts *Counts) (*Model, error) {
	k, err := kindNamed(name)
	if err != nil {
		return nil, err
	}
	if k == strokes {
		return nil, errors.New("the strokes model is made from styles, not from counts")
	}
	return counts.model(k), nil
}

// model applies Laplace smoothing. With n(k) images of digit k out of N, and S levels:
//
//	P(k) = (n(k) + 1) / (N + 10)
//	P(cell i has level v | k) = (count(k, i, v) + 1) / (n(k) + S)
func (c *Counts) model(k kind) *Model {
	levels := ink.Levels
	if k == binary {
		levels = 2
	}
	var total float64
	for _, n := range c.images {
		total += float64(n)
	}
	prior := make([]float64, Digits)
	for digit, n := range c.images {
		prior[digit] = math.Log((float64(n) + 1) / (total + Digits))
	}
	m := &Model{kind: k, scale: 1, counts: c}
	m.borrowed = sync.OnceValue(m.shippedCritic)
	for class := range m.first {
		m.first[class] = min(class, Digits)
	}
	logs := make([]float64, levels)
	m.scorer = newScorer(prior, ink.Cells, func(digit, cell int) []float64 {
		clear(logs)
		for level, n := range c.Count(digit, cell) {
			logs[level*levels/ink.Levels] += float64(n)
		}
		for level, n := range logs {
			logs[level] = math.Log((n + 1) / (float64(c.images[digit]) + float64(levels)))
		}
		return logs
	})
	return m
}

// portrait returns the mean level of each cell, as a model of kind k sees it.
func (c *Counts) portrait(digit int, k kind) (g ink.Grid) {
	for cell := range g {
		var sum float64
		for level, n := range c.Count(digit, cell) {
			if k == binary {
				level = level / (ink.Levels / 2) * (ink.Levels - 1)
			}
			sum += float64(level) * float64(n)
		}
		g[cell] = uint8(sum/max(1, float64(c.images[digit])) + 0.5)
	}
	return g
}
