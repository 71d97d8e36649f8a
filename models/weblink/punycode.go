package weblink

import (
	"slices"
	"strings"
	"unicode"
)

// Unicode returns host with its xn-- labels spelled in the letters that they
// stand for. Package idna would bring its tables into the page's download.
func Unicode(host string) string {
	const longestLabel = 63
	labels := strings.Split(host, ".")
	for i, label := range labels {
		if code, ok := strings.CutPrefix(label, "xn--"); ok && len(label) <= longestLabel {
			if letters, ok := decodePunycode(code); ok {
				labels[i] = letters
			}
		}
	}
	return strings.Join(labels, ".")
}

// decodePunycode is the procedure of RFC 3492, section 6.2, with its names. The
// ASCII letters come first. Each number after them says which letter to insert next, and where.
func decodePunycode(code string) (string, bool) {
	const digits = "abcdefghijklmnopqrstuvwxyz0123456789"
	const base, tMin, tMax, skew = len(digits), 1, 26, 38
	hyphen := strings.LastIndexByte(code, '-')
	output, code := []rune(code[:max(hyphen, 0)]), code[hyphen+1:]
	for n, i, bias, damp := 128, 0, 72, 700; code != ""; i, damp = i+1, 2 {
		delta := 0
		for weight, k := 1, base; ; k += base {
			if code == "" || strings.IndexByte(digits, code[0]) < 0 || weight > 1<<32 {
				return "", false
			}
			digit, t := strings.IndexByte(digits, code[0]), min(max(k-bias, tMin), tMax)
			if code, delta = code[1:], delta+digit*weight; digit < t {
				break
			}
			weight *= base - t
		}
		places := len(output) + 1
		if n, i = n+(i+delta)/places, (i+delta)%places; n > unicode.MaxRune {
			return "", false
		}
		output = slices.Insert(output, i, rune(n))

		delta /= damp
		delta += delta / places
		for bias = 0; delta > (base-tMin)*tMax/2; bias += base {
			delta /= base - tMin
		}
		bias += (base - tMin + 1) * delta / (delta + skew)
	}
	return string(output), len(output) > 0
}
