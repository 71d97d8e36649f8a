//go:build js

package main

import (
	"errors"
	"syscall/js"

	"bayeslab/models/say"
	"bayeslab/wasm/bridge"
)

const storeName = "settings"

// storage keeps byte strings in IndexedDB.
type storage struct{ otherTabs js.Value }

// databaseName holds the site's folder, because sites on GitHub Pages share an origin.
func databaseName() string {
	return "bayeslab " + window.Get("URL").New(".", window.Get("location").Get("href")).Get("pathname").String()
}

// onOtherTabChange calls changed whenever another tab has stored something.
func (s *storage) onOtherTabChange(changed func()) {
	s.otherTabs = window.Get("BroadcastChannel").New(databaseName())
	bridge.Listen(s.otherTabs, "message", func(js.Value) { changed() })
}

// Load implements store.Browser.
func (s *storage) Load(key string) (value []byte, err error) {
	err = transact("readonly", key, func(_ js.Value, old []byte) error {
		value = old
		return nil
	})
	return value, err
}

// Store implements store.Browser.
func (s *storage) Store(key string, edit func(old []byte) ([]byte, error)) error {
	err := transact("readwrite", key, func(store js.Value, old []byte) (err error) {
		defer bridge.Catch(&err)
		value, err := edit(old)
		if err != nil {
			return err
		}
		if len(value) == 0 {
			store.Call("delete", key)
			return nil
		}
		array := bridge.ToJS(value)
		defer bridge.Free(array)
		store.Call("put", array, key)
		return nil
	})
	if err != nil {
		return err
	}
	if s.otherTabs.Truthy() {
		s.otherTabs.Call("postMessage", key)
	}
	return nil
}

// Persisted implements store.Browser.
func (*storage) Persisted(ask bool) bool {
	method, manager := "persisted", window.Get("navigator").Get("storage")
	if ask {
		method = "persist"
	}
	if !manager.Truthy() || !manager.Get(method).Truthy() {
		return false
	}
	promised, err := bridge.Await(manager.Call(method))
	return err == nil && promised.Truthy()
}

// transact reads key and calls use, in one transaction that an error from use rolls back.
func transact(mode, key string, use func(store js.Value, old []byte) error) (err error) {
	defer func() { err = explain(err) }()
	defer bridge.Catch(&err)
	database, err := openDatabase()
	if err != nil {
		return err
	}
	defer database.Call("close")

	transaction := database.Call("transaction", storeName, mode, map[string]any{"durability": "strict"})
	store := transaction.Call("objectStore", storeName)
	var useErr error
	// This must run inside the callback: a transaction ends as soon as it has nothing to do.
	read := js.FuncOf(func(request js.Value, _ []js.Value) any {
		var old []byte
		if value := request.Get("result"); value.InstanceOf(window.Get("Uint8Array")) {
			old = bridge.ToGo(value)
			bridge.Free(value)
		}
		if useErr = use(store, old); useErr != nil {
			transaction.Call("abort")
		}
		return nil
	})
	defer read.Release()
	store.Call("get", key).Set("onsuccess", read)
	committed, _ := bridge.Settle(func(succeed, fail js.Func) {
		transaction.Set("oncomplete", succeed)
		transaction.Set("onabort", fail)
	})
	if useErr != nil || committed {
		return useErr
	}
	return bridge.ErrorOf(transaction.Get("error"))
}

func openDatabase() (js.Value, error) {
	// Reflect.get, unlike Get, reports an exception instead of ending the program.
	databases := window.Get("Reflect").Call("get", window, "indexedDB")
	if !databases.Truthy() {
		return js.Undefined(), bridge.Exception{Message: say.Text("store:no-database")}
	}
	request := databases.Call("open", databaseName(), 1)
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", storeName) })
	defer create.Release()
	opened, _ := bridge.Settle(func(succeed, fail js.Func) {
		request.Set("onupgradeneeded", create)
		request.Set("onsuccess", succeed)
		request.Set("onerror", fail)
	})
	if !opened {
		return js.Undefined(), bridge.ErrorOf(request.Get("error"))
	}
	return request.Get("result"), nil
}

// explain says what an exception from storage means.
func explain(err error) error {
	exception, thrown := errors.AsType[bridge.Exception](err)
	switch {
	case !thrown:
		return err
	case exception.Name == "QuotaExceededError":
		return say.Error("store:full")
	}
	return say.Error("store:blocked", err)
}
