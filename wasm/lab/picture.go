//go:build js

package main

import (
	"path"
	"strings"
	"syscall/js"

	"bayeslab/wasm/host"
)

// pictureWidth is that of a saved figure in pixels, enough for a slide.
const pictureWidth = 1600

// drawnWith lists the styles that a figure takes from the page, which a file of its own would lack.
var drawnWith = []string{
	"fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin", "opacity", "shape-rendering",
	"font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline",
}

// SavePicture implements lab.Browser. It saves an SVG file, since privacy browsers scramble what is read back from a canvas.
func (*program) SavePicture(name, selector string) {
	figure := document.Call("querySelector", selector)
	if !figure.Truthy() {
		return
	}
	saved := figure.Call("cloneNode", true)
	originals, copies := figure.Call("querySelectorAll", "*"), saved.Call("querySelectorAll", "*")
	for i := range originals.Length() {
		style := window.Call("getComputedStyle", originals.Index(i))
		for _, property := range drawnWith {
			copies.Index(i).Call("setAttribute", property, style.Call("getPropertyValue", property))
		}
	}
	saved.Call("prepend", backdrop(figure))
	saved.Call("setAttribute", "width", pictureWidth)
	text := window.Get("XMLSerializer").New().Call("serializeToString", saved).String()
	host.Download(strings.TrimSuffix(name, path.Ext(name))+".svg", []byte(text))
}

// backdrop returns a rectangle in the colour of the card that a figure lies on.
func backdrop(figure js.Value) js.Value {
	rectangle := document.Call("createElementNS", figure.Get("namespaceURI"), "rect")
	for name, value := range map[string]any{
		"x": "-100%", "y": "-100%", "width": "300%", "height": "300%",
		"fill": window.Call("getComputedStyle", figure).Call("getPropertyValue", "--card"),
	} {
		rectangle.Call("setAttribute", name, value)
	}
	return rectangle
}
