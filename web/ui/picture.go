package ui

import (
	"fmt"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/ink"
)

// PadSide is the height of a drawing surface, in the units of its strokes.
const PadSide = 560

// GridPicture draws a grid as SVG: for each level, one path through its cells.
func GridPicture(grid *ink.Grid) vugu.HTML {
	var paths [ink.Levels][]byte
	for cell, level := range grid {
		if level == 0 {
			continue
		}
		paths[level] = append(AppendPair(append(paths[level], 'M'), cell%ink.Side, cell/ink.Side), "h1"...)
	}
	svg := []byte(`<svg class="cells" viewBox="0 -.5 28 28" aria-hidden="true">`)
	for level, path := range paths {
		if path != nil {
			svg = fmt.Appendf(svg, `<path opacity="%.2f" d="%s"/>`, float64(level)/(ink.Levels-1), path)
		}
	}
	return vugu.HTML(append(svg, "</svg>"...))
}

// StrokePicture draws strokes as SVG lines.
func StrokePicture(drawing ink.Drawing, viewBox string) vugu.HTML {
	svg := fmt.Appendf(nil, `<svg class="strokes" viewBox="%s" aria-hidden="true"><path d="`, viewBox)
	for _, stroke := range drawing {
		command := byte('M')
		for _, point := range stroke {
			svg = AppendPair(append(svg, command), int(point.X+0.5), int(point.Y+0.5))
			command = 'L'
		}
		svg = append(svg, "h0"...) // so that a lone point shows as a dot
	}
	return vugu.HTML(append(svg, `"/></svg>`...))
}

// AppendPair adds a point to an SVG path.
func AppendPair(path []byte, x, y int) []byte {
	path = append(strconv.AppendInt(path, int64(x), 10), ' ')
	return strconv.AppendInt(path, int64(y), 10)
}
