package digit_test

import (
	"testing"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// BenchmarkClassify also runs in WebAssembly, so it takes its digits from the model's own portraits.
func BenchmarkClassify(b *testing.B) {
	var grids []ink.Grid
	for d := range digit.Digits {
		for style := range shipped(b, "strokes").Styles(d) {
			grids = append(grids, shipped(b, "strokes").Portrait(d, style))
		}
	}
	for _, name := range digit.Names {
		b.Run(name, func(b *testing.B) {
			model := shipped(b, name)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				model.Classify(&grids[i%len(grids)])
			}
		})
	}
}

func BenchmarkTaught(b *testing.B) {
	model, lessons := shipped(b, "strokes"), make([]digit.Example, 1000)
	for i := range lessons {
		lessons[i] = digit.Example{Digit: i % digit.Digits, Grid: model.Portrait(i%digit.Digits, 0)}
	}
	for b.Loop() {
		model.Taught(lessons)
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, name := range digit.Names {
		b.Run(name, func(b *testing.B) {
			file := shipped(b, name).Encode()
			for b.Loop() {
				if _, err := digit.Decode(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func shipped(t testing.TB, name string) *digit.Model {
	t.Helper()
	model, err := digit.Shipped(name)
	if err != nil {
		t.Fatal(err)
	}
	return model
}
