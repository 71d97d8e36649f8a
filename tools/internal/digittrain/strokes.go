package digittrain

import (
	"errors"
	"math"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
)

// Strokes builds a strokes model from labelled items. It finds styles by
// clustering, estimates them by counting, and then refines them to tell the classes apart.
func Strokes(items []digitdata.Item, recipe Recipe, progress Progress) (*digit.Model, error) {
	examples := examplesOf(items, recipe)
	if len(examples) == 0 {
		return nil, errors.New("every digit is blank: ink must be 32 or more on a scale of 0 to 255")
	}
	const warmUp = 20 // steps
	data := &stream{examples: examples}
	mix := firstMixture(data)
	steps := max(leastSteps, recipe.Passes*len(examples)/batchSize)
	batch := make([]sample, batchSize)
	for step := range steps {
		data.fill(batch)
		mix.learn(batch, rate*min(1, float64(step+1)/warmUp)*(1-float64(step)/float64(steps)))
		noteErrors(batch)
		if progress != nil {
			progress("refining styles", step+1, steps)
		}
	}
	styles := mix.rounded()
	paint(styles, mix, examples)
	return digit.FromStyles(styles, calibratedScale)
}

// firstMixture is plain naive Bayes, with a style for each cluster of each class.
func firstMixture(data *stream) *mixture {
	samples := make([]sample, min(20_000, max(2000, 10*len(data.examples))))
	data.fill(samples)
	var byClass [digit.Classes][]*digit.Features
	for i := range samples {
		class := samples[i].from.class
		byClass[class] = append(byClass[class], &samples[i].levels)
	}
	var centres [digit.Classes][]centre
	digitdata.Each(digit.Classes, func(class int) {
		most := stylesPerClass
		if class == digit.Scribble {
			most = scribbleStyles
		}
		centres[class] = cluster(byClass[class], min(most, 2+len(data.examples)/100))
	})
	var styles []style
	for class, own := range centres {
		if len(own) == 0 && class < digit.Digits {
			own = make([]centre, 1) // a digit that was never seen is a blank, which nothing resembles
		}
		for _, c := range own {
			s := style{class: class, logPrior: math.Log(float64(c.members+1) / float64(len(samples)+1))}
			for f, mean := range &c.mean {
				const smoothing = 0.3 // of a level
				s.logOdds[f] = float32(math.Log((float64(mean) + smoothing) / (7 - float64(mean) + smoothing)))
			}
			styles = append(styles, s)
		}
	}
	return newMixture(styles)
}
