package mailtrain

import (
	"math"
	"math/rand/v2"

	"bayeslab/models/spam"
)

// Counting ignores that tokens repeat one another, and that only fifteen passages
// vote. So log-odds are tuned by gradient descent through the combiner itself.
const (
	steps     = 300
	batchSize = 1500
	rate      = 0.07 // Adam's first step, which falls to nothing
	decay     = 1e-5 // the L2 penalty

	// With sum the total of the clues' log-odds, and side 1 for spam and −1 for ham:
	//
	//	loss = ln(1 + exp(margin − side × (sum − middle)))
	//
	// The threshold is at 2.2, above the middle, so doubt favours ham.
	middle = 0.2
	margin = 2.3

	leastScale = 0.2

	// Tuning alone fits a small set by chance. So the further that it falls short of
	// enoughExamples, the more of each counted ratio is kept as a starting point.
	enoughExamples = 2000
)

// passage is a passage as the numbers of its features.
type passage struct {
	features []int32
	words    int
}

// tuner fits log-odds = counted + parameter × scale for each feature, with scale = √|ratio| + leastScale.
// So the penalty holds back most the tokens for which counting found the least.
type tuner struct {
	examples *variations
	counted  []float32
	scale    []float32
	logOdds  []float32
	gradient []float32 // of the loss, by logOdds
}

func (t *tally) tuner(features []feature) *tuner {
	n := len(features)
	plenty := min(1, float64(len(t.Documents))/enoughExamples)
	tu := &tuner{
		examples: t.variations(features, rand.New(rand.NewPCG(1, 2))),
		counted:  make([]float32, n), scale: make([]float32, n), logOdds: make([]float32, n), gradient: make([]float32, n),
	}
	for i, f := range features {
		tu.scale[i] = float32(math.Sqrt(math.Abs(f.ratio)) + leastScale)
		tu.counted[i] = float32((1 - plenty) * f.ratio)
	}
	return tu
}

// run takes so many steps of Adam, and returns each feature's log-odds.
func (tu *tuner) run(steps int, stage string, progress Progress) []float32 {
	const beta1, beta2, epsilon = 0.9, 0.999, 1e-8
	type state struct{ parameter, firstMoment, secondMoment float32 }
	states := make([]state, len(tu.scale))
	batch := min(int(batchSize), 2*len(tu.examples.all))
	for step := range steps {
		for range batch {
			tu.addGradient(tu.examples.next())
		}
		done := float64(step + 1)
		unbiased := math.Sqrt(1-math.Pow(beta2, done)) / (1 - math.Pow(beta1, done))
		stride := float32(rate * (1 - float64(step)/float64(steps)) * unbiased)
		for i := range states {
			s := &states[i]
			gradient := tu.gradient[i]*tu.scale[i]/float32(batch) + float32(decay)*s.parameter
			s.firstMoment += (1 - beta1) * (gradient - s.firstMoment)
			s.secondMoment += (1 - beta2) * (gradient*gradient - s.secondMoment)
			s.parameter -= stride * s.firstMoment / (float32(math.Sqrt(float64(s.secondMoment))) + epsilon)
			tu.logOdds[i], tu.gradient[i] = tu.counted[i]+s.parameter*tu.scale[i], 0
		}
		progress(stage, step+1, steps)
	}
	return tu.logOdds
}

// addGradient judges one example, and passes its loss back to the features of its clues.
func (tu *tuner) addGradient(e example) {
	type clue struct {
		*passage
		logOdds float64
	}
	var list spam.Shortlist[clue]
	for i := range e.passages {
		p, sum := &e.passages[i], float32(0)
		for _, feature := range p.features {
			sum += tu.logOdds[feature]
		}
		if logOdds := spam.PassageLogOdds(float64(sum), p.words); list.Admits(logOdds) {
			list.Add(clue{p, logOdds}, logOdds)
		}
	}
	total, side := 0.0, -1.0
	for _, c := range list.Items() {
		total += c.logOdds
	}
	if e.spam {
		side = 1
	}
	slope := -side * spam.Probability(margin-side*(total-middle))
	if math.Abs(slope) < 1e-4 {
		return
	}
	for _, c := range list.Items() {
		// ∂ log-odds / ∂ strength = 1 − InnocentShare / odds
		gradient := float32(spam.PassageStrength(slope*(1-spam.InnocentShare*math.Exp(-c.logOdds)), c.words))
		for _, feature := range c.features {
			tu.gradient[feature] += gradient
		}
	}
}
