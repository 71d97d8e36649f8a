// Package surveyor is the worker's side of package survey. It stands apart so
// that the page does not link the mailbox reader.
package surveyor

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"bayeslab/models/caution"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/profile"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/survey"
)

const (
	batchTime    = 150 * time.Millisecond
	longestTitle = 160 // bytes
)

// Run is the job that survey.Request asks for.
func Run(request job.Request, send func(parts ...[]byte)) error {
	model, err := taughtModel(request.Input[0], request.Input[1])
	if err != nil {
		return err
	}
	var batch survey.Batch
	box, sent := mailbox.New(job.Folder(request.Files, func(bytes int) { batch.Read += int64(bytes) })), time.Now()
	for item := range box.All() {
		if batch.Rows = append(batch.Rows, rowOf(item, model)); time.Since(sent) > batchTime {
			send(batch.Encode())
			batch.Rows, sent = batch.Rows[:0], time.Now()
		}
	}
	batch.Notes = say.Sentences(box.Tally.Notes()...)
	send(batch.Encode())
	return nil
}

func taughtModel(nameOrFile, lessons []byte) (model *spam.Model, err error) {
	if name := string(nameOrFile); slices.Contains(spam.Names, name) {
		model, err = spam.Shipped(name)
	} else {
		model, err = spam.Decode(nameOrFile)
	}
	if err != nil || len(lessons) == 0 {
		return model, err
	}
	taught, err := profile.Decode(lessons)
	if err != nil {
		return nil, err
	}
	return taught.Mail(model), nil
}

func rowOf(item mailbox.Item, model *spam.Model) survey.Row {
	row := survey.Row{File: item.Index, Number: item.Number, Offset: item.Offset}
	msg, err := item.Read()
	if err != nil {
		row.Headline, row.Title, row.Sender = survey.Unreadable, err.Error(), item.File
		return row
	}
	verdict := model.Judge(msg)
	row.Headline = caution.Assess(msg, &verdict).Headline
	row.Title, row.Sender = opening(cmp.Or(msg.Subject, msg.Text)), opening(cmp.Or(msg.Sender.Address, msg.From, item.File))
	return row
}

func opening(text string) string {
	return strings.ToValidUTF8(text[:min(len(text), longestTitle)], "")
}

// Fetch is the job that survey.FetchRequest asks for.
func Fetch(request job.Request, send func(parts ...[]byte)) error {
	row, file := survey.DecodeBatch(request.Input[0]).Rows[0], request.Files[0]
	source, skipped := job.Open(file), row.Number-1
	if row.Offset > 0 {
		source, skipped = io.NewSectionReader(file, row.Offset, file.Size()-row.Offset), 0
	}
	split := mailbox.NewSplitter(source)
	raw, err := split.Next()
	for ; skipped > 0 && split.More(); skipped-- {
		raw, err = split.Next()
	}
	if skipped > 0 && err == nil {
		err = say.Error("email:no-longer-there")
	}
	if err == nil {
		send(raw)
	}
	return err
}
