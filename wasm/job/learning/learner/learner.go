// Package learner learns a mailbox in the worker. It is apart from learning, so that the app does not link it.
package learner

import (
	"time"

	"bayeslab/models/email/mailbox"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/learning"
)

const progressInterval = 100 * time.Millisecond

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
	var progress learning.Progress
	var failures failures
	var box *mailbox.Box
	reported := time.Now()
	box = mailbox.New(job.Folder(request.Files, func(n int) {
		if progress.Bytes += int64(n); time.Since(reported) > progressInterval {
			progress.Found, reported = box.Tally.Found, time.Now()
			send(progress.Parts()...)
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
	send(progress.Parts()...)
	return nil
}

// failures counts the files and messages that could not be read, and names the first few.
type failures struct {
	count int
	named string
}

const mostNamed = 3

func (f *failures) add(item mailbox.Item, err error) {
	if f.count++; f.count > mostNamed {
		return
	}
	if item.Number > 0 {
		f.named = say.Sentences(f.named, say.Text("teach:unread-message", item.File, item.Number, err))
	} else {
		f.named = say.Sentences(f.named, say.Text("teach:unread", item.File, err))
	}
}

func (f *failures) String() string {
	if f.count > mostNamed {
		return say.Sentences(f.named, say.Text("teach:unread-more", f.count-mostNamed))
	}
	return f.named
}
