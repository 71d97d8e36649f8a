package profile

import (
	"bayeslab/models/email"
	"bayeslab/models/pause"
	"bayeslab/models/profile/outline"
	"bayeslab/models/spam"
)

// experience is the spam.Experience of some batches: the messages that stand in
// them, and for each label how many of those hold each token.
type experience struct {
	register *register
	outlines []outline.Lesson // oldest first
	labels   []spam.Label     // of the outlines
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

// Precedent returns the lesson about msg itself or, failing that, about the
// message of which it is the closest copy.
func (e *experience) Precedent(msg *email.Message) spam.Precedent {
	if taught := e.register.find(identify(msg)); taught != nil {
		return spam.Precedent{Label: taught.batch.label, IsSame: true}
	}
	own := msg.Own()
	match, found := outline.NewSuspect(own).Closest(e.outlines)
	if !found {
		return spam.Precedent{}
	}
	return spam.Precedent{Label: e.labels[match.Index], Added: own.Text[match.Added.Start:match.Added.End], HasNewSite: match.HasNewSite}
}

func (e *experience) addOutline(o *outline.Outline, label spam.Label) {
	e.outlines, e.labels = append(e.outlines, outline.NewLesson(o)), append(e.labels, label)
}

// teach returns base with e added, or base itself if e is empty.
func (e *experience) teach(base *spam.Model) *spam.Model {
	if e.Messages() == (spam.Count{}) {
		return base
	}
	return base.Taught(e)
}

// recall sums batches, counting each message once, in the latest that holds it.
func recall(batches []*batch) *experience {
	e := &experience{register: newRegister(batches, nil)}
	var room [spam.Spam + 1]int
	for _, b := range batches {
		room[b.label] += b.tokens
	}
	for _, label := range []spam.Label{spam.Ham, spam.Spam} {
		e.tallies[label] = []*tally{newTally(room[label])}
	}
	entries := e.register.entries
	for _, b := range batches {
		e.addStanding(b, entries[:b.size()])
		entries = entries[b.size():]
	}
	return e
}

// addStanding adds those of b's members that no later lesson has overruled.
func (e *experience) addStanding(b *batch, members []entry) {
	outlines, standing, overruled := b.lastOutlines(), 0, map[*batch]int{}
	for i := range members {
		pause.After(1)
		if later := e.register.overruler(&members[i]); later != nil {
			overruled[later]++
			continue
		}
		standing++
		if at := i - (len(members) - len(outlines)); at >= 0 {
			e.addOutline(&outlines[at], b.label)
		}
	}
	e.messages[b.label] += standing
	if total := e.tallies[b.label][0]; standing == b.size() {
		b.addCountsTo(total, 1)
	} else if standing > 0 {
		b.addRemainderTo(total, standing, overruled)
	}
}

// addOpen adds a batch that is still being counted, and overrules nothing.
func (e *experience) addOpen(b *openBatch) {
	e.messages[b.label] += b.size()
	e.tallies[b.label] = append(e.tallies[b.label], b.tally)
	for i := range b.outlines {
		e.addOutline(&b.outlines[i], b.label)
	}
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
