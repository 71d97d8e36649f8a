//go:build js

// Probe lets the benchmark's page call the default digit model, compiled as the app is.
package main

import (
	"syscall/js"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

func main() {
	model, err := digit.Shipped(digit.Names[0])
	if err != nil {
		panic(err)
	}
	// classify(levels, answers) writes the digit of each grid in levels to answers.
	js.Global().Set("classify", js.FuncOf(func(_ js.Value, args []js.Value) any {
		levels, answers := make([]byte, args[0].Length()), make([]byte, args[1].Length())
		js.CopyBytesToGo(levels, args[0])
		for i := range answers {
			answers[i] = byte(model.Classify((*ink.Grid)(levels[i*ink.Cells:])).Digit)
		}
		return js.CopyBytesToJS(args[1], answers)
	}))
	select {}
}
