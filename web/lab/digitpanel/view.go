// Package digitpanel is the lab's bench for digits: it counts MNIST or the visitor's own
// examples in the worker, and shows the model forming and how well it does.
package digitpanel

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"fmt"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// Browser is what this package asks of the outside.
type Browser interface {
	ui.Updater
	ui.Focuser
	ui.Worker
	Download(name string, content []byte)
	// SavePicture downloads, as a picture, the SVG element that selector finds.
	SavePicture(name, selector string)
	// Hand gives a view of the app something to show, and brings that view into sight.
	Hand(view, kind string, data []byte)
	// KeepData adds the lab's data files whose names start with prefix to the offline copy.
	KeepData(prefix string)
}

// View is the settings, the stage, and what is known of the model on it.
type View struct {
	browser   Browser
	settings  Settings
	stage     Stage
	inspector Inspector
	confusion Confusion

	set     *dataSet
	mnist   *dataSet
	started bool            // Train has been pressed, so each change of settings trains again
	asked   digitlab.Recipe // what the latest run was made from
	stop    func()          // ends the work in hand
	current *run            // the latest run, which may be unfinished
	shown   *run            // the latest that has a result
	runs    []*run          // finished ones, the oldest first
	problem string
	own     ownFiles
}

// dataSet is what the page knows of examples that the worker holds.
type dataSet struct {
	name           string
	own            bool
	training, test int
	counted        map[digit.Measures]int // how far the worker has counted
}

// New returns the bench with the textbook's settings.
func New(browser Browser) *View {
	c := &View{browser: browser, stop: func() {}}
	c.mnist = &dataSet{name: "MNIST", training: digitlab.MNISTTraining, test: digitlab.MNISTTest, counted: map[digit.Measures]int{}}
	c.set, c.settings = c.mnist, newSettings(c.mnist.training)
	c.inspector = newInspector(&c.stage)
	c.stage.inspector, c.confusion.view = &c.inspector, c
	return c
}

// Compute trains again if the settings have changed. Vugu calls it before each build.
func (c *View) Compute() {
	if c.started && c.settings.recipe() != c.asked {
		c.begin(&run{set: c.set, recipe: c.settings.recipe()}, false)
	}
}

// train counts the examples from the first, whatever has been counted before.
func (c *View) train() {
	c.started = true
	c.begin(&run{set: c.set, recipe: c.settings.recipe()}, true)
}

// use changes the examples, and trains on all of them.
func (c *View) use(set *dataSet) {
	c.set = set
	c.settings.resize(set.training)
	c.train()
}

// Link implements ui.Linked. The visitor's own examples stay out of it.
func (c *View) Link() ui.Link {
	link := c.settings.link()
	if c.set.own {
		delete(link, "size")
	} else if c.started {
		link["train"] = "yes"
	}
	return link
}

// Follow implements ui.Linked.
func (c *View) Follow(link ui.Link) error {
	err := c.settings.follow(link)
	if link["train"] == "yes" && !c.started {
		c.train()
	}
	return err
}

func (c *View) busy() bool { return c.current != c.shown && c.problem == "" }

// figure is a number for #lab-result's attributes, which are empty unless they describe the settings shown.
func (c *View) figure(of func(*run) int) any {
	if c.shown == nil || c.current != c.shown {
		return ""
	}
	return of(c.shown)
}

func (c *View) accuracy() string {
	if c.shown == nil {
		return ""
	}
	return c.shown.accuracy()
}

func (c *View) summary() string {
	r := c.shown
	switch {
	case c.busy():
		return say.Text("lab:counting")
	case r == nil:
		return say.Text("lab:invitation", int(c.settings.size.Value()), c.set.test)
	}
	sentences := []string{say.Text("lab:right", r.correct(), r.total()), say.Text("lab:learned-from", r.trained())}
	if r.fileName != "" {
		sentences[1] = say.Text("lab:from-file", r.fileName)
	}
	if n := r.unanswered(); n > 0 && r.recipe.Smoothing == 0 && r.trained() > 0 {
		sentences = append(sentences, say.Text("lab:unanswered", n))
	}
	return say.Sentences(sentences...)
}

func share(part, whole int) string {
	return fmt.Sprintf("%.2f%%", 100*float64(part)/float64(max(whole, 1)))
}

func (c *View) draw() {
	if c.shown != nil {
		c.browser.Hand("digits", "model", c.shown.file)
	}
}

func (c *View) saveModel() {
	if c.shown != nil {
		c.browser.Download("digits.blob", c.shown.file)
	}
}
