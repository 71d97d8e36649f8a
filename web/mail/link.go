package mail

import (
	"errors"
	"slices"

	"bayeslab/models/spam"
	"bayeslab/web/store"
	"bayeslab/web/ui"
)

// Link implements ui.Linked. It names the model and a sample, and never holds the visitor's mail.
func (c *View) Link() ui.Link {
	link := ui.Link{}
	if c.model != store.LabModel { // which no other page has
		link.Set("model", c.model, spam.Names[0])
	}
	if c.Box.sample != nil {
		link["sample"] = c.Box.sample.name
	}
	return link
}

// Follow implements ui.Linked. It leaves the visitor's own text alone, or one press away.
func (c *View) Follow(link ui.Link) error {
	model, err := link.OneOf("model", spam.Names)
	if link["model"] != "" || c.model != store.LabModel {
		c.model = model
	}
	at := slices.IndexFunc(mailSamples, func(s *sample) bool { return s.name == link["sample"] })
	switch {
	case at >= 0 && mailSamples[at] != c.Box.sample:
		c.Box.pick(mailSamples[at])
	case at < 0 && c.Box.sample != nil:
		c.Box.clear()
	}
	if at < 0 && link["sample"] != "" {
		return errors.Join(err, link.Wrong("sample"))
	}
	return err
}
