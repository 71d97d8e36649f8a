package htmltext

import (
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// colour is a CSS colour. The zero value is one that was not given.
type colour struct {
	kind colourKind
	rgb  [3]uint8
}

type colourKind uint8

const (
	unsetKind colourKind = iota
	solidKind
	clearKind
	unknownKind // a picture, a gradient, or anything else that is taken to contrast
)

var (
	black         = solid(0, 0, 0)
	white         = solid(255, 255, 255)
	unknownColour = colour{kind: unknownKind}
)

func solid(r, g, b uint8) colour { return colour{solidKind, [3]uint8{r, g, b}} }

// vanishesOn reports whether text of colour c cannot be made out on paper.
func (c colour) vanishesOn(paper colour) bool {
	const faintest = 20 // of 255; the palest grey of real footers is twice as far from white
	if c.kind != solidKind || paper.kind != solidKind {
		return c.kind == clearKind
	}
	for i, level := range c.rgb {
		if max(level, paper.rgb[i])-min(level, paper.rgb[i]) > faintest {
			return false
		}
	}
	return true
}

// parseColour reads a lower-case CSS or HTML colour.
func parseColour(value string) colour {
	if named, ok := colornames.Map[value]; ok {
		return solid(named.R, named.G, named.B)
	}
	switch {
	case value == "", value == "inherit":
		return colour{}
	case value == "transparent", value == "none":
		return colour{kind: clearKind}
	case strings.HasPrefix(value, "rgb"):
		return parseRGB(value)
	}
	digits := strings.TrimPrefix(value, "#")
	n, err := strconv.ParseUint(digits, 16, 24)
	switch {
	case err == nil && len(digits) == 6:
		return solid(uint8(n>>16), uint8(n>>8), uint8(n))
	case err == nil && len(digits) == 3:
		return solid(uint8(n>>8)*17, uint8(n>>4&15)*17, uint8(n&15)*17)
	}
	return unknownColour
}

// parseRGB reads rgb(r, g, b) or rgba(r, g, b, a).
func parseRGB(value string) colour {
	parts := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("(), /", r) })[1:]
	if len(parts) == 4 {
		if alpha, _ := parseLength(parts[3]); alpha <= faintestOpacity {
			return colour{kind: clearKind}
		} else if alpha < 1 {
			return unknownColour
		}
	} else if len(parts) != 3 {
		return unknownColour
	}
	parsed := colour{kind: solidKind}
	for i := range parsed.rgb {
		level, err := strconv.ParseUint(parts[i], 10, 8)
		if err != nil {
			return unknownColour
		}
		parsed.rgb[i] = uint8(level)
	}
	return parsed
}
