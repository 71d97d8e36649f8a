//go:build js

package host

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"bayeslab/models/folder"
	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/web/ui"
)

// OnFiles calls open with the files that are chosen or dropped while inSight reports true. button is the ID of the
// FileButton, or "". open may keep them, and must List them in a goroutine.
func OnFiles(inSight func() bool, open func(items js.Value, button string)) {
	bridge.Listen(document, "change", func(event js.Value) {
		if input := event.Get("target"); input.Get("files").Truthy() && inSight() {
			open(window.Get("Array").Call("from", input.Get("files")), input.Get("id").String())
			input.Set("value", "") // so that the same file can be chosen again
		}
	})
	bridge.Listen(document, "drop", func(event js.Value) {
		if dropped := event.Get("dropped"); dropped.Truthy() && inSight() { // see input.js
			open(dropped, "")
		}
	})
}

// List waits for the files in an array of files and folders. Those of a folder are in order of path.
func List(items js.Value) (files []ui.File) {
	for i := range items.Length() {
		if item := items.Index(i); !item.Get("isDirectory").Truthy() {
			files = append(files, bridge.NewFile(item, ""))
		} else if within := walk(item); len(within) > 0 {
			files = append(files, within...)
		} else {
			files = append(files, bridge.UnopenedFile(pathOf(item), say.Error("browser:empty-folder")))
		}
		if (i+1)%filesPerTurn == 0 {
			Yield()
		}
	}
	if slices.ContainsFunc(files, func(f ui.File) bool { return f.Path() != f.Name() }) {
		sort.Sort(byPath(files))
	}
	return files
}

// byPath sorts with code that the app has anyway. Each use of slices.SortFunc adds 5 kB to it.
type byPath []ui.File

func (f byPath) Len() int           { return len(f) }
func (f byPath) Less(i, j int) bool { return f[i].Path() < f[j].Path() }
func (f byPath) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }

func pathOf(entry js.Value) string { return strings.TrimPrefix(entry.Get("fullPath").String(), "/") }

// walk waits for the files under a dropped entry. What they are good for is left to the view.
func walk(entry js.Value) (files []ui.File) {
	path := pathOf(entry)
	if !entry.Get("isDirectory").Bool() {
		found, value := bridge.Settle(func(succeed, fail js.Func) { entry.Call("file", succeed, fail) })
		if !found {
			return []ui.File{bridge.UnopenedFile(path, bridge.ErrorOf(value))}
		}
		return []ui.File{bridge.NewFile(value, path)}
	}
	if !folder.MayHold(path) {
		return nil
	}
	for reader := entry.Call("createReader"); ; {
		read, batch := bridge.Settle(func(succeed, fail js.Func) { reader.Call("readEntries", succeed, fail) })
		if !read {
			return append(files, bridge.UnopenedFile(path, bridge.ErrorOf(batch)))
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

// Download saves a file.
func Download(name string, data []byte) {
	url := window.Get("URL").Call("createObjectURL", window.Get("Blob").New([]any{bridge.ToJS(data)}))
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", url) })
}
