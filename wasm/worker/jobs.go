//go:build js

package main

import (
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/cutting"
	"bayeslab/wasm/job/learning"
	"bayeslab/wasm/job/learning/learner"
	"bayeslab/wasm/job/survey"
	"bayeslab/wasm/job/survey/surveyor"
)

// jobs is everything that the worker can do, by name.
var jobs = map[string]job.Func{
	cutting.Name:     cutting.Run,
	learning.Name:    learner.Run,
	survey.Name:      surveyor.Run,
	survey.FetchName: surveyor.Fetch,
}
