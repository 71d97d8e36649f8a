package maillab

import (
	"errors"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/models/spam/experiment"
	"bayeslab/web/ui"
)

// Knobs are the controls of the rules. They start at Graham's.
type Knobs struct {
	id                                          string
	hamWeight, threshold, clues, unknown, least *ui.Slider
	choosing                                    string
	hasLeast                                    bool // otherwise every word that was seen is known
}

const (
	farthest = "farthest"
	highest  = "highest"
)

var waysOfChoosing = []string{farthest, highest}

func newKnobs(id string, hasLeast bool) *Knobs {
	slider := func(name string, start float64, format func(float64) string, stops ...float64) *ui.Slider {
		return ui.NewSlider(id+"-"+name, say.Text(say.Key("maillab:knob."+name)), stops, start, format)
	}
	graham := spam.GrahamsRules()
	return &Knobs{
		id: id, hasLeast: hasLeast, choosing: farthest,
		hamWeight: slider("ham", graham.HamWeight, func(x float64) string { return "× " + ui.Plain(x) }, 1, 1.25, 1.5, 1.75, 2, 3, 4),
		threshold: slider("threshold", graham.Threshold, ui.ExactPercent, experiment.Thresholds...),
		clues:     slider("clues", float64(graham.Clues), ui.Plain, 1, 2, 3, 5, 10, 15, 20, 30, 50, spam.MostClues),
		unknown:   slider("unknown", graham.UnknownP, ui.Plain, .1, .2, .3, .4, .5, .6, .7, .8, .9),
		least:     slider("least", float64(graham.LeastCount), ui.Plain, 1, 2, 3, 5, 10, 20),
	}
}

// rules always cut Chinese, which changes nothing in other mail.
func (c *Knobs) rules() spam.Rules {
	rules := spam.Rules{
		Clues: int(c.clues.Value()), Highest: c.choosing == highest, Threshold: c.threshold.Value(),
		UnknownP: c.unknown.Value(), HamWeight: c.hamWeight.Value(), LeastCount: 1, Chinese: true,
	}
	if c.hasLeast {
		rules.LeastCount = int(c.least.Value())
	}
	return rules
}

func (c *Knobs) named() map[string]*ui.Slider {
	return map[string]*ui.Slider{"ham": c.hamWeight, "threshold": c.threshold, "clues": c.clues, "unknown": c.unknown, "least": c.least}
}

func (c *Knobs) link() ui.Link {
	link := ui.Link{}
	link.Set("choose", c.choosing, farthest)
	for name, slider := range c.named() {
		slider.AddTo(link, name)
	}
	return link
}

func (c *Knobs) follow(link ui.Link) (err error) {
	c.choosing, err = link.OneOf("choose", waysOfChoosing)
	for name, slider := range c.named() {
		err = errors.Join(err, slider.Follow(link, name))
	}
	return err
}

func (c *Knobs) reset() { _ = c.follow(nil) } // an empty link has nothing wrong with it

// command writes the command that trains with these rules. A line never breaks inside a flag.
func command(rules spam.Rules) (html vugu.HTML) {
	flags := []string{
		"-chinese", "-ham-weight " + ui.Plain(rules.HamWeight), "-threshold " + ui.Plain(rules.Threshold),
		"-clues " + strconv.Itoa(rules.Clues), "-unknown " + ui.Plain(rules.UnknownP), "-least-count " + strconv.Itoa(rules.LeastCount),
	}
	if rules.Highest {
		flags = append(flags, "-highest")
	}
	for _, flag := range append(flags, "-o mine.blob") {
		html += ui.Markup(" <span>%s</span>", flag)
	}
	return "tools train mail" + html + " FOLDER"
}

// captions words each option of a Choice with the entry that has this start.
func captions(family say.Key) func(string) string {
	return func(option string) string { return say.Text(family + say.Key(option)) }
}
