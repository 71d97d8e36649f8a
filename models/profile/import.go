package profile

import (
	"fmt"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// MaxImport is the most messages that one Import learns.
const MaxImport = 3_000_000

// ErrTooMany is the error for a message past MaxImport.
var ErrTooMany = fmt.Errorf("at most %d messages are learned at a time; split the mailbox", MaxImport)

// Import counts a mailbox, message by message, in bounded memory. It changes no
// profile until [Profile.Finish], so to cancel it is just to drop it.
type Import struct {
	base     *spam.Model
	earlier  holders // the latest batch that held each message when the import began
	seen     *tally
	groups   []group
	heldBack heldBack
	keys     []spam.Key
	report   Report
}

// group keeps apart the messages that overrule one earlier batch, so that their
// counts can be taken out of it exactly.
type group struct {
	*openBatch
	overrules *batch
}

// Report tells what came of an import.
type Report struct {
	Spam, Ham  int // messages learned
	Relabelled int // of those, the ones that had the other label
	Known      int // skipped, as already learned or repeated
	Unreadable int // skipped, as having no text
	Unlabelled int // skipped, as neither spam nor ham

	// Some messages are held back, and judged before and after the rest is
	// learned. Then they are learned too.
	HeldBack      int
	Before, After Mistakes
}

// Learned returns how many messages were learned.
func (r Report) Learned() int { return r.Spam + r.Ham }

// Skipped returns how many messages were not.
func (r Report) Skipped() int { return r.Known + r.Unreadable + r.Unlabelled }

// NewImport starts to learn a mailbox. Its Report measures base, as taught.
func (p *Profile) NewImport(base *spam.Model) *Import {
	earlier := newHolders(p.batches())
	for i, b := range earlier.batches {
		for id := range b.messages() {
			earlier.set(id, i)
		}
	}
	return &Import{base: base, earlier: earlier, seen: newTally(1024), heldBack: heldBack{oneIn: firstHeldBackShare}}
}

// Add counts one message, or skips it for a reason that the Report gives.
func (i *Import) Add(msg *email.Message, label spam.Label) error {
	if i.report.Learned() == MaxImport {
		return ErrTooMany
	}
	if label != spam.Spam && label != spam.Ham {
		i.report.Unlabelled++
		return nil
	}
	id := fingerprint(msg)
	holder := i.earlier.of(id)
	if i.seen.count(id) > 0 || holder != nil && holder.label == label {
		i.report.Known++
		return nil
	}
	if i.keys = spam.Keys(i.keys[:0], msg); msg.Note != "" || len(i.keys) == 0 {
		i.report.Unreadable++
		return nil
	}
	i.seen.add(id, 1)
	if label == spam.Spam {
		i.report.Spam++
	} else {
		i.report.Ham++
	}

	if holder != nil {
		i.report.Relabelled++
	}
	if holder != nil || !i.heldBack.take(sample{msg, label, id, i.keys}) {
		i.batchFor(label, holder).learn(id, i.keys)
	}
	i.learn(i.heldBack.overflow())
	return nil
}

func (i *Import) learn(samples []sample) {
	for _, s := range samples {
		i.batchFor(s.label, nil).learn(s.id, s.keys)
	}
}

func (i *Import) batchFor(label spam.Label, overrules *batch) *openBatch {
	if overrules != nil && overrules.size() == 1 {
		overrules = nil // it is overruled whole, with nothing to subtract
	}
	at := slices.IndexFunc(i.groups, func(g group) bool { return g.label == label && g.overrules == overrules })
	if at < 0 {
		at, i.groups = len(i.groups), append(i.groups, group{newOpenBatch(label), overrules})
	}
	return i.groups[at].openBatch
}

// Finish adds the import to p as one lesson, unless it learned nothing. p may
// have changed since NewImport. If saving p fails, Finish may be called again.
func (p *Profile) Finish(i *Import, when int64) (Report, error) {
	if samples := i.heldBack.samples; len(samples) > 0 {
		known := recall(p.batches())
		i.report.HeldBack = len(samples)
		i.report.Before = mistakesOf(known.teach(i.base), samples)
		for _, g := range i.groups {
			known.messages[g.label] += len(g.members) / memberSize
			known.tallies[g.label] = append(known.tallies[g.label], g.tally)
		}
		i.report.After = mistakesOf(known.teach(i.base), samples)
		i.learn(samples)
		i.heldBack.samples = nil
	}
	if i.report.Learned() == 0 {
		return i.report, nil
	}
	mailbox := lesson{Lesson: Lesson{Kind: Mailbox, When: when}}
	for _, g := range i.groups {
		mailbox.batches = append(mailbox.batches, g.close())
	}
	return i.report, p.add(mailbox)
}
