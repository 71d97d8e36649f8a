package profile

import (
	"bayeslab/models/email"
	"bayeslab/models/score"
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
	id    identity
}

func (s sample) bytes() int {
	const linkBytes = 200
	return len(s.msg.Subject) + len(s.msg.From) + len(s.msg.Text) + len(s.msg.Hidden) + linkBytes*len(s.msg.Links)
}

// heldBack is an even sample of a stream of messages. It chooses them by
// their bodies' hashes, so neither their order nor chance affects it.
type heldBack struct {
	oneIn   hash
	samples []sample
	bytes   int
}

// take keeps s if it belongs in the sample, and reports whether it does.
func (h *heldBack) take(s sample) bool {
	if s.id.body%h.oneIn != 0 || s.bytes() > maxSampleBytes {
		return false
	}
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

func (h *heldBack) score(model *spam.Model) (verdicts score.Mail) {
	for _, s := range h.samples {
		verdicts.Add(s.label == spam.Spam, model.Judge(s.msg).Label)
	}
	return verdicts
}
