//go:build js

package bridge

import (
	"errors"
	"syscall/js"

	"bayeslab/wasm/job"
)

// Kind says what a Message is for.
type Kind int

// The page sends any number of Files and then Start. The worker, once it has
// said Ready, answers with any number of Result and then Done.
const (
	Ready  Kind = iota
	Files       // some of the next job's files
	Start       // Text is the job's name, and Parts its input
	Result      // Parts is what the job sent
	Done        // Text is the job's error, if any
)

// Message passes between the page and its worker.
type Message struct {
	Kind  Kind
	Text  string
	Parts [][]byte
	Files []job.File
}

// Post sends the message to a worker, or from one if to is its global object.
func (m Message) Post(to js.Value) {
	var parts, buffers, files []any
	for _, part := range m.Parts {
		array := ToJS(part)
		parts, buffers = append(parts, array), append(buffers, array.Get("buffer"))
	}
	for _, file := range m.Files {
		f := file.(File)
		var content any = f.Handle
		if f.Err != nil {
			content = f.Err.Error()
		}
		files = append(files, f.Path(), content)
	}
	to.Call("postMessage", []any{int(m.Kind), m.Text, parts, files}, buffers)
}

// Receive returns the message that an event brings.
func Receive(event js.Value) Message {
	data := event.Get("data")
	m := Message{Kind: Kind(data.Index(0).Int()), Text: data.Index(1).String()}
	parts, files := data.Index(2), data.Index(3)
	for i := range parts.Length() {
		m.Parts = append(m.Parts, ToGo(parts.Index(i)))
		Free(parts.Index(i))
	}
	for i := 0; i < files.Length(); i += 2 {
		if path, content := files.Index(i).String(), files.Index(i+1); content.Type() == js.TypeString {
			m.Files = append(m.Files, UnopenedFile(path, errors.New(content.String())))
		} else {
			m.Files = append(m.Files, NewFile(content, path))
		}
	}
	return m
}
