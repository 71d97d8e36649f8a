// Package digitbench is the lab's jobs on digits. They share one worker, which
// keeps the examples and their counts, and each is short, so that a change of
// settings never waits long for its turn.
package digitbench

import (
	"encoding/binary"
	"fmt"

	"bayeslab/models/digit"
	"bayeslab/models/digitlab"
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/wasm/job"
)

// The names of the jobs.
const (
	TrialName    = "try a digit model"
	ExamplesName = "show test digits"
	AdoptName    = "adopt digits"
)

// errLost follows a crash, after which a new worker starts with nothing.
var errLost = say.Error("lab:own-lost")

// Trial asks for a model to be made and tested.
type Trial struct {
	digitlab.Recipe
	Own    bool   // on the visitor's examples, and not on MNIST
	Afresh bool   // without what earlier trials have counted
	Tests  int    // how many of the test examples to try
	File   []byte // a finished model to test, in place of the recipe's
}

// Request returns the job.
func (t Trial) Request() job.Request {
	text := fmt.Appendln(nil, t.Straighten, t.Edges, t.Levels, t.Smoothing, t.EqualPriors, t.Size, t.Own, t.Afresh, t.Tests)
	return job.Request{Name: TrialName, Input: [][]byte{text, t.File}}
}

func trialOf(request job.Request) (t Trial, err error) {
	t.File = request.Input[1]
	_, err = fmt.Sscan(string(request.Input[0]), &t.Straighten, &t.Edges, &t.Levels, &t.Smoothing, &t.EqualPriors, &t.Size, &t.Own, &t.Afresh, &t.Tests)
	return t, err
}

// Result reads what a Trial sent: the model's file, and how it did on each test example.
func Result(parts [][]byte) (file []byte, outcomes []digitlab.Outcome) {
	outcomes = make([]digitlab.Outcome, len(parts[1])/2)
	for i := range outcomes {
		outcomes[i] = digitlab.Outcome{Truth: parts[1][2*i], Answer: parts[1][2*i+1]}
	}
	return parts[0], outcomes
}

// AskExamples returns the job that sends some test examples, by their places.
func AskExamples(own bool, places []int) job.Request {
	var list []byte
	for _, place := range places {
		list = binary.LittleEndian.AppendUint32(list, uint32(place))
	}
	return job.Request{Name: ExamplesName, Input: [][]byte{fmt.Append(nil, own), list}}
}

// Grids reads what that job sent.
func Grids(parts [][]byte) (grids []ink.Grid) {
	for _, part := range parts {
		grids = append(grids, ink.Grid(part))
	}
	return grids
}

// Adopt returns the job that makes these the visitor's own examples. The first part gives the sizes of
// the training and test halves as text, and the rest are their packed parts, in that order.
func Adopt(parts [][]byte) job.Request {
	return job.Request{Name: AdoptName, Input: parts}
}

// Bench is what the worker keeps between jobs.
type Bench struct{ mnist, own *digitlab.Trainer }

// New returns a bench that gets the site's data files from fetch.
func New(fetch func(name string) ([]byte, error)) *Bench {
	return &Bench{mnist: digitlab.NewTrainer(digitlab.MNIST(fetch))}
}

func (b *Bench) trainer(own bool) (*digitlab.Trainer, error) {
	switch {
	case !own:
		return b.mnist, nil
	case b.own == nil:
		return nil, errLost
	}
	return b.own, nil
}

// Try is the job that a Trial asks for.
func (b *Bench) Try(request job.Request, send func(parts ...[]byte)) error {
	trial, err := trialOf(request)
	if err != nil {
		return err
	}
	trainer, err := b.trainer(trial.Own)
	if err != nil {
		return err
	}
	if trial.Afresh {
		trainer.Forget(trial.Measures)
	}
	var model *digit.Model
	if len(trial.File) > 0 {
		model, err = digit.Decode(trial.File)
	} else {
		model, err = trainer.Train(trial.Recipe)
	}
	if err != nil {
		return err
	}
	outcomes, err := trainer.Test(model, trial.Tests)
	if err != nil {
		return err
	}
	pairs := make([]byte, 0, 2*len(outcomes))
	for _, o := range outcomes {
		pairs = append(pairs, o.Truth, o.Answer)
	}
	send(model.Encode(), pairs)
	return nil
}

// Examples is the job that AskExamples asks for.
func (b *Bench) Examples(request job.Request, send func(parts ...[]byte)) error {
	trainer, err := b.trainer(string(request.Input[0]) == "true")
	if err != nil {
		return err
	}
	var grids [][]byte
	for list := request.Input[1]; len(list) > 0; list = list[4:] {
		example, err := trainer.HeldBack.At(int(binary.LittleEndian.Uint32(list)))
		if err != nil {
			return err
		}
		grids = append(grids, example.Grid[:])
	}
	send(grids...)
	return nil
}

// Adopt is the job of that name.
func (b *Bench) Adopt(request job.Request, _ func(parts ...[]byte)) error {
	var trainingSize, testSize int
	if _, err := fmt.Sscan(string(request.Input[0]), &trainingSize, &testSize); err != nil {
		return err
	}
	half := func(size int, parts [][]byte) *digitlab.Examples {
		return digitlab.NewExamples(size, func(part int) ([]byte, error) { return parts[part], nil })
	}
	parts, trainingParts := request.Input[1:], (trainingSize+digitlab.PartSize-1)/digitlab.PartSize
	b.own = digitlab.NewTrainer(digitlab.Set{Training: half(trainingSize, parts), HeldBack: half(testSize, parts[trainingParts:])})
	return nil
}
