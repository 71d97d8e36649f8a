package ui

import (
	"slices"
	"strconv"

	"github.com/vugu/vugu"
)

// Choice is a row of buttons of which one is pressed.
type Choice struct {
	ID, Label string
	Options   []string
	Value     *string
	Names     map[string]string          // optional: what a visitor would call an option, shown beside its identifier
	Captions  func(option string) string // optional: what to show in place of the identifier
}

func (c *Choice) caption(option string) vugu.HTML {
	if name, named := c.Names[option]; named {
		return Markup("<span>%s</span> <code>%s</code>", name, option)
	}
	if c.Captions != nil {
		option = c.Captions(option)
	}
	return Markup("%s", option)
}

// FileButton asks for files, which reach the view through Page.Open.
type FileButton struct {
	ID, Label, Accept string
	Multiple, Folder  bool
}

// Slider picks a number from a fixed series, which need not be evenly spaced.
type Slider struct {
	id, label string
	stops     []float64
	at, start int
	format    func(float64) string
}

// NewSlider returns a slider at the first stop that reaches start.
func NewSlider(id, label string, stops []float64, start float64, format func(float64) string) *Slider {
	s := &Slider{id: id, label: label, stops: stops, format: format}
	for s.Value() < start {
		s.at++
	}
	s.start = s.at
	return s
}

// Value returns the number that is picked.
func (c *Slider) Value() float64 { return c.stops[c.at] }

// Set picks value, and reports whether the slider has such a stop.
func (c *Slider) Set(value float64) bool {
	at := slices.Index(c.stops, value)
	if at >= 0 {
		c.at = at
	}
	return at >= 0
}

// Shown returns that number as the slider writes it.
func (c *Slider) Shown() string { return c.format(c.Value()) }

// AddTo puts the slider's number in link under name, if it has been moved.
func (c *Slider) AddTo(link Link, name string) {
	if c.at != c.start {
		link[name] = strconv.FormatFloat(c.Value(), 'f', -1, 64)
	}
}

// Follow takes the slider's number from link, or else goes back to its start.
func (c *Slider) Follow(link Link, name string) error {
	c.at = c.start
	if text, given := link[name]; given {
		if value, err := strconv.ParseFloat(text, 64); err != nil || !c.Set(value) {
			return link.Wrong(name)
		}
	}
	return nil
}

func (c *Slider) slide(event vugu.DOMEvent) {
	if at, err := strconv.Atoi(event.PropString("target", "value")); err == nil {
		c.at = min(max(at, 0), len(c.stops)-1)
	}
}
