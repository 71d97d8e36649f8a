package figure

import (
	"strings"
	"testing"

	"bayeslab/web/ui"
)

func TestCSVKeepsTextAsText(t *testing.T) {
	got := string(CSV([][]string{{"=1+1", "a,b", "数字", ""}}))
	if want := "\ufeff'=1+1,\"a,b\",数字,\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlotPlacesAndEscapes(t *testing.T) {
	x, y := Axis{Ticks: []float64{10, 1000}, Format: ui.Plain, Logarithmic: true}, Axis{Ticks: []float64{0, 100}, Format: ui.Plain}
	svg := string(Plot("", x, y, Line{Points: []Point{{X: 100, Y: 50, Title: "<b>"}}}))
	if middle := `<circle cx="215.0" cy="120.0" r="3.5"><title>&lt;b&gt;</title>`; !strings.Contains(svg, middle) {
		t.Errorf("no %s in %s", middle, svg)
	}
}
