package digittrain

import (
	"slices"

	"bayeslab/models/digit"
)

// centre is the mean of a cluster's features.
type centre struct {
	mean    [digit.FeatureCount]float32
	members int
}

// cluster finds at most k styles among one class's samples, by k-means. The
// samples are in random order, so the first k serve as the first centres.
func cluster(samples []*digit.Features, k int) []centre {
	const rounds = 8
	centres := make([]centre, min(k, len(samples)))
	for i := range centres {
		centres[i].add(samples[i])
	}
	for range rounds {
		next := make([]centre, len(centres))
		for _, x := range samples {
			next[nearest(centres, x)].add(x)
		}
		centres = slices.DeleteFunc(next, func(c centre) bool { return c.members == 0 })
	}
	return centres
}

func (c *centre) add(x *digit.Features) {
	c.members++
	share := 1 / float32(c.members)
	for f, level := range x {
		c.mean[f] += share * (float32(level) - c.mean[f])
	}
}

func nearest(centres []centre, x *digit.Features) (best int) {
	var least float32
	for i := range centres {
		var distance float32
		for f, mean := range &centres[i].mean {
			distance += (float32(x[f]) - mean) * (float32(x[f]) - mean)
		}
		if i == 0 || distance < least {
			best, least = i, distance
		}
	}
	return best
}
