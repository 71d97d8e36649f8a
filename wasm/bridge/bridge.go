//go:build js

// Package bridge is what the app and the worker both need to talk to JavaScript.
package bridge

import (
	"syscall/js"

	"bayeslab/models/say"
)

var global = js.Global()

// Listen adds a listener for the life of the page. Unlike Vugu's, it does not copy the event and its target.
func Listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

// Settle calls start with two JavaScript functions, and waits until one of them is called.
func Settle(start func(succeed, fail js.Func)) (succeeded bool, value js.Value) {
	done := make(chan struct{})
	callback := func(success bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			succeeded, value = success, args[0]
			close(done)
			return nil
		})
	}
	succeed, fail := callback(true), callback(false)
	defer succeed.Release()
	defer fail.Release()
	start(succeed, fail)
	<-done
	return succeeded, value
}

// Await waits for a promise.
func Await(promise js.Value) (js.Value, error) {
	fulfilled, value := Settle(func(succeed, fail js.Func) { promise.Call("then", succeed, fail) })
	if !fulfilled {
		return js.Undefined(), ErrorOf(value)
	}
	return value, nil
}

// Exception is an error that JavaScript threw.
type Exception struct{ Name, Message string }

func (e Exception) Error() string { return e.Message }

// ErrorOf turns what JavaScript threw into an error.
func ErrorOf(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return say.Error("browser:no-reason")
	}
	return Exception{exception.Get("name").String(), exception.Get("message").String()}
}

// Catch turns a JavaScript exception into the error of the function that defers it.
func Catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = ErrorOf(thrown.Value)
	default:
		panic(thrown)
	}
}

// ToJS copies data into a Uint8Array.
func ToJS(data []byte) js.Value {
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// ToGo copies a Uint8Array.
func ToGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Free gives up an array's memory now. Otherwise it would stay until Go next collects garbage.
func Free(array js.Value) {
	if buffer := array.Get("buffer"); buffer.Get("transfer").Truthy() {
		buffer.Call("transfer", 0)
	}
}
