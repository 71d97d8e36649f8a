package mailtrain

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"bayeslab/models/spam"
	"bayeslab/models/spam/token"
)

var P = map[string]float64{"vocab": 45000, "init": 0.4, "rate": 0.1, "epochs": 10, "keep": 0.2, "keepmax": 1, "pad": 0.2, "margin": 0, "s": 1, "hamcost": 1, "temp": 1, "decay": 0, "wordboost": 1, "bias": 0}

func (t *tally) modern(allowed func(*term) bool, progress Progress) (*spam.Model, error) {
	type wc struct{ s, h float64 }
	weighted := make([]wc, len(t.terms))
	var all wc
	for _, d := range t.documents {
		w := wc{0, float64(d.weight)}
		if d.spam {
			w = wc{w.h, 0}
		}
		all.s += w.s
		all.h += w.h
		for _, id := range d.terms {
			weighted[id].s += w.s
			weighted[id].h += w.h
		}
	}
	var known []int32
	worth := make([]float64, len(t.terms))
	init := make([]float64, len(t.terms))
	for id := range t.terms {
		term := &t.terms[id]
		n := float64(total(term.messages))
		if n < 2 || !allowed(term) {
			continue
		}
		c := weighted[id]
		p := c.s / all.s / (c.s/all.s + c.h/all.h)
		p = (P["s"]*0.5 + n*p) / (P["s"] + n)
		init[id] = P["init"] * spam.LogOdds(p)
		worth[id] = math.Sqrt(n * (c.s + c.h))
		if P["wworth"] > 0 {
			worth[id] = (c.s + c.h) * (n - 1) / n
		}
		if term.kind == token.Word {
			worth[id] *= P["wordboost"]
		} else if P["sel"] > 0 {
			worth[id] *= P["sel"] + math.Abs(2*p-1)
		}
		known = append(known, int32(id))
	}
	slices.SortStableFunc(known, func(a, b int32) int { return cmp.Compare(worth[b], worth[a]) })
	known = known[:min(len(known), int(P["vocab"]))]
	index := make([]int32, len(t.terms))
	w := make([]float64, len(known)+1)
	w[0] = spam.LogOdds(spam.UnknownP)
	var plain []int32
	for i, id := range known {
		index[id] = int32(i + 1)
		w[i+1] = init[id]
		if t.terms[id].kind == token.Word && t.spelling(&t.terms[id])[0] < 128 {
			plain = append(plain, int32(i+1))
		}
	}
	w0 := slices.Clone(w)
	var docs []document
	for _, d := range t.documents {
		var terms []int32
		for _, id := range d.terms {
			if index[id] > 0 || t.terms[id].kind <= token.Sign {
				terms = append(terms, index[id])
			}
		}
		for range d.weight {
			docs = append(docs, document{terms: terms, spam: d.spam})
		}
	}
	rng := rand.New(rand.NewPCG(1, uint64(P["seed"])))
	avg := make([]float64, len(w))
	g2 := make([]float64, len(w))
	epochs := int(P["epochs"])
	keep, keepmax, pad, margin, rate, hamcost, temp, decay, bias, ada, window, l2 := P["keep"], P["keepmax"], P["pad"], P["margin"], P["rate"], P["hamcost"], P["temp"], P["decay"], P["bias"], P["ada"], P["window"], P["l2"]
	jitter := P["jitter"]
	for epoch := range epochs {
		rng.Shuffle(len(docs), func(i, j int) { docs[i], docs[j] = docs[j], docs[i] })
		for _, d := range docs {
			var list spam.Shortlist[int32]
			k := keep + (keepmax-keep)*rng.Float64()
			if P["logk"] > 0 {
				k = keep * math.Pow(keepmax/keep, rng.Float64())
			}
			terms := d.terms
			if window > 0 && rng.Float64() < window && len(terms) > 60 {
				n := 60 + rng.IntN(len(terms)-60)
				s := rng.IntN(len(terms) - n + 1)
				terms = terms[s : s+n]
			}
			if jitter > 0 {
				for _, i := range terms {
					if list.Admits(w[i]*(1+jitter)) && rng.Float64() < k {
						if x := w[i] * (1 + jitter*(2*rng.Float64()-1)); list.Admits(x) {
							list.Add(i, x)
						}
					}
				}
			} else {
				for _, i := range terms {
					if list.Admits(w[i]) && rng.Float64() < k {
						list.Add(i, w[i])
					}
				}
			}
			if d.spam && len(plain) > 0 && rng.Float64() < pad {
				for j := range 45 {
					i := plain[rng.IntN(len(plain))]
					if j >= 30 {
						i = 0
					}
					if list.Admits(w[i]) {
						list.Add(i, w[i])
					}
				}
			}
			sum := -spam.LogOdds(spam.Threshold) * bias
			for _, i := range list.Items() {
				sum += w[i]
			}
			var g float64
			if d.spam {
				g = 1 - spam.Probability((sum-margin)/temp)
			} else {
				g = -hamcost * spam.Probability((sum+margin)/temp)
			}
			for _, i := range list.Items() {
				if i > 0 {
					if ada > 0 {
						g2[i] += g * g
						w[i] += rate * g / math.Sqrt(1+g2[i]*ada)
					} else {
						w[i] += rate*g - l2*w[i]
					}
				}
			}
		}
		for i := range w {
			w[i] += decay * (w0[i] - w[i])
		}
		if epoch >= epochs/2 {
			for i := range w {
				avg[i] += w[i] / float64(epochs-epochs/2)
			}
		}
		progress("refining", epoch+1, epochs)
	}
	words := make([]spam.Word, len(known))
	for i, id := range known {
		words[i] = t.word(&t.terms[id], t.terms[id].messages)
		words[i].P = spam.Probability(avg[i+1])
	}
	return spam.New("modern", words, t.messages, t.coverage(known))
}
