// Crash grows its stack, collects garbage and recovers, which all need the runtime's tables. Then it panics.
package main

import "runtime"

func deep(n int) *int {
	if n == 0 {
		runtime.GC()
		return new(0)
	}
	mine := new(n)
	return new(*deep(n - 1) + *mine)
}

//go:noinline
func giveUp() { panic("on purpose") }

func main() {
	defer func() {
		println(*deep(1000), recover().(string))
		giveUp()
	}()
	giveUp()
}
