// Package figure turns the lab's results into plots and tables that can be taken away.
package figure

import (
	"bytes"
	"encoding/csv"
	"math"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/web/ui"
)

// CSV returns rows as a file that a spreadsheet opens in any language, and in which no cell is a formula.
func CSV(rows [][]string) []byte {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = cell; cell != "" && strings.ContainsRune("=+-@\t\r", rune(cell[0])) {
				cells[i] = "'" + cell
			}
		}
		writer.Write(cells) //nolint:errcheck // a buffer takes everything
	}
	writer.Flush()
	return file.Bytes()
}

// Axis runs from its first tick to its last.
type Axis struct {
	Label       string
	Ticks       []float64
	Format      func(float64) string
	Logarithmic bool
}

// share returns how far along the axis a value lies, from 0 to 1.
func (a Axis) share(value float64) float64 {
	first, last := a.Ticks[0], a.Ticks[len(a.Ticks)-1]
	if a.Logarithmic {
		first, last, value = math.Log(first), math.Log(last), math.Log(value)
	}
	return min(max((value-first)/(last-first), 0), 1)
}

// Point is one measurement. Title is shown when it is pointed at.
type Point struct {
	X, Y  float64
	Title string
	ID    string // optional: of its dot, which can then be pressed
}

func (p Point) idAttribute() vugu.HTML {
	if p.ID == "" {
		return ""
	}
	return ui.Markup(` id="%s"`, p.ID)
}

// Line joins points. An earlier one is drawn faintly, without dots.
type Line struct {
	Points  []Point
	Earlier bool
	Chosen  *Point // optional: it gets a ring, with its Title inside
}

// Plot draws lines between two axes, as SVG. Label says what it shows, for those who cannot see it.
func Plot(label string, x, y Axis, lines ...Line) vugu.HTML {
	const left, right, top, bottom = 50.0, 380.0, 10.0, 230.0
	across := func(value float64) float64 { return left + (right-left)*x.share(value) }
	up := func(value float64) float64 { return bottom - (bottom-top)*y.share(value) }
	svg := ui.Markup(`<svg class="lab-plot" viewBox="0 0 405 272" role="img" aria-label="%s">`, label)
	for _, tick := range x.Ticks {
		svg += ui.Markup(`<path class="rule" d="M%.1f %gV%g"/><text x="%.1f" y="%g">%s</text>`, across(tick), top, bottom, across(tick), bottom+16, x.Format(tick))
	}
	for _, tick := range y.Ticks {
		svg += ui.Markup(`<path class="rule" d="M%g %.1fH%g"/><text class="end" x="%g" y="%.1f">%s</text>`, left, up(tick), right, left-5, up(tick)+4, y.Format(tick))
	}
	svg += ui.Markup(`<text x="%g" y="266">%s</text><text transform="translate(11 %g) rotate(-90)">%s</text>`, (left+right)/2, x.Label, (top+bottom)/2, y.Label)
	for _, line := range lines {
		var path, dots vugu.HTML
		for _, p := range line.Points {
			path += ui.Markup("%.1f,%.1f ", across(p.X), up(p.Y))
			if !line.Earlier {
				dots += ui.Markup(`<circle%s cx="%.1f" cy="%.1f" r="3.5"><title>%s</title></circle>`, p.idAttribute(), across(p.X), up(p.Y), p.Title)
			}
		}
		svg += ui.Markup(`<polyline data-earlier="%t" points="%s"/>%s`, line.Earlier, path, dots)
		if p := line.Chosen; p != nil {
			svg += ui.Markup(`<g class="ring" data-earlier="%t" transform="translate(%.1f %.1f)"><circle r="8"/><text y="4">%s</text></g>`, line.Earlier, across(p.X), up(p.Y), p.Title)
		}
	}
	return svg + "</svg>"
}
