// Package survey is the worker's job of judging every message in some files, and
// of fetching one of them again. The page keeps a short row for each message and
// no more, so a mailbox's size does not matter.
package survey

import (
	"encoding/binary"
	"math"

	"bayeslab/models/blob"
	"bayeslab/models/caution"
	"bayeslab/wasm/job"
)

// The names of the two jobs.
const (
	Name      = "survey"
	FetchName = "fetch"
)

// Unreadable stands in for the headline of a message that could not be read.
const Unreadable = caution.NothingFound + 1

// Row is what the list shows of a message, and where to find it.
type Row struct {
	Headline caution.Headline
	Title    string // its subject or, if it is Unreadable, the cause
	Sender   string
	File     int   // among the files of the request
	Number   int   // in that file, from 1, or 0 for the only one
	Offset   int64 // in that file, or -1 if it has to be read from its start
}

// Batch is the next rows, and how far the job has come.
type Batch struct {
	Rows  []Row
	Read  int64  // bytes
	Notes string // in the last batch: what was skipped, and why
}

// Request asks for the files to be judged by a model with the lessons in a profile's file, if any.
// The model is a shipped one's name, or a model's file.
func Request(files []job.File, model, lessons []byte) job.Request {
	return job.Request{Name: Name, Input: [][]byte{model, lessons}, Files: files}
}

// FetchRequest asks for the bytes of a row's message, which come as the one part of one result.
func FetchRequest(files []job.File, row Row) job.Request {
	return job.Request{Name: FetchName, Input: [][]byte{(&Batch{Rows: []Row{row}}).Encode()}, Files: files[row.File : row.File+1]}
}

// Encode writes the batch for DecodeBatch.
func (b *Batch) Encode() []byte {
	data := appendText(binary.AppendUvarint(nil, uint64(b.Read)), b.Notes)
	data = binary.AppendUvarint(data, uint64(len(b.Rows)))
	for _, row := range b.Rows {
		for _, number := range []int64{int64(row.Headline), int64(row.File), int64(row.Number), row.Offset + 1} {
			data = binary.AppendUvarint(data, uint64(number))
		}
		data = appendText(appendText(data, row.Title), row.Sender)
	}
	return data
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

// DecodeBatch reads a result of the survey.
func DecodeBatch(data []byte) Batch {
	r := blob.NewReader(data)
	number := func() int64 { return int64(r.Uint(math.MaxInt64)) }
	text := func() string { return string(r.Bytes(r.Count(1))) }
	b := Batch{Read: number(), Notes: text(), Rows: make([]Row, r.Count(1))}
	for i := range b.Rows {
		b.Rows[i] = Row{Headline: caution.Headline(number()), File: int(number()), Number: int(number()), Offset: number() - 1, Title: text(), Sender: text()}
	}
	return b
}
