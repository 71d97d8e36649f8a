package digits

import (
	"strings"
	"testing"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// A model from the lab may have seen two drawings and have no smoothing, so that nearly everything is impossible to it.
func TestAnyModelFromTheLabIsExplainedAndCanBeTaught(t *testing.T) {
	known, unknown := ui.Must(digitSamples[0].Strokes.Grid()), ui.Must(digitSamples[2].Strokes.Grid())
	for _, measures := range []digit.Measures{{}, {Straighten: true}, {Edges: true}, {Straighten: true, Edges: true}} {
		for _, settings := range []digit.Settings{{Levels: 8}, {Levels: 2, EqualPriors: true}, {Levels: 4, Smoothing: 0.1}} {
			counts := &digit.Counts{Measures: measures}
			counts.Add(3, &known)
			counts.Add(1, new(ink.Grid))
			model := ui.Must(counts.Model(settings))
			view := New(nil, store.New(nil))
			view.UseModel(model.Encode())
			view.Arithmetic.open = true
			for _, grid := range []*ink.Grid{&known, &unknown} {
				view.ShowGrid(grid)
				var html strings.Builder
				ui.Must(0, staticrender.New(&html).Render(ui.Must(vugu.NewBuildEnv()).RunBuild(view)))
				if page := html.String(); strings.Contains(page, "NaN") || strings.Contains(page, "Inf") {
					t.Errorf("%+v %+v: the page shows NaN or Inf", measures, settings)
				}
				if r := view.reading; grid == &known && r.Text != "3" || grid == &unknown && settings.Smoothing == 0 && r.Sure {
					t.Errorf("%+v %+v: read as %s, sure: %t", measures, settings, r.Text, r.Sure)
				}
			}
			if v := model.Taught([]digit.Lesson{{Digit: 7, Grid: unknown}}).Classify(&unknown); v.Digit != 7 {
				t.Errorf("%+v %+v: taught 7, and read %d", measures, settings, v.Digit)
			}
		}
	}
}
