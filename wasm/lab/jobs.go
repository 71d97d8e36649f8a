//go:build js

package main

import (
	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/digitbench"
	"bayeslab/wasm/job/mailtrial"
)

// wakeName is a job that does nothing, so that the worker is running before the first real one.
const wakeName = "wake"

var digits = digitbench.New(fetchData)

// jobs is what the lab's own worker does, by name. Any other job goes to wasm/digitreader.
var jobs = map[string]job.Func{
	wakeName:                func(job.Request, func(...[]byte)) error { return nil },
	digitbench.TrialName:    digits.Try,
	digitbench.ExamplesName: digits.Examples,
	digitbench.AdoptName:    digits.Adopt,
	mailtrial.Name:          (&mailtrial.Runner{Fetch: fetchData}).Run,
}

// fetchData waits for one of the files that the site builder packs for the lab.
func fetchData(name string) ([]byte, error) {
	response, err := bridge.Await(window.Call("fetch", window.Get("dataFolder").String()+name))
	if err == nil && response.Get("ok").Bool() {
		if buffer, err := bridge.Await(response.Call("arrayBuffer")); err == nil {
			return bridge.ToGo(window.Get("Uint8Array").New(buffer)), nil
		}
	}
	return nil, say.Error("browser:no-data")
}
