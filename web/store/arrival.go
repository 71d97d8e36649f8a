package store

import "slices"

// Arrival follows the models that are no part of the first download. A view that asks for one too
// soon gets the default in its place, so that build of the page must not be shown.
type Arrival struct {
	Pending bool
	Missed  bool // one was asked for while they were pending
}

// Here reports whether the models have arrived, and notes that they are wanted.
func (a *Arrival) Here() bool {
	a.Missed = a.Missed || a.Pending
	return !a.Pending
}

func (a *Arrival) orDefault(name string, shipped []string) string {
	if slices.Index(shipped, name) > 0 && !a.Here() {
		return shipped[0]
	}
	return name
}
