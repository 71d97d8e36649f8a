package digits

import (
	"fmt"
	"strconv"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/percent"
	"bayeslab/web/ui"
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
		return "No answer"
	case !c.view.reading.Sure:
		return "Not sure"
	case c.several():
		return fmt.Sprintf("This %d is %s likely", s.winner(), percent.Probability(s.verdict.P[s.winner()]))
	}
	return percent.Probability(s.verdict.P[s.winner()]) + " likely"
}

// trouble says why there is no answer, or no sure one.
func (c *Answer) trouble() string {
	s, reading := &c.view.subject, &c.view.reading
	switch {
	case s.blank() && c.view.sketch.photo != nil:
		return "It found no ink that stands out. Try cropping the picture."
	case c.view.Blank():
		return "The pad is blank."
	case !reading.Sure && len(reading.Text) == 1:
		return fmt.Sprintf("%s Nearest: %d.", ui.Sentence(reading.Doubt), s.winner())
	case !reading.Sure:
		return ui.Sentence(reading.Doubt)
	}
	return ""
}

func (c *Answer) runnerUp() string {
	v := c.view.subject.verdict
	return fmt.Sprintf("Next is %d, at %s.", v.RunnerUp(), percent.Probability(v.P[v.RunnerUp()]))
}

func (c *Answer) copyLabel() string {
	if c.copied == c.text() && c.copied != "" {
		return "Copied"
	}
	return "Copy"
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
				view.problem = "The browser would not let the page copy. The answer is " + text
				return
			}
			c.copied = text
		})
	}()
}

func (c *View) correction() string {
	if len(c.reading.Digits) > 1 {
		return fmt.Sprintf("Wrong? The marked %d was a…", c.subject.winner())
	}
	return "Wrong? That was a…"
}

// teach corrects the digit that is being explained, by a lesson.
func (c *View) teach(d int) {
	if c.subject.blank() {
		c.problem = "Draw a digit first."
		return
	}
	c.chosen = c.subject.index // it stays the subject once it is no longer in doubt
	c.receipt = c.store.TeachDigit(digit.Lesson{Digit: d, Grid: c.reading.Digits[c.chosen].Grid})
}
