package digit

import (
	"math/bits"

	"bayeslab/models/ink"
)

// point holds levels four to a word, so that thousands of lessons can be
// compared with a drawing between two frames.
type point struct {
	words   [ink.Cells / 4]uint64
	used    int // words
	squares int // Σ level²
}

func pointOf(levels []uint8) (p point) {
	for f, level := range levels {
		p.words[f/4] |= uint64(level) << (f % 4 * 16)
		p.squares += int(level) * int(level)
	}
	p.used = len(levels) / 4
	return p
}

// mirror reverses the four levels of each word.
func (p *point) mirror() {
	for i, word := range p.words[:p.used] {
		p.words[i] = bits.ReverseBytes64(word) >> 8
	}
}

// distance returns Σ (p − q)² = Σ p² + Σ q² − 2 Σ pq, given q mirrored. As in
// long multiplication, the top quarter of two words' product then sums their four pq.
func (p *point) distance(mirrored *point) float64 {
	var products uint64
	for i, word := range p.words[:p.used] {
		products += word * mirrored.words[i]
	}
	return float64(p.squares + mirrored.squares - 2*int(products>>48))
}
