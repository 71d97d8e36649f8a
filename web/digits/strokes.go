package digits

import (
	"fmt"

	"github.com/vugu/vugu"

	"bayeslab/models/ink"
	"bayeslab/web/ui"
)

// PadSide is the width and height of the drawing surface, in the units of its strokes.
const PadSide = 560

// strokePicture draws strokes as SVG lines.
func strokePicture(drawing ink.Drawing) vugu.HTML {
	svg := fmt.Appendf(nil, `<svg class="strokes" viewBox="0 0 %d %[1]d" aria-hidden="true"><path d="`, PadSide)
	for _, stroke := range drawing {
		command := byte('M')
		for _, point := range stroke {
			svg = ui.AppendPair(append(svg, command), int(point.X+0.5), int(point.Y+0.5))
			command = 'L'
		}
		svg = append(svg, "h0"...) // so that a lone point shows as a dot
	}
	return vugu.HTML(append(svg, `"/></svg>`...))
}
