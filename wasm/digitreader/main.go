//go:build js

// Digitreader is the worker that reads a visitor's own digits for the lab. Its picture decoders and
// parsers would add a third to wasm/worker, for which every photo and mailbox waits.
package main

import (
	"bayeslab/wasm/bridge"
	"bayeslab/wasm/job"
	"bayeslab/wasm/job/owndigits"
	"bayeslab/wasm/job/owndigits/gatherer"
)

func main() {
	bridge.LendTables()
	bridge.Serve(map[string]job.Func{owndigits.Name: gatherer.Run})
}
