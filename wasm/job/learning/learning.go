// Package learning is what the page and the worker say about learning a mailbox. The job itself is in learner.
package learning

import (
	"encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/spam"
	"bayeslab/wasm/job"
)

// Name is the job's name.
const Name = "learning"

// Request asks for files to be learned on top of a profile's file. said is Unsure if the mail carries its own labels.
func Request(files []job.File, said spam.Label, profileFile []byte) job.Request {
	return job.Request{Name: Name, Files: files, Input: [][]byte{{byte(said)}, profileFile}}
}

// Progress is how far the job has come. The last one holds its result.
type Progress struct {
	Bytes    int64
	Found    int      // messages
	Skipped  []string // sentences on what was passed over, and why
	Failures string   // a sentence on what could not be read
	Result   []byte   // for profile.DecodeResult
}

// Parts returns what the job sends.
func (p *Progress) Parts() [][]byte {
	counts := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(p.Bytes)), uint64(p.Found))
	parts := [][]byte{counts, []byte(p.Failures), p.Result}
	for _, sentence := range p.Skipped {
		parts = append(parts, []byte(sentence))
	}
	return parts
}

// Decode reads what the job sent.
func Decode(parts [][]byte) Progress {
	counts := blob.NewReader(parts[0])
	p := Progress{Bytes: int64(counts.Uint(math.MaxInt64)), Found: int(counts.Uint(math.MaxInt64)), Failures: string(parts[1]), Result: parts[2]}
	for _, sentence := range parts[3:] {
		p.Skipped = append(p.Skipped, string(sentence))
	}
	return p
}
