package mailtrain

import (
	"math"

	"bayeslab/models/spam"
)

// A lesson is never shown the same way twice, so that no verdict comes to rest on a few tokens.
const (
	leastKept = 0.45 // between this share of its tokens and all of them are kept
	blur      = 0.7  // each log-odds is off by up to this much
	admixture = 0.1  // of its length may come from mail of the other kind, as a footer or a quotation does

	// Some lessons are cut down to one passage, of so many tokens, as short mail and partial pastes are.
	croppedShare        = 0.25
	leastCrop, mostCrop = 20, 100

	// Some spam is padded with what 200 dictionary words come to.
	paddedShare  = 0.1
	knownPadding = 30
)

// vary takes a variation on l in hand.
func (r *refiner) vary(l lesson) {
	r.clues, r.contenders, r.floor = spam.Shortlist[float64]{}, r.contenders[:0], math.Inf(-1)
	kept := leastKept + (1-leastKept)*r.uniform()
	if r.uniform() < croppedShare {
		size := min(len(l.uses), leastCrop+r.below(mostCrop-leastCrop))
		start := r.below(len(l.uses) - size + 1)
		l.uses, kept = l.uses[start:start+size], 1
	}
	r.offerShare(l.uses, kept)

	if other := r.lessons[r.below(len(r.lessons))]; other.spam != l.spam {
		r.offerShare(other.uses, kept*admixture*min(1, float64(len(l.uses))/float64(len(other.uses))))
	}
	if l.spam && len(r.dictionary) > 0 && r.uniform() < paddedShare {
		for range knownPadding {
			word := r.dictionary[r.below(len(r.dictionary))]
			r.offer(word, r.logOdds[word])
			r.offer(unknownWord, r.logOdds[unknownWord])
		}
	}
}

func (r *refiner) offerShare(uses []use, share float64) {
	for _, u := range uses {
		x := r.logOdds[u.number] + float64(u.correction)
		if math.Abs(x) < r.floor {
			continue
		}
		// Below share, draw/share is again uniform: one draw serves twice.
		if draw := r.uniform(); draw < share {
			if u.number != unknownWord {
				x += blur * (2*draw/share - 1)
			}
			r.offer(u.number, x)
		}
	}
}

func (r *refiner) offer(number int32, logOdds float64) {
	r.contenders = append(r.contenders, contender{number, logOdds})
	if r.clues.Admits(logOdds) {
		r.clues.Add(logOdds, logOdds)
		if clues := r.clues.Items(); len(clues) == spam.MaxClues {
			r.floor = math.Abs(clues[spam.MaxClues-1]) - edge
		}
	}
}

func (r *refiner) uniform() float64 { return float64(r.random.Uint64()>>11) / (1 << 53) }

func (r *refiner) below(n int) int { return int(r.uniform() * float64(n)) }
