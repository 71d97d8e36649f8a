package digit

import "math"

// logSumExp returns ln Σ exp(scale × score) / scale. Taking the largest score
// out first keeps every exponent at or below 0, so nothing overflows.
func logSumExp(scores []float64, scale float64) (total float64, largest int) {
	for i, score := range scores {
		if score > scores[largest] {
			largest = i
		}
	}
	var sum float64
	for _, score := range scores {
		sum += decay(scale * (score - scores[largest]))
	}
	return scores[largest] + math.Log(sum)/scale, largest
}

// decay returns exp(x) for x ≤ 0, to within 1e-10, as exp(x/256)^256.
func decay(x float64) float64 {
	if x < -40 {
		return 0
	}
	x *= 1.0 / 256
	x = 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24))))
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	return x * x
}
