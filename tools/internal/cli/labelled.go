package cli

import (
	"errors"
	"iter"
	"slices"

	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/tools/internal/digitdata"
)

const (
	digitLabelHelp = `put pictures in folders named 0 to 9, give each line of a stroke file a "label", or keep an IDX file's labels beside it`
	mailLabelHelp  = "put messages in folders named ham and spam, or use a Gmail export"
)

// labelledDigits returns the digits under paths that can be read and have a label.
func (c *console) labelledDigits(paths []string) ([]digitdata.Item, error) {
	var all []digitdata.Item
	var skipped unlabelled
	for items := range digitBatches(paths) {
		items = slices.DeleteFunc(items, func(item digitdata.Item) bool {
			if item.Err != nil {
				c.fail(place{File: item.Name}, item.Err)
			} else if item.Label == digitdata.NoLabel {
				skipped.add(place{File: item.Name})
			}
			return item.Err != nil || item.Label == digitdata.NoLabel
		})
		if all == nil {
			all = items // MNIST is too large to copy lightly
		} else {
			all = append(all, items...)
		}
	}
	return all, skipped.report(c, len(all), "digit", digitLabelHelp)
}

// eachLabelledMail calls use, in order, for the letters that were read and have a label.
func eachLabelledMail[T any](c *console, letters iter.Seq[*letter[T]], use func(*letter[T], spam.Label)) error {
	var skipped unlabelled
	used := 0
	for l := range letters {
		if l.Err != nil {
			c.fail(l.place(), l.Err)
		} else if label := profile.LabelFor(l.msg, l.Label); label == spam.Unsure {
			skipped.add(l.place())
		} else {
			use(l, label)
			used++
			c.progress("reading messages", used, 0)
		}
	}
	return skipped.report(c, used, "message", mailLabelHelp)
}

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
