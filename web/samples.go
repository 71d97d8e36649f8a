package web

import (
	"embed"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/ink"
)

// The samples are model-written, and no model was trained on them.
//
//go:embed samples
var sampleFiles embed.FS

// digitSample is a line of samples/digits.jsonl, which is an ordinary stroke file.
type digitSample struct {
	name    string
	fools   bool // the default model reads it as another digit
	drawing ink.Drawing
	picture vugu.HTML
}

var digitSamples = readDigitSamples()

func readDigitSamples() (samples []*digitSample) {
	point := func(pair any) ink.Point { return ink.Point{X: pair.([]any)[0].(float64), Y: pair.([]any)[1].(float64)} }
	for line := range strings.Lines(sampleText("digits.jsonl")) {
		fields := decodeObject(line)
		drawing := each(fields["strokes"], func(points any) ink.Stroke { return each(points, point) })
		samples = append(samples, &digitSample{fields["name"].(string), fields["fools"] == true, drawing, strokePicture(drawing)})
	}
	return samples
}

func (s *digitSample) sketch() sketch { return sketch{strokes: s.drawing, sample: s} }

func (s *digitSample) label() string {
	if s.fools {
		return s.name + ", which fools it"
	}
	return s.name
}

type mailSample struct{ name, about, text string }

var mailSamples = []*mailSample{
	{"Scam", "a fake renewal notice.", sampleText("scam.txt")},
	{"Receipt", "an ordinary receipt.", sampleText("receipt.txt")},
	{"Newsletter", "a newsletter that its reader asked for.", sampleText("newsletter.txt")},
	{"Chinese", "a fake warning of a full mailbox.", sampleText("chinese.txt")},
	{"One it gets wrong", "a fraud that it misses, because it is worded like office mail.", sampleText("missed.txt")},
}

func sampleText(name string) string { return string(must(sampleFiles.ReadFile("samples/" + name))) }
