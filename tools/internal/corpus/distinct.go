package corpus

import (
	"math"
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// Two messages are alike when this share of all their tokens is common to both.
const alike = 0.8

// Distinct returns the mails that are like neither an earlier one nor any of others.
func Distinct(mails, others []Mail) []Mail {
	seen := likenesses{}
	for _, mail := range others {
		seen.add(sketchOf(mail.Message))
	}
	var kept []Mail
	for _, mail := range mails {
		if s := sketchOf(mail.Message); len(s.keys) > 0 && !seen.has(s) {
			seen.add(s)
			kept = append(kept, mail)
		}
	}
	return kept
}

// A sketch finds like messages without comparing every pair (MinHash). Under a
// random order of all keys, two messages have the same first key with probability
// equal to their likeness. A band is the first keys under several orders, so alike
// messages share some band with probability 1 − (1 − 0.8⁴)¹⁶ > 0.999, and others rarely.
type sketch struct {
	keys  []spam.Key // sorted
	bands [16]band
}

type band [4]spam.Key

func sketchOf(msg *email.Message) *sketch {
	s := &sketch{keys: spam.Keys(nil, &email.Message{Text: msg.Text})}
	slices.Sort(s.keys)
	order := spam.Key(1)
	for b := range s.bands {
		for i := range s.bands[b] {
			order *= 0x9e3779b97f4a7c15
			first := spam.Key(math.MaxUint64)
			for _, key := range s.keys {
				first = min(first, key*order)
			}
			s.bands[b][i] = first
		}
	}
	return s
}

type likenesses map[band][]*sketch

func (l likenesses) add(s *sketch) {
	for _, b := range s.bands {
		l[b] = append(l[b], s)
	}
}

func (l likenesses) has(s *sketch) bool {
	return slices.ContainsFunc(s.bands[:], func(b band) bool {
		return slices.ContainsFunc(l[b], func(other *sketch) bool { return likeness(s.keys, other.keys) >= alike })
	})
}

// likeness is Jaccard's |a ∩ b| / |a ∪ b|, for sorted sets.
func likeness(a, b []spam.Key) float64 {
	common := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			common, i, j = common+1, i+1, j+1
		}
	}
	return float64(common) / float64(len(a)+len(b)-common)
}
