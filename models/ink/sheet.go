package ink

// The size of a digit on a Grid.
const (
	BoxSide  = 20  // MNIST's digits were scaled to fit a box of this many cells
	PenWidth = 1.7 // in cells; finer than MNIST's usual stroke, so that small loops stay open
)

// Sheet is a Grid before quantizing: the share of each cell that ink covers.
type Sheet [Cells]float32

// line inks the path of a round pen from a to b, which are measured in cells.
func (s *Sheet) line(a, b Point, width float64) {
	reach := width/2 + 0.5 // a cell whose centre is this far from the path is untouched
	span := func(p, q float64) (from, to int) {
		return int(min(Side, max(0, min(p, q)-reach))), int(max(0, min(Side, max(p, q)+reach+1)))
	}
	left, right := span(a.X, b.X)
	top, bottom := span(a.Y, b.Y)
	along := b.minus(a)
	length2 := along.dot(along) + 1e-12
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			cell := Point{float64(x) + 0.5, float64(y) + 0.5}.minus(a)
			off := cell.minus(along.times(min(1, max(0, cell.dot(along)/length2))))
			if cover := float32(reach - off.length()); cover > s[y*Side+x] {
				s[y*Side+x] = min(1, cover)
			}
		}
	}
}

// grid quantizes the sheet.
func (s *Sheet) grid() (g Grid) {
	for i, cover := range s {
		g[i] = Level(uint8(min(1, cover)*255 + 0.5))
	}
	return g
}

// Centred quantizes the sheet and moves it by whole cells until its centre of
// mass is in cell (14, 14), as MNIST's is, or its ink meets the edge.
// The sheet's top left is at corner, and its cells are cell units wide.
func (s *Sheet) Centred(corner Point, cell float64) (f Fitted) {
	g := s.grid()
	var mass, sumX, sumY int
	for i, level := range g {
		mass += int(level)
		sumX += int(level) * (i % Side)
		sumY += int(level) * (i / Side)
	}
	if mass == 0 {
		return f
	}
	box := g.Bounds()
	dx := min(Side-box.Max.X, max(-box.Min.X, Side/2-(sumX+mass/2)/mass))
	dy := min(Side-box.Max.Y, max(-box.Min.Y, Side/2-(sumY+mass/2)/mass))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(f.Grid[(y+dy)*Side+box.Min.X+dx:], g[y*Side+box.Min.X:y*Side+box.Max.X])
	}
	corner = corner.minus(Point{float64(dx), float64(dy)}.times(cell))
	f.Frame = Box{corner, corner.plus(Point{Side, Side}.times(cell))}
	return f
}

// Dot is the grid of a mark too small to have a shape.
func Dot(mark Box) Fitted {
	var s Sheet
	middle := Point{Side / 2, Side / 2}
	s.line(middle, middle, 2*PenWidth)
	cell := mark.Size() / (2 * PenWidth)
	return s.Centred(mark.Centre().minus(middle.times(cell)), cell)
}
