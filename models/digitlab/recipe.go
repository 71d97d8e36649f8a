// Package digitlab trains and tests counted digit models again and again, as the lab does.
// It remembers counts and measurements, so that a change of settings repeats only what it must.
//
//	trainer := digitlab.NewTrainer(digitlab.MNIST(fetch))
//	model, err := trainer.Train(digitlab.Textbook)
//	answers, err := trainer.Test(model, 10000)
package digitlab

import (
	"bayeslab/models/digit"
	"bayeslab/models/ink"
)

// Recipe is all that decides which model a set of examples gives.
type Recipe struct {
	digit.Measures
	digit.Settings
	Size int // how many of the training examples are counted, from the first
}

// Textbook is the recipe of the shipped pixels model.
var Textbook = Recipe{Settings: digit.Textbook(ink.Levels), Size: MNISTTraining}

// Milestones returns the training sizes at which a learning curve is measured. The last is size.
func Milestones(size int) (sizes []int) {
	for _, n := range []int{10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 30_000, 45_000, 60_000, 100_000} {
		if n < size {
			sizes = append(sizes, n)
		}
	}
	return append(sizes, size)
}
