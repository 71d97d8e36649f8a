package digits

import (
	"strconv"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/percent"
	"bayeslab/models/say"
)

// Answer is the number that was read. Its digits can be pressed.
type Answer struct {
	view   *View
	copied string // the text that was last put on the clipboard
}

func (c *Answer) text() string { return c.view.reading.Text }

func (c *Answer) several() bool { return len(c.view.reading.Digits) > 1 }

// asOneDigit is what all the ink reads as when it is taken for one digit, or "" for a blank.
func (c *Answer) asOneDigit() string {
	if whole := &c.view.reading.Whole; !whole.Blank {
		return strconv.Itoa(whole.Digit)
	}
	return ""
}

// size picks the way in which the answer is fitted into its room.
func (c *Answer) size() string {
	switch n := len(c.text()); {
	case n <= 1:
		return "one"
	case n <= 16:
		return "line"
	}
	return "lines"
}

// character is one character of the answer: a digit, or a point, comma, dash or break between digits.
type character struct {
	shown string
	index int // among the reading's digits, or none
}

func (c *Answer) characters() (characters []character) {
	for _, mark := range []byte(c.text()) {
		characters = append(characters, character{strings.ReplaceAll(string(mark), "\n", "↵"), none})
	}
	for i, d := range c.view.reading.Digits {
		characters[d.At].index = i
	}
	if len(characters) == 1 && !c.view.reading.Sure {
		characters[0].shown = "?"
	}
	return characters
}

func (c *Answer) headline() string {
	s := &c.view.subject
	switch {
	case s.blank():
		return say.Text("digits:no-answer")
	case !c.view.reading.Sure:
		return say.Text("digits:not-sure")
	case c.several():
		return say.Text("digits:this-likely", s.winner(), percent.Probability(s.verdict.P[s.winner()]))
	}
	return say.Text("digits:likely", percent.Probability(s.verdict.P[s.winner()]))
}

// trouble says why there is no answer, or no sure one.
func (c *Answer) trouble() string {
	s, reading := &c.view.subject, &c.view.reading
	switch {
	case s.blank() && c.view.sketch.photo != nil:
		return say.Text("digits:no-ink")
	case c.view.Blank():
		return say.Text("digits:blank")
	case !reading.Sure && len(reading.Text) == 1:
		return say.Sentences(reading.Doubt.String(), say.Text("digits:nearest", s.winner()))
	case !reading.Sure:
		return reading.Doubt.String()
	}
	return ""
}

func (c *Answer) runnerUp() string {
	v := c.view.subject.verdict
	return say.Text("digits:runner-up", v.RunnerUp(), percent.Probability(v.P[v.RunnerUp()]))
}

func (c *Answer) copyLabel() string {
	if c.copied == c.text() && c.copied != "" {
		return say.Text("digits:copied")
	}
	return say.Text("digits:copy")
}

func (c *Answer) copy() {
	text, view := c.text(), c.view
	if text == "" {
		return
	}
	go func() {
		err := view.browser.Copy(text)
		view.browser.Update(func() {
			if err != nil {
				view.problem = say.Text("digits:not-copied", text)
				return
			}
			c.copied = text
		})
	}()
}

func (c *View) correction() string {
	if len(c.reading.Digits) > 1 {
		return say.Text("digits:wrong-one", c.subject.winner())
	}
	return say.Text("digits:wrong")
}

// teach corrects the digit that is being explained, by a lesson.
func (c *View) teach(d int) {
	if c.subject.blank() {
		c.problem = say.Text("digits:draw-first")
		return
	}
	c.chosen = c.subject.index // it stays the subject once it is no longer in doubt
	c.receipt = c.store.TeachDigit(digit.Lesson{Digit: d, Grid: c.reading.Digits[c.chosen].Grid})
}
