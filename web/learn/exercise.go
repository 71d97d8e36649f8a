package learn

import (
	"math"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
)

// Exercise asks for a probability, and checks it.
type Exercise struct {
	name   string
	answer float64
	typed  string
	result string // of the latest check: "right", "wrong", "unreadable", "shown", or "" while the visitor types
}

// tolerance lets an answer be rounded to two decimals.
const tolerance = 0.00501

func newExercise(name string, answer float64) *Exercise { return &Exercise{name: name, answer: answer} }

func (c *Exercise) edit(event vugu.DOMEvent) {
	c.typed, c.result = event.PropString("target", "value"), ""
}

func (c *Exercise) press(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" {
		c.check()
	}
}

func (c *Exercise) check() {
	switch p, ok := parseProbability(c.typed); {
	case !ok:
		c.result = "unreadable"
	case math.Abs(p-c.answer) <= tolerance:
		c.result = "right"
	default:
		c.result = "wrong"
	}
}

func (c *Exercise) feedback() string {
	working := say.Key("learn:working." + c.name)
	switch c.result {
	case "right":
		return say.Text("learn:right", working)
	case "wrong":
		return say.Text("learn:not-yet", say.Key("learn:hint."+c.name))
	case "unreadable":
		return say.Text("learn:unreadable")
	case "shown":
		return working.String()
	}
	return ""
}

// parseProbability reads 0.25, 0,25, 25%, 25 or 1/4, also in the wide characters of a Chinese keyboard.
func parseProbability(text string) (p float64, ok bool) {
	text = strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			r -= '！' - '!'
		}
		switch r {
		case ',', '。':
			return '.'
		case ' ', '\u00a0', '\u3000':
			return -1
		}
		return r
	}, text)
	text, isPercent := strings.CutSuffix(text, "%")
	above, below, isFraction := strings.Cut(text, "/")
	p, err := strconv.ParseFloat(above, 64)
	if isFraction && err == nil {
		var whole float64
		whole, err = strconv.ParseFloat(below, 64)
		p /= whole
	}
	if isPercent || !isFraction && p > 1 {
		p /= 100
	}
	return p, err == nil && 0 <= p && p <= 1
}
