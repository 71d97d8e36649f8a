package profile

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

// MaxImport is the most messages that one Import learns.
const MaxImport = 3_000_000

// ErrTooMany is the error for a message past MaxImport.
var ErrTooMany = say.Error("lessons:too-many", MaxImport)

// Import counts a mailbox, message by message, in bounded memory. It changes no
// profile, so to cancel it is just to drop it.
//
//	box := p.NewImport(base)
//	for ... { err := box.Add(msg, label) }
//	report, err := p.Accept(box.Close(), now)
type Import struct {
	base     *spam.Model
	batches  []*batch  // of the profile, when the import began
	earlier  *register // their messages
	seen     *register // the import's own
	groups   []group
	heldBack heldBack
	digest   digest
	result   Result
}

// group keeps apart the messages that overrule one earlier batch, so that their
// counts can be taken out of it exactly.
type group struct {
	*openBatch
	overrules *batch
}

// NewImport starts to learn a mailbox. Its Report measures base, as taught.
func (p *Profile) NewImport(base *spam.Model) *Import {
	batches := p.batches()
	return &Import{
		base: base, batches: batches, earlier: newRegister(batches, nil), seen: newRegister(nil, nil),
		heldBack: heldBack{oneIn: firstHeldBackShare}, result: Result{reliesOn: map[LessonID]bool{}},
	}
}

// Add counts one message, or skips it for a reason that the Report gives.
func (i *Import) Add(msg *email.Message, label spam.Label) error {
	report := &i.result.report
	if report.Learned() == MaxImport {
		return ErrTooMany
	}
	if label != spam.Spam && label != spam.Ham {
		return errNoLabel
	}
	own := msg.Own()
	if msg.Note != "" || !hasWords(own) {
		report.Unreadable++
		return nil
	}

	id := identify(msg)
	if first := i.seen.find(id); first != nil {
		if first.batch.label == label {
			report.Repeated++
		} else {
			report.Conflicting++
		}
		return nil
	}
	var holder *batch
	if taught := i.earlier.find(id); taught != nil {
		holder = taught.batch
		i.result.reliesOn[holder.lesson] = true
		if holder.label == label {
			i.seen.enter(id, holder)
			report.Known++
			return nil
		}
		report.Relabelled++
	}

	into := i.batchFor(label, holder)
	if i.seen.enter(id, &into.batch); label == spam.Spam {
		report.Spam++
	} else {
		report.Ham++
	}
	// A message that the profile knows would be judged by its old lesson, and measure nothing.
	if holder != nil || !i.heldBack.take(sample{msg, label, id}) {
		into.learn(id, i.digest.read(own))
	}
	i.learn(i.heldBack.overflow())
	return nil
}

func (i *Import) learn(samples []sample) {
	for _, s := range samples {
		i.batchFor(s.label, nil).learn(s.id, i.digest.read(s.msg.Own()))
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

// Close measures the import on the messages that it held back, and then learns those too.
func (i *Import) Close() *Result {
	if len(i.heldBack.samples) > 0 {
		known := recall(i.batches)
		i.result.report.Before = i.heldBack.score(known.teach(i.base))
		for _, g := range i.groups {
			known.addOpen(g.openBatch)
		}
		i.result.report.After = i.heldBack.score(known.teach(i.base))
		i.learn(i.heldBack.samples)
		i.heldBack.samples = nil
	}
	result := i.result
	for _, g := range i.groups {
		result.batches = append(result.batches, g.close())
	}
	return &result
}
