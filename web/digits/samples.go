package digits

import (
	"github.com/vugu/vugu"

	"bayeslab/web/samples"
)

// digitSample is a sample drawing, ready to show.
type digitSample struct {
	samples.Drawing
	picture vugu.HTML
}

var digitSamples = func() (shown []*digitSample) {
	for _, sample := range samples.Drawings {
		shown = append(shown, &digitSample{sample, strokePicture(sample.Strokes)})
	}
	return shown
}()

func (s *digitSample) sketch() sketch { return sketch{strokes: s.Strokes, sample: s} }

func (s *digitSample) label() string {
	if s.Fools {
		return s.Name + ", which fools it"
	}
	return s.Name
}
