// Package digits is the Digits view: draw or photograph a number, read the answer, and see why.
package digits

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"bayeslab/models/digit"
	"bayeslab/models/number"
	"bayeslab/models/say"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	// OpenPicture waits until the browser knows a file as a picture.
	OpenPicture(file ui.File) (Picture, error)
	// Copy waits until text is on the clipboard.
	Copy(text string) error
}

// View is the pad, its answer, and the reasons for that answer.
type View struct {
	Crop       Crop
	Arithmetic Arithmetic
	answer     Answer
	why        Why
	gallery    Gallery
	browser    Browser
	store      *store.Store

	models []string // the shipped ones, and the lab's once it has handed one over
	model  string
	tray   string // the one of trays that a small screen shows

	sketch  sketch
	history []sketch
	pen     pen
	batch   []*photo // the pictures that were last given together

	changes  int           // counts what was asked of the pad, so that a slow picture cannot overwrite later work
	waiting  bool          // for a picture
	decoding chan struct{} // lets one picture be in memory at a time

	progress, problem string
	receipt           *store.Receipt
	canvasProblem     string

	cutter  number.Cutter
	reading number.Reading
	chosen  int  // the digit of the reading that the visitor pressed or corrected, or none
	pressed bool // its evidence is asked for on the pad
	subject subject
}

// none is the index of nothing.
const none = -1

// modelNames holds what a visitor would call each model.
func (c *View) modelNames() map[string]string {
	names := map[string]string{}
	for _, name := range c.models {
		names[name] = say.Key("digits:model." + name).String()
	}
	return names
}

// On a small screen, these groups of controls take turns beside the pad.
const (
	samplesTray = "samples"
	modelTray   = "model"
	correctTray = "correct"
)

var trays = []string{samplesTray, modelTray, correctTray}

func trayName(tray string) string { return say.Key("digits:tray." + tray).String() }

// New returns the view as a visitor first sees it.
func New(browser Browser, lessons *store.Store) *View {
	c := &View{browser: browser, store: lessons, models: digit.Names, model: digit.Names[0], tray: samplesTray, decoding: make(chan struct{}, 1)}
	c.Crop.view, c.answer.view = c, c
	c.why.subject, c.gallery.subject, c.Arithmetic.subject = &c.subject, &c.subject, &c.subject
	c.show(digitSamples[0].sketch())
	return c
}

// Compute reads the sketch. Vugu calls it before each build.
func (c *View) Compute() {
	model := c.store.DigitModel(c.model)
	c.reading = c.cut(model).Read(model)
	c.subject.follow(model, &c.reading, c.chosen, c.explains())
}

// explains reports whether the reasons are up to date. They follow the pen through
// one digit. In a number they wait until it lifts, so that the answer need not.
func (c *View) explains() bool { return !c.pen.drawing || len(c.reading.Digits) <= 1 }

func (c *View) cut(model *digit.Model) *number.Cut {
	if c.sketch.photo != nil {
		return c.sketch.photo.cut
	}
	c.cutter.PenDown = c.pen.drawing
	cut, err := c.cutter.Strokes(model, c.sketch.strokes)
	if err != nil {
		c.problem = ui.Sentence(err.Error())
	}
	return &cut
}

// choose shows the reasons for one digit of the answer, and offers to correct it.
// A second press takes them off the pad again.
func (c *View) choose(index int) {
	c.pressed = !c.pressed || index != c.chosen
	c.chosen, c.subject.picked, c.tray, c.receipt = index, none, correctTray, nil
}

// CanvasFailed says why the pad shows bare strokes, without its cells.
func (c *View) CanvasFailed(cause say.Key) { c.canvasProblem = cause.String() }
