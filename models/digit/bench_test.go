package digit_test

import (
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/digit/digittest"
	"bayeslab/models/ink"
)

// BenchmarkClassify also runs in WebAssembly, so it takes its digits from the model's own portraits.
func BenchmarkClassify(b *testing.B) {
	var grids []ink.Grid
	for d := range digit.Digits {
		for style := range digittest.Shipped(b, "strokes").Styles(d) {
			grids = append(grids, digittest.Shipped(b, "strokes").Portrait(d, style))
		}
	}
	for _, name := range digit.Names {
		b.Run(name, func(b *testing.B) {
			model := digittest.Shipped(b, name)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				model.Classify(&grids[i%len(grids)])
			}
		})
	}
}

func BenchmarkTaught(b *testing.B) {
	model, lessons := digittest.Shipped(b, "strokes"), make([]digit.Lesson, 1000)
	for i := range lessons {
		lessons[i] = digit.Lesson{Digit: i % digit.Digits, Grid: model.Portrait(i%digit.Digits, 0)}
	}
	for b.Loop() {
		model.Taught(lessons)
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, name := range digit.Names {
		b.Run(name, func(b *testing.B) {
			file := digittest.Shipped(b, name).Encode()
			for b.Loop() {
				if _, err := digit.Decode(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
