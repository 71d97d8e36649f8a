// Package learn is the Learn view: a tutorial on naive Bayes, shown a step at a time.
package learn

//go:generate go tool vugugen -skip-go-mod -skip-main -s

import (
	"errors"
	"slices"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// View is the tutorial. Its prose is in the catalogues, and steps.go lists its steps.
type View struct {
	browser ui.Focuser
	steps   []*step
	at      int
}

// step is one idea, with its picture.
type step struct {
	name string
	figure
	exercise *Exercise // may be nil
	lab      string    // a link to where the idea can be tried, or ""
}

// figure is a picture that follows its controls.
type figure struct {
	picture func() vugu.HTML
	sliders []slider
	extra   vugu.Builder // stands above the picture, if it is not nil
}

// slider has a name in the page's address.
type slider struct {
	name string
	*ui.Slider
}

// New returns the tutorial, which ends with the results in reportFile.
func New(browser ui.Focuser, reportFile string) *View {
	return &View{browser: browser, steps: newSteps(readReport(reportFile))}
}

func (c *View) step() *step { return c.steps[c.at] }

func (s *step) title() string { return say.Text(say.Key("learn:title." + s.name)) }

func (s *step) prose() vugu.HTML { return ui.HTML(say.Key("learn:prose." + s.name)) }

func (s *step) invitation() string {
	if s.lab == "" {
		return ""
	}
	return say.Text(say.Key("learn:lab." + s.name))
}

func (s *step) address() string { return "#learn?" + ui.Link{"step": s.name}.String() }

// beside returns the step that is so many from this one, or the nearest to it.
func (c *View) beside(offset int) *step { return c.steps[max(0, min(c.at+offset, len(c.steps)-1))] }

func (c *View) isCurrent(i int) string {
	if i == c.at {
		return "step"
	}
	return "false"
}

// arrive follows a click on a step's link. On a phone its heading would otherwise be out of sight.
func (c *View) arrive() { c.browser.Focus("step-title") }

// Link implements ui.Linked.
func (c *View) Link() ui.Link {
	link := ui.Link{}
	link.Set("step", c.step().name, c.steps[0].name)
	for _, s := range c.step().sliders {
		s.AddTo(link, s.name)
	}
	return link
}

// Follow implements ui.Linked.
func (c *View) Follow(link ui.Link) error {
	var names []string
	for _, s := range c.steps {
		names = append(names, s.name)
	}
	name, err := link.OneOf("step", names)
	c.at = slices.Index(names, name)
	for _, s := range c.step().sliders {
		err = errors.Join(err, s.Follow(link, s.name))
	}
	return err
}
