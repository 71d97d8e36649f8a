// Package percent writes probabilities and shares, alike for the page and the
// command. Neither is ever rounded to a certainty that it does not have.
package percent

import "strconv"

// Probability writes p as "90.3%", and beyond the last digit as ">99.9%" or "<0.1%".
func Probability(p float64) string {
	switch {
	case p > 0.999:
		return ">99.9%"
	case p < 0.001:
		return "<0.1%"
	}
	return strconv.FormatFloat(100*p, 'f', 1, 64) + "%"
}

// Share writes part of whole as "84.75%". Only all is "100.00%", and only none is "0.00%".
func Share(part, whole int) string {
	share := float64(part) / float64(max(whole, 1))
	switch {
	case share > 0.9999 && part < whole:
		return ">99.99%"
	case share < 0.0001 && part > 0:
		return "<0.01%"
	}
	return strconv.FormatFloat(100*share, 'f', 2, 64) + "%"
}
