package spam

import "math"

// Knows reports whether a word with these counts of occurrences is common enough
// to have a probability. Graham counts a use in ham twice, and asks for five in all.
func (r Rules) Knows(occurrences Count) bool {
	return r.HamWeight*float64(occurrences.Ham)+float64(occurrences.Spam) >= float64(r.LeastCount)
}

// Rates returns how often a word occurs for each message of either kind:
//
//	bad = min(1, b/nspam)    good = min(1, g/nham)
//
// where b is its count in spam and g is twice (HamWeight times) its count in ham.
func (r Rules) Rates(occurrences, messages Count) (bad, good float64) {
	return min(1, float64(occurrences.Spam)/float64(messages.Spam)),
		min(1, r.HamWeight*float64(occurrences.Ham)/float64(messages.Ham))
}

// logOdds gives a word's probability, as log-odds:
//
//	p = bad / (good + bad), kept within 0.01-0.99
func (r Rules) logOdds(occurrences, messages Count) float64 {
	bad, good := r.Rates(occurrences, messages)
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
