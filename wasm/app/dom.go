//go:build js

package main

import (
	"errors"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
	root     = document.Get("documentElement")
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

// listen adds a listener for the life of the page. Unlike Vugu's, it does not copy the event and its target.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

// settle calls start with two JavaScript functions, and waits until one of them is called.
func settle(start func(succeed, fail js.Func)) (succeeded bool, value js.Value) {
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

// await waits for a promise.
func await(promise js.Value) (js.Value, error) {
	fulfilled, value := settle(func(succeed, fail js.Func) { promise.Call("then", succeed, fail) })
	if !fulfilled {
		return js.Undefined(), errorOf(value)
	}
	return value, nil
}

// jsError is an exception, worded for a visitor.
type jsError struct{ name, message string }

func (e jsError) Error() string { return e.message }

func errorOf(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return errors.New("the browser gave no reason")
	}
	return jsError{exception.Get("name").String(), exception.Get("message").String()}
}

// catch, when deferred, turns a JavaScript exception into the function's error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = errorOf(thrown.Value)
	default:
		panic(thrown)
	}
}

func toJS(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// free gives up an array's memory now. Otherwise it would stay until Go next collects garbage.
func free(array js.Value) {
	if buffer := array.Get("buffer"); buffer.Get("transfer").Truthy() {
		buffer.Call("transfer", 0)
	}
}
