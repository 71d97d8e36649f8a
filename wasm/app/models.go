//go:build js

package main

import (
	"sync"
	"time"

	"bayeslab/models/digit"
	"bayeslab/models/spam"
	"bayeslab/wasm/bridge"
)

// retryTime is how long the page waits before it asks again for a model that did not arrive.
const retryTime = 2 * time.Second

// fetchOtherModels waits for the models that are not the default, and renders again.
func (a *app) fetchOtherModels() {
	files := document.Call("querySelector", "script[data-pixels]").Get("dataset")
	var waiting sync.WaitGroup
	waiting.Go(func() { digit.SupplyPixels(fetchUntilDone(files.Get("pixels").String())) })
	waiting.Go(func() { spam.SupplyGraham(fetchUntilDone(files.Get("graham").String())) })
	waiting.Wait()
	a.Update(func() { a.page.Store.Others.Pending = false })
	root.Get("dataset").Set("models", "")
}

func fetchUntilDone(url string) []byte {
	for ; ; time.Sleep(retryTime) {
		response, err := bridge.Await(window.Call("fetch", url))
		if err != nil || !response.Get("ok").Bool() {
			continue
		}
		if buffer, err := bridge.Await(response.Call("arrayBuffer")); err == nil {
			return bridge.ToGo(window.Get("Uint8Array").New(buffer))
		}
	}
}
