// Package maillab is the lab's mail half: a blackboard on which Graham's filter
// can be checked by hand, and trials of its rules on a larger set.
package maillab

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"errors"

	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	ui.Worker
	Download(name string, content []byte)
	// SavePicture downloads, as a picture, the SVG element that selector finds.
	SavePicture(name, selector string)
	// Hand gives a view of the app something to show, and brings that view into sight.
	Hand(view, kind string, data []byte)
}

// View shows one of the two parts.
type View struct {
	part  string
	board *Blackboard
	trial *Trial
}

const (
	boardPart = "board"
	trialPart = "trial"
)

var parts = []string{boardPart, trialPart}

// New returns the view with its blackboard in sight. Nothing is fetched until the other part is.
func New(browser Browser) *View {
	return &View{part: boardPart, board: newBlackboard(), trial: newTrial(browser)}
}

// Link implements ui.Linked. It holds settings, and never a message.
func (c *View) Link() ui.Link {
	if c.part == boardPart {
		return c.board.knobs.link()
	}
	link := c.trial.link()
	link["part"] = trialPart
	return link
}

// Follow implements ui.Linked.
func (c *View) Follow(link ui.Link) (err error) {
	if c.part, err = link.OneOf("part", parts); c.part == boardPart {
		return errors.Join(err, c.board.knobs.follow(link))
	}
	return c.trial.follow(link)
}

// Open takes files that were dropped, or chosen with one of the view's buttons.
func (c *View) Open(files []ui.File, button string) {
	c.part = trialPart
	c.trial.open(files, button)
}
