//go:build js

package main

import "bayeslab/wasm/job"

// jobs is everything that the worker can do, by name.
var jobs = map[string]job.Func{}
