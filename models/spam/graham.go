package spam

import "math"

// GrahamKnows reports whether a word with these counts of occurrences is common
// enough for the rules of 2002, under which a use in ham counts twice.
func GrahamKnows(occurrences Count) bool { return 2*occurrences.Ham+occurrences.Spam >= 5 }

// grahamLogOdds gives a word's probability by those rules, as log-odds:
//
//	p = min(1, b/nspam) / (min(1, g/nham) + min(1, b/nspam)), kept within 0.01-0.99
//
// where b is its count in spam and g is twice its count in ham.
func grahamLogOdds(occurrences, messages Count) float64 {
	bad := min(1, float64(occurrences.Spam)/float64(messages.Spam))
	good := min(1, 2*float64(occurrences.Ham)/float64(messages.Ham))
	// Limiting the odds rather than p makes 0.01 and 0.99 tie exactly.
	switch {
	case bad == good:
		return 0
	case bad >= 99*good:
		return grahamLimit
	case good >= 99*bad:
		return -grahamLimit
	}
	return math.Log(bad / good)
}

var grahamLimit = math.Log(99)
