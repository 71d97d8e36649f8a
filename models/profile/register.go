package profile

import (
	"bayeslab/models/pause"
	"bayeslab/models/spam"
)

// register finds the taught messages by their identities. Messages enter it oldest
// first, and each overrules the earlier form of itself, if there is one.
type register struct {
	entries []entry
	latest  *tally // for each body, the number of its latest entry
	// buried holds the numbers of the entries that are not the latest with their body.
	// There may be any number of those, as under "Sent from my phone".
	buried map[identity]int32
}

// entry is a message in a register. Entries are numbered from 1, and 0 is none.
type entry struct {
	identity
	batch       *batch
	previous    int32 // the entry before it with the same body
	overruledBy int32
}

// maxForms is how many of the messages with one body are tried for a partial match.
const maxForms = 64

// newRegister enters the messages of batches for which wanted is true, or all if it is nil.
func newRegister(batches []*batch, wanted func(identity) bool) *register {
	size := 0
	for _, b := range batches {
		if wanted == nil {
			size += b.size()
		}
	}
	r := &register{make([]entry, 0, size), newTally(size), map[identity]int32{}}
	for _, b := range batches {
		for i := range b.size() {
			pause.After(1)
			if id := b.member(i); wanted == nil || wanted(id) {
				r.enter(id, b)
			}
		}
	}
	return r
}

// find returns the entry that stands for a message, or nil. It is valid until the next enter.
func (r *register) find(id identity) *entry {
	number := int32(r.latest.count(id.body))
	if number == 0 {
		return nil
	}
	if exact := r.buried[id]; exact > 0 && r.entries[exact-1].overruledBy == 0 {
		return &r.entries[exact-1]
	}
	for tried := 0; number > 0 && tried < maxForms; tried++ {
		e := &r.entries[number-1]
		if e.overruledBy == 0 && e.matches(id) {
			return e
		}
		number = e.previous
	}
	return nil
}

func (r *register) enter(id identity, b *batch) {
	number, previous := len(r.entries)+1, r.latest.count(id.body)
	if previous > 0 {
		if earlier := r.find(id); earlier != nil {
			earlier.overruledBy = int32(number)
		}
		r.buried[r.entries[previous-1].identity] = int32(previous)
	}
	r.entries = append(r.entries, entry{identity: id, batch: b, previous: int32(previous)})
	r.latest.add(id.body, number-previous)
}

// overruler returns the batch whose message overruled e, or nil.
func (r *register) overruler(e *entry) *batch {
	if e.overruledBy == 0 {
		return nil
	}
	return r.entries[e.overruledBy-1].batch
}

// standing counts the messages that are not overruled.
func (r *register) standing() (count spam.Count) {
	for i := range r.entries {
		pause.After(1)
		if e := &r.entries[i]; e.overruledBy == 0 && e.batch.label == spam.Spam {
			count.Spam++
		} else if e.overruledBy == 0 {
			count.Ham++
		}
	}
	return count
}
