package cli

import "errors"

// unlabelled counts the inputs that were passed over for want of a label.
type unlabelled struct {
	count int
	first place
}

func (u *unlabelled) add(at place) {
	if u.count++; u.count == 1 {
		u.first = at
	}
}

// report warns of what was passed over, and fails if that leaves nothing.
func (u *unlabelled) report(c *console, used int, noun, help string) error {
	if used == 0 {
		return errors.New("found no labelled " + noun + "s: " + help)
	}
	if u.count > 0 {
		c.warnf("Passed over %s with no label, starting with %v: %s.\n", counted(u.count, noun), u.first, help)
	}
	return nil
}
