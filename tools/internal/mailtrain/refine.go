package mailtrain

import (
	"math"
	"math/rand/v2"

	"bayeslab/models/spam"
)

// Counting ignores that only fifteen tokens vote, and that they repeat one another.
// So the estimates are refined by gradient descent through the combiner itself.
const (
	epochs = 12
	rate   = 0.2 // AdaGrad's first step

	// The loss is logistic in (±(sum − middle) − margin) / softness, where sum is that of the
	// clues' log-odds: it keeps pressing until a message is safely on its side.
	// The threshold is at 2.2, well above the middle, so doubt favours ham.
	middle   = -0.5
	margin   = 5
	softness = 2.5

	// A token whose strength is within edge of the fifteenth's may take or lose its place.
	edge = 0.5
)

// unknownWord is the number of every word outside the vocabulary. Its log-odds are fixed.
const unknownWord = 0

// lesson is a message as the numbers of its tokens.
type lesson struct {
	uses []use
	spam bool
}

// use is a token in a lesson. Its correction takes that lesson's own count out
// of the token's log-odds; otherwise every rare token would give its message away,
// and nothing would be left to learn.
type use struct {
	number     int32
	correction float32
}

type refiner struct {
	lessons    []lesson
	dictionary []int32 // the numbers of plain words
	logOdds    []float64
	squares    []float64 // of each token's gradients so far
	votes      []float64 // how often each token was a clue, weighted by how much was at stake
	random     *rand.PCG

	// The message in hand.
	clues      spam.Shortlist[float64]
	contenders []contender
	floor      float64 // the strength below which a token is out of the running
}

type contender struct {
	number  int32
	logOdds float64
}

func (r *refiner) isClue(c contender) bool { return math.Abs(c.logOdds)-edge >= r.floor }

// run returns each token's log-odds, averaged over the later epochs to cancel their noise.
func (r *refiner) run(stage string, progress Progress) []float64 {
	r.squares, r.votes = make([]float64, len(r.logOdds)), make([]float64, len(r.logOdds))
	average := make([]float64, len(r.logOdds))
	for epoch := range epochs {
		rand.New(r.random).Shuffle(len(r.lessons), func(i, j int) { r.lessons[i], r.lessons[j] = r.lessons[j], r.lessons[i] })
		for _, l := range r.lessons {
			r.vary(l)
			r.learn(l.spam)
		}
		if epoch >= epochs/2 {
			for i, x := range r.logOdds {
				average[i] += x / (epochs / 2)
			}
		}
		progress(stage, epoch+1, epochs)
	}
	return average
}

// learn takes one step on the message in hand. The sum depends on a token in two
// ways: directly, if it is a clue, and through the chance that it displaces
// another at the edge of the list, or is displaced:
//
//	∂sum/∂x = [x is a clue] + nearness(x) × sign(x) × (x − mean of those near the edge)
func (r *refiner) learn(isSpam bool) {
	sum, side := 0.0, -1.0
	for _, x := range r.clues.Items() {
		sum += x
	}
	if isSpam {
		side = 1
	}
	push := side * spam.Probability((margin-side*(sum-middle))/softness)
	for _, c := range r.contenders {
		if r.isClue(c) {
			r.votes[c.number] += math.Abs(push) + 0.01
		}
	}
	if math.Abs(push) < 0.003 {
		return
	}

	last := r.floor + edge
	nearness := func(x float64) float64 { return max(0, edge-math.Abs(math.Abs(x)-last)) / (edge * edge) }
	var near, nearSum float64
	for _, c := range r.contenders {
		n := nearness(c.logOdds)
		near, nearSum = near+n, nearSum+n*c.logOdds
	}
	for _, c := range r.contenders {
		x, slope := c.logOdds, 0.0
		if r.isClue(c) {
			slope = 1
		}
		if n := nearness(x); n > 0 {
			slope += math.Copysign(n, x) * (x - nearSum/near)
		}
		if gradient := push * slope; gradient != 0 && c.number != unknownWord {
			r.squares[c.number] += gradient * gradient
			r.logOdds[c.number] += rate * gradient / math.Sqrt(1+r.squares[c.number])
		}
	}
}
