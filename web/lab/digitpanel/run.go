package digitpanel

import (
	"slices"
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/wasm/job/digitbench"
	"bayeslab/web/ui"
)

const (
	// frameTime is the least time for which a stage of training stays in sight.
	frameTime = 140 * time.Millisecond
	maxRuns   = 12
)

// run is one model, and how it did.
type run struct {
	set      *dataSet
	recipe   digitlab.Recipe
	fileName string // if the model was opened, and not made from recipe

	file     []byte
	outcomes []digitlab.Outcome
	curve    []milestone // the smallest first
}

// milestone is how many test digits a model gets right after size examples.
type milestone struct{ size, correct int }

func (r *run) correct() int     { return digitlab.Correct(r.outcomes) }
func (r *run) total() int       { return len(r.outcomes) }
func (r *run) trained() int     { return r.recipe.Size }
func (r *run) accuracy() string { return share(r.correct(), r.total()) }

func (r *run) unanswered() (n int) {
	for _, o := range r.outcomes {
		if o.Answer == digit.NoAnswer {
			n++
		}
	}
	return n
}

// step is one trial of a run.
type step struct {
	size   int
	whole  bool // it is tested on every test digit, and not only on the wall's
	staged bool // it is put on the stage
}

// plan returns a run's steps. When the worker has yet to fetch or measure the
// examples, the stage follows it up to the result. Otherwise the result takes a
// moment, so it comes first, and a press of Train plays the stages after it, as
// the learning curve is measured.
func (r *run) plan(pressed bool) (steps []step) {
	if r.fileName != "" {
		return []step{{r.recipe.Size, true, true}}
	}
	sizes := digitlab.Milestones(r.recipe.Size)
	live, earlier := r.set.counted[r.recipe.Measures] < r.recipe.Size, sizes[:len(sizes)-1]
	replay := pressed && !live
	for i := 0; live && i < len(earlier); i++ {
		steps = append(steps, step{earlier[i], false, true})
	}
	steps = append(steps, step{r.recipe.Size, true, !replay})
	for _, size := range earlier {
		steps = append(steps, step{size, true, replay})
	}
	if replay {
		steps = append(steps, step{r.recipe.Size, false, true})
	}
	return steps
}

// begin gives up the work in hand for a new run.
func (c *View) begin(r *run, pressed bool) {
	c.stop()
	c.current, c.asked, c.problem = r, c.settings.recipe(), ""
	if c.stage.set == r.set {
		c.take(r, r.plan(pressed), pressed)
		return
	}
	c.stop = c.browser.Start(digitbench.AskExamples(r.set.own, wallPlaces(r.set)), func(parts [][]byte) {
		c.stage.hang(r.set, digitbench.Grids(parts))
	}, c.then(func() { c.take(r, r.plan(pressed), pressed) }))
}

// then returns what to do at the end of a job.
func (c *View) then(next func()) func(error) {
	return func(err error) {
		if err != nil {
			c.problem = ui.Sentence(err.Error())
			return
		}
		next()
	}
}

// take asks the worker for each step in turn.
func (c *View) take(r *run, steps []step, afresh bool) {
	if len(steps) == 0 {
		return
	}
	s, asked := steps[0], time.Now()
	trial := digitbench.Trial{Recipe: r.recipe, Own: r.set.own, Afresh: afresh, Tests: wallSize}
	if trial.Size = s.size; s.whole {
		trial.Tests = r.set.test
	}
	if r.fileName != "" {
		trial.File = r.file
	}
	var file []byte
	var outcomes []digitlab.Outcome
	next := func() { c.take(r, steps[1:], false) }
	// The result and the stage each get a turn of their own, so that neither holds up the page.
	c.stop = c.browser.Start(trial.Request(), func(parts [][]byte) {
		file, outcomes = digitbench.Result(parts)
		c.record(r, s, file, outcomes)
	}, c.then(func() {
		if !s.staged {
			next()
			return
		}
		c.stage.show(ui.Must(digit.Decode(file)), outcomes)
		c.after(frameTime-time.Since(asked), next)
	}))
}

// after does something later, unless the work is stopped first.
func (c *View) after(wait time.Duration, do func()) {
	stopped := false
	c.stop = func() { stopped = true }
	time.AfterFunc(wait, func() {
		c.browser.Update(func() {
			if !stopped {
				do()
			}
		})
	})
}

// record takes in the result of a step.
func (c *View) record(r *run, s step, file []byte, outcomes []digitlab.Outcome) {
	if r.fileName == "" {
		r.set.counted[r.recipe.Measures] = max(r.set.counted[r.recipe.Measures], s.size)
	}
	if !s.whole {
		return
	}
	point := milestone{s.size, digitlab.Correct(outcomes)}
	if s.size < r.recipe.Size {
		r.curve = slices.Insert(r.curve, len(r.curve)-1, point)
		return
	}
	r.file, r.outcomes, r.curve, c.shown = file, outcomes, []milestone{point}, r
	c.runs = slices.DeleteFunc(c.runs, func(old *run) bool { return old.set == r.set && old.recipe == r.recipe && old.fileName == r.fileName })
	c.runs = append(slices.Delete(c.runs, 0, max(0, len(c.runs)+1-maxRuns)), r)
	c.confusion.follow(r)
	if !r.set.own {
		c.browser.KeepData(digitlab.PartPrefix)
	}
}

// repeat goes back to an earlier run.
func (c *View) repeat(old *run) {
	if old.set != c.set {
		c.set = old.set
		c.settings.resize(old.set.training)
	}
	if old.fileName == "" {
		c.settings.set(old.recipe)
	}
	c.begin(&run{set: old.set, recipe: old.recipe, fileName: old.fileName, file: old.file}, false)
}
