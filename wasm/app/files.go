//go:build js

package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"bayeslab/web"
	"bayeslab/web/ui"
)

// chunkSize is how much of a file is worked on before the page gets a turn.
const chunkSize = 128 << 10

// followFiles opens files that are chosen, dropped or pasted.
func (a *app) followFiles() {
	open := func(files []ui.File, button string) { a.Update(func() { a.page.Open(files, button) }) }
	listen(document, "change", func(event js.Value) {
		if input := event.Get("target"); input.Get("files").Truthy() {
			files := listed(input.Get("files"))
			input.Set("value", "") // so that the same file can be chosen again
			open(files, input.Get("id").String())
		}
	})
	listen(document, "paste", func(event js.Value) {
		// Copied text may come with a picture of itself.
		clipboard := event.Get("clipboardData")
		isText := a.page.View() == web.Mail && clipboard.Call("getData", "text/plain").Truthy()
		if files := listed(clipboard.Get("files")); len(files) > 0 && !isText {
			event.Call("preventDefault")
			open(files, "")
		}
	})
	// Left to itself, the browser would show a dropped file, and so load the pictures in a message.
	takesFiles := func(event js.Value) bool {
		hasFiles := event.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if hasFiles {
			event.Call("preventDefault")
		}
		return hasFiles
	}
	listen(document, "dragover", func(event js.Value) { takesFiles(event) })
	listen(document, "drop", func(event js.Value) {
		if !takesFiles(event) {
			return
		}
		var files []ui.File
		var folders []js.Value
		items := event.Get("dataTransfer").Get("items") // readable only during the event
		for i := range items.Length() {
			if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
				folders = append(folders, entry)
			} else if handle := items.Index(i).Call("getAsFile"); handle.Truthy() {
				files = append(files, file{handle: handle})
			}
		}
		go func() {
			for _, folder := range folders {
				files = append(files, walk(folder)...)
			}
			open(files, "")
		}()
	})
}

// listed returns the files of a FileList, less the hidden ones that a folder brings along.
func listed(list js.Value) (files []ui.File) {
	for i := range list.Length() {
		if f := (file{handle: list.Index(i)}); list.Length() == 1 || !strings.HasPrefix(f.Name(), ".") {
			files = append(files, f)
		}
	}
	return files
}

// walk waits for the files under a dropped entry.
func walk(entry js.Value) (files []ui.File) {
	if !entry.Get("isDirectory").Bool() {
		if strings.HasPrefix(entry.Get("name").String(), ".") {
			return nil
		}
		found, value := settle(func(succeed, fail js.Func) { entry.Call("file", succeed, fail) })
		if !found {
			return []ui.File{file{entry, errorOf(value)}}
		}
		return []ui.File{file{handle: value}}
	}
	for reader := entry.Call("createReader"); ; {
		read, batch := settle(func(succeed, fail js.Func) { reader.Call("readEntries", succeed, fail) })
		if !read {
			return append(files, file{entry, errorOf(batch)})
		}
		if batch.Length() == 0 {
			return files
		}
		// Each file is a round trip to the browser, so a batch's are asked for together.
		found := make([][]ui.File, batch.Length())
		var waiting sync.WaitGroup
		for i := range found {
			waiting.Go(func() { found[i] = walk(batch.Index(i)) })
		}
		waiting.Wait()
		files = append(files, slices.Concat(found...)...)
	}
}

// file is a ui.File. With err set, it is one that could not be opened, and says so when read.
type file struct {
	handle js.Value
	err    error
}

func (f file) Name() string { return f.handle.Get("name").String() }

func (f file) Size() int64 {
	if f.err != nil {
		return 0
	}
	return int64(f.handle.Get("size").Float())
}

func (f file) Open() io.Reader { return &fileReader{file: f} }

type fileReader struct {
	file
	offset int64
}

func (r *fileReader) Read(p []byte) (int, error) {
	if r.err != nil {
		return 0, r.err
	}
	if r.offset >= r.Size() {
		return 0, io.EOF
	}
	buffer, err := await(r.handle.Call("slice", r.offset, r.offset+int64(min(len(p), chunkSize))).Call("arrayBuffer"))
	if err != nil {
		return 0, fmt.Errorf("the browser could not read the file: %w", err)
	}
	array := window.Get("Uint8Array").New(buffer)
	defer free(array)
	n := js.CopyBytesToGo(p, array)
	r.offset += int64(n)
	return n, nil
}

// Download implements web.Browser.
func (*app) Download(name string, data []byte) {
	url := window.Get("URL").Call("createObjectURL", window.Get("Blob").New([]any{toJS(data)}))
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", url) })
}
