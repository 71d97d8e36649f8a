//go:build js

package main

import (
	"slices"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"bayeslab/wasm/bridge"
	"bayeslab/web"
	"bayeslab/web/ui"
)

// followFiles opens files that are chosen, dropped or pasted.
func (a *app) followFiles() {
	open := func(files []ui.File, button string) { a.Update(func() { a.page.Open(files, button) }) }
	bridge.Listen(document, "change", func(event js.Value) {
		if input := event.Get("target"); input.Get("files").Truthy() {
			files := listed(input.Get("files"))
			input.Set("value", "") // so that the same file can be chosen again
			open(files, input.Get("id").String())
		}
	})
	bridge.Listen(document, "paste", func(event js.Value) {
		// Copied text may come with a picture of itself.
		clipboard := event.Get("clipboardData")
		isText := a.page.View() == web.Mail && clipboard.Call("getData", "text/plain").Truthy()
		if files := listed(clipboard.Get("files")); len(files) > 0 && !isText {
			event.Call("preventDefault")
			open(files, "")
		}
	})
	bridge.Listen(document, "drop", func(event js.Value) {
		if event.Get("dropped").IsUndefined() {
			return
		}
		var files []ui.File
		var folders []js.Value
		dropped := event.Get("dropped") // see input.js
		for i := range dropped.Length() {
			if item := dropped.Index(i); item.Get("isDirectory").Truthy() {
				folders = append(folders, item)
			} else {
				files = append(files, bridge.NewFile(item, ""))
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
		if f := bridge.NewFile(list.Index(i), ""); list.Length() == 1 || !strings.HasPrefix(f.Name(), ".") {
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
		found, value := bridge.Settle(func(succeed, fail js.Func) { entry.Call("file", succeed, fail) })
		if !found {
			return []ui.File{bridge.UnopenedFile(entry.Get("fullPath").String()[1:], bridge.ErrorOf(value))}
		}
		return []ui.File{bridge.NewFile(value, entry.Get("fullPath").String()[1:])}
	}
	for reader := entry.Call("createReader"); ; {
		read, batch := bridge.Settle(func(succeed, fail js.Func) { reader.Call("readEntries", succeed, fail) })
		if !read {
			return append(files, bridge.UnopenedFile(entry.Get("fullPath").String()[1:], bridge.ErrorOf(batch)))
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

// Download implements web.Browser.
func (*app) Download(name string, data []byte) {
	url := window.Get("URL").Call("createObjectURL", window.Get("Blob").New([]any{bridge.ToJS(data)}))
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", url) })
}
