package web

import (
	"strconv"

	"github.com/vugu/vugu"
)

// Choice is a row of buttons of which one is pressed.
type Choice struct {
	ID, Label string
	Options   []string
	Value     *string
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
	at        int
	format    func(float64) string
}

func newSlider(id, label string, stops []float64, start float64, format func(float64) string) *Slider {
	s := &Slider{id: id, label: label, stops: stops, format: format}
	for s.value() < start {
		s.at++
	}
	return s
}

func (c *Slider) value() float64 { return c.stops[c.at] }

func (c *Slider) shown() string { return c.format(c.value()) }

func (c *Slider) slide(event vugu.DOMEvent) {
	if at, err := strconv.Atoi(event.PropString("target", "value")); err == nil {
		c.at = min(max(at, 0), len(c.stops)-1)
	}
}
