package digitpanel

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/say"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/digitbench"
	"bayeslab/wasm/job/owndigits"
	"bayeslab/web/ui"
)

// maxModelSize is far above that of any digit model's file.
const maxModelSize = 8 << 20

// ownFiles is the state of the files that the visitor last gave.
type ownFiles struct {
	status, problem string
	cancel          func()
}

// Open takes a model's file, or labelled digits to train on.
func (c *View) Open(files []ui.File, button string) {
	if c.own.cancel != nil {
		c.own.cancel()
	}
	c.own = ownFiles{status: say.Text("lab:reading")}
	c.browser.Focus("lab-own-status")
	if button == "lab-model-file" || len(files) == 1 && strings.HasSuffix(files[0].Name(), ".blob") {
		go c.readModel(files[0])
		return
	}
	var found [][]byte
	name, _, _ := strings.Cut(files[0].Path(), "/")
	c.own.cancel = c.browser.Start(job.Request{Name: owndigits.Name, Files: files}, func(parts [][]byte) { found = parts }, func(err error) {
		if !c.refused(err) {
			c.adopt(ui.Shorten(name, 40), string(found[0]), found[1:])
		}
	})
}

// refused says what is wrong with the visitor's files, if anything is.
func (c *View) refused(err error) bool {
	if err != nil {
		c.own = ownFiles{problem: ui.Sentence(err.Error())}
	}
	return err != nil
}

// adopt passes the examples that were read on to the worker that trains, where they replace any earlier ones.
func (c *View) adopt(name, skipped string, parts [][]byte) {
	set := &dataSet{name: name, own: true, counted: map[digit.Measures]int{}}
	if _, err := fmt.Sscan(string(parts[0]), &set.training, &set.test); c.refused(err) {
		return
	}
	c.stop()
	c.own.cancel, c.runs = nil, slices.DeleteFunc(c.runs, func(r *run) bool { return r.set.own })
	c.browser.Start(digitbench.Adopt(parts), nil, func(err error) {
		if !c.refused(err) {
			c.own.status = say.Sentences(say.Text("lab:adopted", name, set.training, set.test), skipped)
			c.use(set)
			c.browser.Focus("lab-train")
		}
	})
}

// readModel waits for a model's file, and then tests it on the examples in use.
func (c *View) readModel(from ui.File) {
	file, err := io.ReadAll(io.LimitReader(job.Open(from), maxModelSize))
	var model *digit.Model
	if err == nil {
		model, err = digit.Decode(file)
	}
	c.browser.Update(func() {
		if c.refused(err) {
			return
		}
		r := &run{set: c.set, fileName: ui.Shorten(from.Name(), 40), file: file}
		if counts, settings, isCounted := model.Counted(); isCounted {
			r.recipe = digitlab.Recipe{Measures: counts.Measures, Settings: settings, Size: counts.Total()}
		}
		c.own.status = ""
		c.begin(r, false)
		c.browser.Focus("lab-train")
	})
}

func (c *View) useMNIST() {
	c.own.status = ""
	c.use(c.mnist)
	c.browser.Focus("lab-train")
}
