package digits

import (
	"fmt"
	"math"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

const (
	shades = 5 // the strengths in which evidence is drawn, beside none
	// saturated is how many cells are drawn at full strength. Scaling by the
	// very strongest alone would let one cell wash out all the others.
	saturated = 16
)

// paint draws evidence on the cells that it came from. Ink takes a side's
// colour; missing ink is a dot of that colour, which grows with its weight.
func paint(r *digit.Reasons, findings []finding) vugu.HTML {
	var paths [2][2][shades + 1][]byte // by side, ink and strength
	full := fullStrength(&r.Cells)
	for cell, evidence := range &r.Cells {
		strength := int(math.Round(shades * min(1, math.Abs(evidence)/full)))
		if strength == 0 {
			continue
		}
		side, inked, shape := 0, 0, "m.5 0h0"
		if evidence < 0 {
			side = 1
		}
		if r.Ink[cell] > 0 {
			inked, shape = 1, "h1"
		}
		path := &paths[side][inked][strength]
		*path = append(ui.AppendPair(append(*path, 'M'), cell%ink.Side, cell/ink.Side), shape...)
	}
	svg := []byte(ui.GridPicture(&r.Ink) + `<svg class="evidence" viewBox="0 -.5 28 28">`)
	for side, class := range [2]string{"for", "against"} {
		for strength := 1; strength <= shades; strength++ {
			weight := math.Sqrt(float64(strength) / shades)
			svg = fmt.Appendf(svg, `<path class="%s missing" stroke-width="%.2f" d="%s"/><path class="%[1]s" opacity="%.2[4]f" d="%[5]s"/>`,
				class, 0.72*weight, paths[side][0][strength], weight, paths[side][1][strength])
		}
	}
	for _, f := range findings {
		if f.letter != "" {
			svg = append(svg, pin(f)...)
		}
	}
	return vugu.HTML(append(svg, "</svg>"...))
}

func fullStrength(cells *[ink.Cells]float64) float64 {
	var strongest [saturated]float64 // in rising order
	for _, evidence := range cells {
		if weight := math.Abs(evidence); weight > strongest[0] {
			at, _ := slices.BinarySearch(strongest[:], weight)
			copy(strongest[:], strongest[1:at])
			strongest[at-1] = weight
		}
	}
	return max(strongest[0], math.SmallestNonzeroFloat64)
}

// pin points at a finding's region from the board's margin, so that its letter hides no evidence.
func pin(f finding) vugu.HTML {
	const middle, reach = ink.Side / 2, ink.Side/2 - 1.6
	at := f.region.Centre
	dx, dy := at.X-middle, at.Y-middle
	scale := reach / max(math.Abs(dx), math.Abs(dy), 0.01)
	x, y := middle+dx*scale, middle+dy*scale-0.5 // the picture's rows are centred on whole numbers
	return ui.Markup(`<g class="pin %s"><path d="M%.1f %.1fL%.1f %.1f"/><circle cx="%.1[4]f" cy="%.1[5]f" r="1.2"/><text x="%.1[4]f" y="%.1[5]f">%[6]s</text></g>`,
		ui.Side(f.region.Sum), at.X, at.Y-0.5, x, y, f.letter)
}
