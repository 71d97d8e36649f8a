package ink

// Mapped returns a copy of the drawing with each point moved.
func (d Drawing) Mapped(move func(Point) Point) Drawing {
	moved := make(Drawing, len(d))
	for i, stroke := range d {
		moved[i] = make(Stroke, len(stroke))
		for j, p := range stroke {
			moved[i][j] = move(p)
		}
	}
	return moved
}

// Scaled returns the box as it lies in a space whose units are scale times
// as many, and in which its own origin is at origin.
func (b Box) Scaled(scale float64, origin Point) Box {
	return Box{b.Min.times(scale).plus(origin), b.Max.times(scale).plus(origin)}
}
