// Package learning is the worker's job of learning a mailbox.
package learning

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"time"

	"bayeslab/models/blob"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
	"bayeslab/wasm/job"
)

// Name is the job's name.
const Name = "learning"

const progressInterval = 100 * time.Millisecond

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

func (p *Progress) parts() [][]byte {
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

// Run does the job.
func Run(request job.Request, send func(parts ...[]byte)) error {
	taught, err := profile.Decode(request.Input[1])
	if err != nil {
		return err
	}
	base, err := spam.Shipped(spam.Names[0])
	if err != nil {
		return err
	}
	var progress Progress
	var failures failures
	var box *mailbox.Box
	reported := time.Now()
	box = mailbox.New(job.Folder(request.Files, func(n int) {
		if progress.Bytes += int64(n); time.Since(reported) > progressInterval {
			progress.Found, reported = box.Tally.Found, time.Now()
			send(progress.parts()...)
		}
	}))
	lesson := taught.NewImport(base)
	for item := range box.Labelled(spam.Label(request.Input[0][0])) {
		if message, err := item.Read(); err != nil {
			failures.add(item, err)
		} else if err := lesson.Add(message, item.Label); err != nil {
			return err
		}
	}
	progress.Found, progress.Skipped, progress.Failures = box.Tally.Found, box.Tally.Notes(), failures.String()
	progress.Result = lesson.Close().Encode()
	send(progress.parts()...)
	return nil
}

// failures counts the files and messages that could not be read, and names the first few.
type failures struct {
	count int
	named []string
}

func (f *failures) add(item mailbox.Item, err error) {
	const mostNamed = 3
	if f.count++; f.count > mostNamed {
		return
	}
	place := item.File
	if item.Number > 0 {
		place += fmt.Sprint(", message ", item.Number)
	}
	f.named = append(f.named, fmt.Sprintf("Could not read %s: %v.", place, err))
}

func (f *failures) String() string {
	text := strings.Join(f.named, " ")
	if more := f.count - len(f.named); more > 0 {
		text += fmt.Sprintf(" Nor could %d more be read.", more)
	}
	return text
}
