//go:build js

package main

import (
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/cutting"
	"bayeslab/wasm/job/learning"
)

// jobs is everything that the worker can do, by name.
var jobs = map[string]job.Func{
	learning.Name: learning.Run,
	cutting.Name:  cutting.Run,
}
