package inktest

import (
	"math"
	"math/rand/v2"

	"bayeslab/models/ink"
)

// Pad is the side of the square on which junk is drawn.
const Pad = 400

// Junk holds makers of drawings that are not one digit.
var Junk = map[string]func(r *rand.Rand) ink.Drawing{
	"dot": func(r *rand.Rand) ink.Drawing {
		x, y, tremor := 20+360*r.Float64(), 20+360*r.Float64(), 1.5*r.Float64()
		return trace(1+r.IntN(8), func(float64) (float64, float64) {
			return x + tremor*r.NormFloat64(), y + tremor*r.NormFloat64()
		})
	},
	"jagged scribble": func(r *rand.Rand) ink.Drawing {
		return trace(10+r.IntN(30), func(float64) (float64, float64) { return 60 + 280*r.Float64(), 60 + 280*r.Float64() })
	},
	"looping scribble": func(r *rand.Rand) ink.Drawing {
		wave := func() func(t float64) float64 {
			slow, fast, phase := 8+15*r.Float64(), 25+25*r.Float64(), 7*r.Float64()
			return func(t float64) float64 { return 200 + 80*math.Sin(slow*t+phase) + 70*math.Sin(fast*t+2*phase) }
		}
		x, y := wave(), wave()
		return trace(250, func(t float64) (float64, float64) { return x(t), y(t) })
	},
	"roaming scribble": func(r *rand.Rand) ink.Drawing {
		x, y, heading := 200.0, 200.0, 7*r.Float64()
		return trace(60+r.IntN(100), func(float64) (float64, float64) {
			heading += 0.9 * r.NormFloat64()
			x, y = min(360, max(40, x+28*math.Cos(heading))), min(360, max(40, y+28*math.Sin(heading)))
			return x, y
		})
	},
	"filled pad": func(r *rand.Rand) ink.Drawing {
		sweeps := 14 + r.IntN(50)
		return trace(sweeps, func(t float64) (float64, float64) {
			return 15 + 370*math.Mod(math.Round(t*float64(sweeps)), 2) + 4*r.NormFloat64(), 15 + 370*t + 2*r.NormFloat64()
		})
	},
	"tall zigzag": func(r *rand.Rand) ink.Drawing {
		turns, width := 6+r.IntN(6), 70+90*r.Float64()
		return trace(turns, func(t float64) (float64, float64) {
			return 120 + width*math.Mod(math.Round(t*float64(turns)), 2) + 6*r.NormFloat64(), 40 + 340*t + 4*r.NormFloat64()
		})
	},
	"smiley": func(r *rand.Rand) ink.Drawing {
		eye := 8 * r.Float64()
		return Placed(Varied(draw(arc(50, 50, 50, 50, -90, 270), line(35, 32, 35, 33+eye), line(65, 32, 65, 33+eye), arc(50, 52, 27, 24, 25, 155)), r), 280, 50, 50)
	},
	"plus sign": func(r *rand.Rand) ink.Drawing {
		return Placed(Varied(draw(line(50, 0, 50, 100), line(0, 50, 100, 50)), r), 250, 60, 60)
	},
	"two digits": func(r *rand.Rand) ink.Drawing {
		return SideBySide(Varied(Hands[r.IntN(len(Hands))].Drawing, r), Varied(Hands[r.IntN(len(Hands))].Drawing, r), r)
	},
}

// SideBySide sets two digits next to each other on the pad.
func SideBySide(left, right ink.Drawing, r *rand.Rand) ink.Drawing {
	left = Placed(left, 150, 20, 120)
	return append(left, Placed(right, 135+30*r.Float64(), left.Bounds().Max.X+12+50*r.Float64(), 110+20*r.Float64())...)
}

// trace returns one stroke of n points, as t runs from 0 towards 1.
func trace(n int, at func(t float64) (x, y float64)) ink.Drawing {
	stroke := make(ink.Stroke, n)
	for i := range stroke {
		stroke[i].X, stroke[i].Y = at(float64(i) / float64(n))
	}
	return ink.Drawing{stroke}
}
