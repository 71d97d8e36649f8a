package htmltext

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// setting is a CSS property reduced to whether it holds. Zero means not given.
type setting uint8

const (
	off setting = iota + 1
	on
)

func settingOf(holds bool) setting {
	if holds {
		return on
	}
	return off
}

const (
	faintestOpacity = 0.05
	smallestFont    = 3    // px
	offScreen       = -500 // px
)

// style is the part of an element's CSS that decides whether its text is seen.
type style struct {
	removed, faded, displaced setting // display: none; opacity: 0; left: -9999px
	collapsed, clipped        setting // height: 0; overflow: hidden
	invisible, tiny           setting // visibility: hidden; font-size: 0
	preformatted              setting
	ink, paper                colour
}

// over returns s, with what it does not give taken from under.
func (s style) over(under style) style {
	if s == (style{}) { // as it is for most tags
		return under
	}
	return style{
		cmp.Or(s.removed, under.removed), cmp.Or(s.faded, under.faded), cmp.Or(s.displaced, under.displaced),
		cmp.Or(s.collapsed, under.collapsed), cmp.Or(s.clipped, under.clipped),
		cmp.Or(s.invisible, under.invisible), cmp.Or(s.tiny, under.tiny),
		cmp.Or(s.preformatted, under.preformatted),
		cmp.Or(s.ink, under.ink), cmp.Or(s.paper, under.paper),
	}
}

// inside returns the style in effect for an element of style s within parent.
// A child can undo its parent's font size, visibility and colours, as
// newsletters' layouts do, but nothing inside a removed box comes back.
func (s style) inside(parent style) style {
	if s.paper.kind == clearKind {
		s.paper = colour{}
	}
	isGone := parent.removed == on || s.removed == on || s.faded == on || s.displaced == on ||
		s.collapsed == on && s.clipped == on
	s = s.over(parent)
	s.removed = settingOf(isGone)
	return s
}

func (s style) hidesText() bool {
	return s.removed == on || s.invisible == on || s.tiny == on || s.ink.vanishesOn(s.paper)
}

// parseStyle reads declarations such as "color: #fff; font-size: 0".
func parseStyle(declarations string) (s style) {
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!") // !important
		s.set(strings.TrimSpace(property), strings.TrimSpace(value))
	}
	return s
}

func (s *style) set(property, value string) {
	switch property {
	case "display":
		s.removed = settingOf(value == "none")
	case "visibility":
		s.invisible = settingOf(value == "hidden" || value == "collapse")
	case "opacity":
		opacity, _ := parseLength(value)
		s.faded = settingOf(opacity <= faintestOpacity)
	case "left", "top", "margin-left", "margin-top", "text-indent":
		if offset, _ := parseLength(value); offset < offScreen {
			s.displaced = on
		}
	case "height", "max-height", "width", "max-width":
		if size, unit := parseLength(value); size == 0 || size <= 1 && unit == "px" {
			s.collapsed = on
		}
	case "overflow":
		s.clipped = settingOf(value == "hidden")
	case "font-size":
		s.setFontSize(value)
	case "font":
		s.tiny = settingOf(strings.HasPrefix(value, "0"))
	case "white-space":
		s.preformatted = settingOf(strings.HasPrefix(value, "pre"))
	case "color":
		s.ink = parseColour(value)
	case "background", "background-color", "background-image":
		// A picture lies over the colour, whichever is given first.
		if s.paper != unknownColour && value != "none" {
			s.paper = parseColour(value)
		}
	}
}

func (s *style) setFontSize(value string) {
	switch size, unit := parseLength(value); unit {
	case "em", "rem":
		s.tiny = settingOf(size*16 < smallestFont)
	case "%":
		s.tiny = settingOf(size*0.16 < smallestFont)
	case "", "px", "pt":
		s.tiny = settingOf(size < smallestFont)
	default:
		s.tiny = settingOf(size == 0)
	}
}

// parseLength splits "12.5px". Anything else gives NaN, which fails every comparison.
func parseLength(value string) (size float64, unit string) {
	unit = strings.TrimLeft(value, "+-.0123456789")
	if len(unit) == len(value) {
		return math.NaN(), unit
	}
	size, err := strconv.ParseFloat(value[:len(value)-len(unit)], 64)
	if err != nil {
		return math.NaN(), unit
	}
	return size, unit
}
