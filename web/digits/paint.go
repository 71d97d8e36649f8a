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
	return vugu.HTML(svg) + pins(findings) + "</svg>"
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

// pins point at the findings' regions from the board's margin, so that their letters hide no evidence.
func pins(findings []finding) (svg vugu.HTML) {
	const radius = 1.2
	var heads []ink.Point
	for _, f := range findings {
		if f.letter == "" {
			continue
		}
		at := f.region.Centre
		head, along := pinHead(f.region)
		for slices.ContainsFunc(heads, func(taken ink.Point) bool { return distance(taken, head) < 2.2*radius }) {
			head = ink.Point{X: head.X + along.X, Y: head.Y + along.Y}
		}
		heads = append(heads, head)
		// The picture's rows are centred on whole numbers.
		svg += ui.Markup(`<g class="pin"><path d="M%.1f %.1fL%.1f %.1f"/><circle cx="%.1[3]f" cy="%.1[4]f" r="%[5]v"/><text x="%.1[3]f" y="%.1[4]f">%[6]s</text></g>`,
			at.X, at.Y-0.5, head.X, head.Y-0.5, radius, f.letter)
	}
	return svg
}

// pinHead returns the point in the margin that faces a region, and a step along that margin towards its middle.
func pinHead(r digit.Region) (head, along ink.Point) {
	const middle, reach = ink.Side / 2, ink.Side/2 - 1.6
	x, y := r.Centre.X-middle, r.Centre.Y-middle
	if r.Place == digit.Top || r.Place == digit.Bottom {
		return ink.Point{X: middle + min(max(x, -reach), reach), Y: middle + math.Copysign(reach, y)}, ink.Point{X: math.Copysign(1, -x)}
	}
	if column := float64(r.Place%3) - 1; column != 0 {
		x = column
	}
	return ink.Point{X: middle + math.Copysign(reach, x), Y: middle + min(max(y, -reach), reach)}, ink.Point{Y: math.Copysign(1, -y)}
}
