package profile

import (
	"encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/say"
)

// Result is what an Import learned. It can be encoded, so that the import may run
// in another program than the one that keeps the profile.
type Result struct {
	report   Report
	batches  []batch
	reliesOn map[LessonID]bool // the lessons by which it took messages as known or relabelled
}

// ErrStale is the error for a Result that left messages to a lesson that has since gone.
var ErrStale = say.Error("lessons:stale")

// Accept adds r to p as one lesson, unless it learned nothing. p may have changed
// since the import began. If saving p fails, r may be accepted again.
func (p *Profile) Accept(r *Result, when int64) (Report, error) {
	for id := range r.reliesOn {
		if p.index(id) < 0 {
			return Report{}, ErrStale
		}
	}
	if len(r.batches) == 0 {
		return r.report, nil
	}
	if err := p.add(lesson{Lesson: Lesson{Kind: Mailbox, When: when}, batches: r.batches}); err != nil {
		return Report{}, err
	}
	report := r.report
	report.Taught = newRegister(p.batches(), nil).standing()
	return report, nil
}

var resultFormat = blob.Format{Name: "blob:result", Magic: "BLIR", Version: format.Version}

// Encode returns r as DecodeResult reads it.
func (r *Result) Encode() []byte {
	var out []byte
	for _, figure := range r.report.figures() {
		out = appendInt(out, *figure)
	}
	out = appendInt(out, len(r.reliesOn))
	for id := range r.reliesOn {
		out = binary.AppendUvarint(out, uint64(id))
	}
	return resultFormat.Seal(appendBatches(out, r.batches))
}

// DecodeResult reads what Encode wrote, which the caller must not change afterwards.
func DecodeResult(data []byte) (*Result, error) {
	payload, err := resultFormat.Open(data)
	if err != nil {
		return nil, err
	}
	r, result := reader{blob.NewReader(payload), format.Version}, &Result{reliesOn: map[LessonID]bool{}}
	for _, figure := range result.report.figures() {
		*figure = int(r.Uint(math.MaxInt32))
	}
	for range r.Count(1) {
		result.reliesOn[LessonID(r.Uint(math.MaxUint64))] = true
	}
	if result.batches = r.batches(); !r.Done() {
		return nil, resultFormat.Damaged(say.Text("blob:senseless"))
	}
	return result, nil
}
