package digittrain

import (
	"image"
	"math"

	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
)

// scribble returns a drawing that is not a digit, at any angle.
func (r rng) scribble() ink.Drawing {
	kinds := []func() ink.Drawing{r.tangle, r.tangle, r.wander, r.ramble, r.ramble, r.zigzag, r.coil, r.sticks}
	sin, cos := math.Sincos(r.between(0, 2*math.Pi))
	if r.oneIn(3) {
		sin, cos = math.Sincos(float64(r.IntN(4))*math.Pi/2 + r.around(0.1))
	}
	squash := r.between(0.6, 1)
	if r.oneIn(4) {
		squash = r.between(1, 2.5)
	}
	if r.oneIn(40) {
		return ink.Drawing{curve(ink.Stroke{{X: -1}, {Y: r.around(0.1)}, {X: 1, Y: r.around(0.15)}})} // a dash
	}
	return kinds[r.IntN(len(kinds))]().Mapped(func(p ink.Point) ink.Point {
		return ink.Point{X: cos*p.X - sin*squash*p.Y, Y: sin*p.X + cos*squash*p.Y}
	})
}

func (r rng) point() ink.Point { return ink.Point{X: r.Float64(), Y: r.Float64()} }

// oneStroke joins knots with lines or with a curve.
func (r rng) oneStroke(knots ink.Stroke) ink.Drawing {
	if r.oneIn(2) {
		knots = curve(knots)
	}
	return ink.Drawing{knots}
}

// tangle goes from one place at random to another.
func (r rng) tangle() ink.Drawing {
	knots := make(ink.Stroke, int(8*math.Exp(r.between(0, 1.8))))
	for i := range knots {
		knots[i] = r.point()
	}
	return r.oneStroke(knots)
}

// wander keeps turning at random, and is drawn back to where it began.
func (r rng) wander() ink.Drawing {
	stroke := make(ink.Stroke, 40+r.IntN(160))
	inertia, pull := r.between(0, 0.92), r.between(0.005, 0.1)
	var p, v ink.Point
	for i := range stroke {
		v = ink.Point{X: inertia*v.X - pull*p.X + r.around(1), Y: inertia*v.Y - pull*p.Y + r.around(1)}
		p = ink.Point{X: p.X + v.X, Y: p.Y + v.Y}
		stroke[i] = p
	}
	return ink.Drawing{stroke}
}

// ramble keeps a steady pace and turns at random, most sharply when far from home.
func (r rng) ramble() ink.Drawing {
	stroke := make(ink.Stroke, 50+r.IntN(120))
	heading, swerve, leash := 0.0, r.between(0.4, 1.3), r.between(3, 8)
	var p ink.Point
	for i := range stroke {
		if heading += r.around(swerve); math.Hypot(p.X, p.Y) > leash {
			heading = math.Atan2(-p.Y, -p.X) + r.around(1)
		}
		p = ink.Point{X: p.X + math.Cos(heading), Y: p.Y + math.Sin(heading)}
		stroke[i] = p
	}
	return ink.Drawing{stroke}
}

// zigzag goes to and fro, as in crossing out or colouring in.
func (r rng) zigzag() ink.Drawing {
	knots := make(ink.Stroke, int(6*math.Exp(r.between(0, 1.4))))
	mess := r.between(0, 0.15)
	for i := range knots {
		knots[i] = ink.Point{X: float64(i%2) + r.around(mess), Y: float64(i)/float64(len(knots)) + r.around(mess/3)}
	}
	return r.oneStroke(knots)
}

// coil goes round and round while it travels or grows.
func (r rng) coil() ink.Drawing {
	stroke := make(ink.Stroke, 150)
	turns, travel, start, beat := r.between(3, 8), r.between(1.5, 4), 1.0, 1.0
	switch r.IntN(3) {
	case 0:
		travel, start = 0, r.between(0, 0.2)
	case 1:
		travel, beat = 0, r.between(0.55, 0.85)
	}
	for i := range stroke {
		t := float64(i) / float64(len(stroke))
		radius, angle := start+(1-start)*t, 2*math.Pi*turns*t
		stroke[i] = ink.Point{X: radius*math.Cos(angle) + travel*t, Y: radius * math.Sin(beat*angle)}
	}
	return ink.Drawing{stroke}
}

// sticks is separate lines at random.
func (r rng) sticks() ink.Drawing {
	drawing := make(ink.Drawing, 5+r.IntN(8))
	for i := range drawing {
		drawing[i] = ink.Stroke{r.point(), r.point()}
	}
	return drawing
}

// pair returns two digits side by side, as strokes if both came so, or else as a picture.
func (r rng) pair(left, right *digitdata.Item) ink.Grid {
	gap := r.between(-0.05, 0.15)                          // of a digit's height
	if r.oneIn(2) || left.Label == 1 && right.Label == 1 { // two 1s that touch are one bold stroke, or a bold 0
		gap = r.between(0.1, 0.6)
	}
	if left.Drawing == nil || right.Drawing == nil {
		return picturePair(&left.Grid, &right.Grid, int(20*gap), r.IntN(7)-3)
	}
	a, b, size, drop := unit(left.Drawing), unit(right.Drawing), math.Exp(r.around(0.12)), r.around(0.08)
	shift, width := a.Bounds().Max.X+gap-size*b.Bounds().Min.X, r.between(0.65, 1.1)
	b = b.Mapped(func(p ink.Point) ink.Point { return ink.Point{X: size*p.X + shift, Y: size*p.Y + drop} })
	return r.inked(append(a, b...).Mapped(func(p ink.Point) ink.Point { return ink.Point{X: width * p.X, Y: p.Y} }))
}

func picturePair(left, right *ink.Grid, gap, drop int) ink.Grid {
	picture := image.NewGray(image.Rect(-2, -4, 2*ink.Side+gap+2, ink.Side+4))
	paste := func(g *ink.Grid, dx, dy int) {
		for i, level := range g {
			if level > 0 {
				pixel := &picture.Pix[picture.PixOffset(i%ink.Side+dx, i/ink.Side+dy)]
				*pixel = max(*pixel, level*(255/(ink.Levels-1)))
			}
		}
	}
	paste(left, 0, 0)
	paste(right, left.Bounds().Max.X+gap-right.Bounds().Min.X, drop)
	grid, _ := photo.Grid(picture) // it is far below the limit
	return grid
}
