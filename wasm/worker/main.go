//go:build js

// Worker does the page's long jobs on a thread of its own. The page starts it
// when it first has one, so its code is no part of the first download.
package main

import (
	"runtime/debug"

	"bayeslab/wasm/bridge"
)

// memoryLimit makes the collector work harder before the heap grows: WebAssembly never gives memory back.
const memoryLimit = 128 << 20

func main() {
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(memoryLimit)
	bridge.LendTables()

	bridge.Serve(jobs)
}
