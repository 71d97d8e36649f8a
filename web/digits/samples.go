package digits

import (
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/web/samples"
)

// digitSample is a sample drawing, ready to show.
type digitSample struct {
	samples.Drawing
	name    string // in a link, and in the catalogue
	wide    bool
	picture vugu.HTML
}

// sampleNumber is shown second, so that even a phone's short row of samples has it in sight.
const sampleNumber = "1948"

var digitSamples = func() (shown []*digitSample) {
	add := func(drawing samples.Drawing, name string, wide bool) {
		shown = append(shown, &digitSample{drawing, name, wide, strokePicture(sketch{wide: wide, strokes: drawing.Strokes})})
	}
	for i, drawing := range samples.Drawings {
		if add(drawing, strconv.Itoa(i), false); i == 0 {
			add(samples.Number(sampleNumber, LineWidth, PadSide), "number", true)
		}
	}
	return shown
}()

func (s *digitSample) sketch() sketch { return sketch{wide: s.wide, strokes: s.Strokes, sample: s} }

func (s *digitSample) label() string {
	name := say.Key("digits:sample." + s.name)
	switch {
	case s.wide:
		return say.Text("digits:sample-number", s.Label)
	case s.Fools:
		return say.Text("digits:sample-fools", name)
	}
	return name.String()
}
