package digitpanel

import (
	"errors"
	"slices"
	"strconv"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// option is a setting with a few values, of which the first is the textbook's.
type option struct {
	name   string // in a link, and in the catalogue
	values []string
	value  string
}

func newOption(name string, values ...string) *option { return &option{name, values, values[0]} }

func (o *option) label() string { return say.Key("lab:setting." + o.name).String() }

func (o *option) caption(value string) string {
	if o.name == "levels" {
		return value
	}
	return say.Key("lab:value." + value).String()
}

func (o *option) choice() *ui.Choice {
	return &ui.Choice{ID: "lab-" + o.name, Label: o.label(), Options: o.values, Captions: o.caption, Value: &o.value}
}

// departs reports whether a setting of two values is off the textbook's.
func (o *option) departs() bool { return o.value != o.values[0] }

func (o *option) depart(departs bool) {
	if o.value = o.values[0]; departs {
		o.value = o.values[1]
	}
}

// Settings is the controls that make up a recipe.
type Settings struct {
	size, smoothing                    *ui.Slider
	levels, prior, straighten, measure *option
}

func newSettings(examples int) Settings {
	s := Settings{
		smoothing: ui.NewSlider("lab-smoothing", say.Text("lab:smoothing"), []float64{0, 0.001, 0.01, 0.1, 0.5, 1, 2, 10, 100, 1000}, 1, ui.Plain),
		levels:    newOption("levels", "8", "4", "2"), prior: newOption("prior", "counted", "equal"),
		straighten: newOption("straighten", "no", "yes"), measure: newOption("measure", "cells", "edges"),
	}
	s.resize(examples)
	return s
}

// resize makes the training size run up to examples, and stand there.
func (c *Settings) resize(examples int) {
	var stops []float64
	for _, n := range digitlab.Milestones(examples) {
		stops = append(stops, float64(n))
	}
	c.size = ui.NewSlider("lab-size", say.Text("lab:size"), stops, slices.Max(stops), whole)
}

func whole(n float64) string { return say.Thousands(int(n)) }

func (c *Settings) options() []*option { return []*option{c.levels, c.prior, c.straighten, c.measure} }

func (c *Settings) recipe() digitlab.Recipe {
	levels, _ := strconv.Atoi(c.levels.value)
	return digitlab.Recipe{
		Measures: digit.Measures{Straighten: c.straighten.departs(), Edges: c.measure.departs()},
		Settings: digit.Settings{Levels: levels, Smoothing: c.smoothing.Value(), EqualPriors: c.prior.departs()},
		Size:     int(c.size.Value()),
	}
}

func (c *Settings) set(r digitlab.Recipe) {
	c.size.Set(float64(r.Size))
	c.smoothing.Set(r.Smoothing)
	c.levels.value = strconv.Itoa(r.Levels)
	c.prior.depart(r.EqualPriors)
	c.straighten.depart(r.Straighten)
	c.measure.depart(r.Edges)
}

func (c *Settings) link() ui.Link {
	link := ui.Link{}
	c.size.AddTo(link, "size")
	c.smoothing.AddTo(link, "smoothing")
	for _, o := range c.options() {
		link.Set(o.name, o.value, o.values[0])
	}
	return link
}

func (c *Settings) follow(link ui.Link) error {
	problems := []error{c.size.Follow(link, "size"), c.smoothing.Follow(link, "smoothing")}
	for _, o := range c.options() {
		var err error
		o.value, err = link.OneOf(o.name, o.values)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// departures names what a recipe does otherwise than the textbook, apart from its size.
func departures(r digitlab.Recipe) string {
	var names []string
	add := func(departs bool, name string) {
		if departs {
			names = append(names, name)
		}
	}
	add(r.Levels != digitlab.Textbook.Levels, say.Text("lab:with-levels", r.Levels))
	add(r.Smoothing != digitlab.Textbook.Smoothing, say.Text("lab:with-smoothing", ui.Plain(r.Smoothing)))
	add(r.EqualPriors, say.Text("lab:with-equal-priors"))
	add(r.Straighten, say.Text("lab:with-straightening"))
	add(r.Edges, say.Text("lab:with-edges"))
	add(names == nil, say.Text("lab:textbook"))
	return say.List(names...)
}
