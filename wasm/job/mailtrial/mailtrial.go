// Package mailtrial is the lab's job of training Graham's filter on a set of mail,
// and trying it on the part that was held back.
package mailtrial

import (
	"bayeslab/models/blob"
	"bayeslab/models/email"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/models/spam/experiment"
	"bayeslab/wasm/job"
)

// Name is the job's name.
const Name = "mail trial"

// Own names the set that was last made of the visitor's files.
const Own = "own"

// mostText is how many bytes of the visitor's mail are held, which a phone can still afford.
const mostText = 200 << 20

// Request asks for a trial on one of Written, or on Own. Files, if there are any, replace Own.
func Request(set string, files []job.File, rules spam.Rules) job.Request {
	return job.Request{Name: Name, Input: [][]byte{[]byte(set), rules.Append(nil)}, Files: files}
}

// Runner does the job. It keeps each set with its counts, so that other rules cost little.
type Runner struct {
	Fetch func(name string) ([]byte, error) // waits for one of the site's data files
	sets  map[string]*experiment.Set
}

// Run sends Reports of its progress, and then a whole one.
func (r *Runner) Run(request job.Request, send func(parts ...[]byte)) (err error) {
	name, report := string(request.Input[0]), Report{}
	if r.sets == nil {
		r.sets = map[string]*experiment.Set{}
	}
	if r.sets[name] == nil || len(request.Files) > 0 {
		var examples []counting.Example
		if delete(r.sets, name); name == Own {
			examples, report.Notes, err = read(request.Files, func(n int) { send((&Report{Read: n}).Encode()) })
		} else {
			examples, err = r.written(name)
		}
		if err != nil {
			return err
		}
		if r.sets[name], err = experiment.Divide(examples); err != nil {
			return err
		}
	}
	result, err := r.sets[name].Try(spam.ReadRules(blob.NewReader(request.Input[1])))
	if err != nil {
		return err
	}
	report.take(result)
	send(report.Encode())
	return nil
}

// read returns the labelled mail in files, and what was skipped. It tells progress how many messages it has.
func read(files []job.File, progress func(messages int)) (examples []counting.Example, notes string, err error) {
	box, size, unreadable := mailbox.New(job.Folder(files, func(int) {})), 0, 0
	for item := range box.Labelled(spam.Unsure) {
		msg, err := item.Read()
		if err != nil || msg.Note != "" {
			unreadable++
			continue
		}
		if size += len(msg.Subject) + len(msg.Text); size > mostText {
			return nil, "", say.Error("maillab:too-much", mostText>>20)
		}
		examples = append(examples, counting.Example{Message: &email.Message{Subject: msg.Subject, Text: msg.Text, IsPicture: msg.IsPicture}, Spam: item.Label == spam.Spam})
		if len(examples)%200 == 0 {
			progress(len(examples))
		}
	}
	if notes = say.Sentences(box.Tally.Notes()...); unreadable > 0 {
		notes = say.Sentences(notes, say.Text("maillab:unreadable", unreadable))
	}
	return examples, notes, nil
}
