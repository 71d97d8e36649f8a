package digits

import (
	"github.com/vugu/vugu"

	"bayeslab/web/samples"
)

// digitSample is a sample drawing, ready to show.
type digitSample struct {
	samples.Drawing
	wide    bool
	picture vugu.HTML
}

// sampleNumber is shown second, so that even a phone's short row of samples has it in sight.
const sampleNumber = "1948"

var digitSamples = func() (shown []*digitSample) {
	add := func(drawing samples.Drawing, wide bool) {
		shown = append(shown, &digitSample{drawing, wide, strokePicture(sketch{wide: wide, strokes: drawing.Strokes})})
	}
	for i, drawing := range samples.Drawings {
		if add(drawing, false); i == 0 {
			add(samples.Number(sampleNumber, LineWidth, PadSide), true)
		}
	}
	return shown
}()

func (s *digitSample) sketch() sketch { return sketch{wide: s.wide, strokes: s.Strokes, sample: s} }

func (s *digitSample) label() string {
	if s.Fools {
		return s.Name + ", which fools it"
	}
	return s.Name
}
