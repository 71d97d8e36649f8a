package profile

import (
	"slices"

	"bayeslab/models/spam"
)

// experience is the spam.Experience of some batches: for each label, how many
// messages were taught and how many of them hold each token.
type experience struct {
	messages [spam.Spam + 1]int
	tallies  [spam.Spam + 1][]*tally // summed
}

func (e *experience) Messages() spam.Count {
	return spam.Count{Spam: uint32(e.messages[spam.Spam]), Ham: uint32(e.messages[spam.Ham])}
}

func (e *experience) Count(key spam.Key) (count spam.Count) {
	for _, t := range e.tallies[spam.Spam] {
		count.Spam += uint32(t.count(hashOf(key)))
	}
	for _, t := range e.tallies[spam.Ham] {
		count.Ham += uint32(t.count(hashOf(key)))
	}
	return count
}

// teach returns base with e added, or base itself if e is empty.
func (e *experience) teach(base *spam.Model) *spam.Model {
	if e.Messages() == (spam.Count{}) {
		return base
	}
	return base.Taught(e)
}

// holders remembers, for each message, one of the batches that hold it.
type holders struct {
	batches []*batch
	numbers *tally // a batch's index plus 1
}

func newHolders(batches []*batch) holders {
	messages := 0
	for _, b := range batches {
		messages += b.size()
	}
	return holders{batches, newTally(messages)}
}

// of returns the message's batch, or nil.
func (h holders) of(id hash) *batch {
	if number := h.numbers.count(id); number > 0 {
		return h.batches[number-1]
	}
	return nil
}

func (h holders) set(id hash, index int) { h.numbers.add(id, index+1-h.numbers.count(id)) }

// recall sums batches, counting each message once, in the latest that holds it.
func recall(batches []*batch) *experience {
	var e experience
	var room [spam.Spam + 1]int
	for _, b := range batches {
		room[b.label] += b.tokens + b.size()
	}
	for _, label := range []spam.Label{spam.Ham, spam.Spam} {
		e.tallies[label] = []*tally{newTally(room[label])}
	}

	next := newHolders(batches) // the nearest later batch that holds each message
	for i, b := range slices.Backward(batches) {
		total, standing := e.tallies[b.label][0], 0
		overruled := map[*batch]int{}
		for id, ownKey := range b.messages() {
			if later := next.of(id); later != nil {
				overruled[later]++
			} else {
				standing++
				total.add(ownKey, 1)
			}
			next.set(id, i)
		}
		e.messages[b.label] += standing
		if standing == b.size() {
			b.addCountsTo(total, 1)
		} else if standing > 0 {
			b.addRemainderTo(total, standing, overruled)
		}
	}
	return &e
}

// addRemainderTo adds the counts of the messages that still stand in b, given
// how many of its messages each later batch overruled.
//
// A later batch made only of b's messages, as every relabelling is, says exactly
// what to take away. Two mailboxes that were learned apart and then merged may
// overlap only in part; the shared messages' own counts are not known, so b's are
// scaled down by their share.
func (b *batch) addRemainderTo(total *tally, standing int, overruled map[*batch]int) {
	rest, counted := newTally(b.tokens), b.size()
	b.addCountsTo(rest, 1)
	for later, shared := range overruled {
		if shared == later.size() {
			later.addCountsTo(rest, -1)
			counted -= shared
		}
	}
	for token, count := range rest.all() {
		total.add(token, (count*standing+counted/2)/counted)
	}
}
