package profile

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

const (
	firstHeldBackShare = 5 // one in five, halved whenever the limits below are passed
	maxHeldBack        = 256
	maxHeldBackBytes   = 3 << 20
	maxSampleBytes     = maxHeldBackBytes / 16
)

type sample struct {
	msg   *email.Message
	label spam.Label
	id    hash
	keys  []spam.Key
}

func (s sample) bytes() int {
	const linkBytes, keyBytes = 100, 8
	return len(s.msg.Subject) + len(s.msg.From) + len(s.msg.Text) + len(s.msg.Hidden) +
		linkBytes*len(s.msg.Links) + keyBytes*len(s.keys)
}

// heldBack is an even sample of a stream of messages. It chooses them by
// fingerprint, so neither their order nor chance affects it.
type heldBack struct {
	oneIn   hash
	samples []sample
	bytes   int
}

// take keeps s if it belongs in the sample, and reports whether it does.
func (h *heldBack) take(s sample) bool {
	if s.id%h.oneIn != 0 || s.bytes() > maxSampleBytes {
		return false
	}
	s.keys = slices.Clone(s.keys)
	h.samples, h.bytes = append(h.samples, s), h.bytes+s.bytes()
	return true
}

// overflow halves the sample if it has grown too large, and returns what it let go.
func (h *heldBack) overflow() (released []sample) {
	if len(h.samples) <= maxHeldBack && h.bytes <= maxHeldBackBytes {
		return nil
	}
	samples := h.samples
	*h = heldBack{oneIn: 2 * h.oneIn}
	for _, s := range samples {
		if !h.take(s) {
			released = append(released, s)
		}
	}
	return released
}

// Mistakes counts wrong verdicts. Unsure counts as not flagged.
type Mistakes struct{ HamFlagged, SpamMissed int }

// Total returns the mistakes of both kinds.
func (m Mistakes) Total() int { return m.HamFlagged + m.SpamMissed }

func mistakesOf(model *spam.Model, samples []sample) (m Mistakes) {
	for _, s := range samples {
		switch isFlagged := model.Judge(s.msg).Label == spam.Spam; {
		case isFlagged && s.label == spam.Ham:
			m.HamFlagged++
		case !isFlagged && s.label == spam.Spam:
			m.SpamMissed++
		}
	}
	return m
}
