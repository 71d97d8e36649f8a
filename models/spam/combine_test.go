package spam_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/models/spam"
)

func TestCombineGivesTheWorkedValues(t *testing.T) {
	for _, c := range []struct {
		ps   []float64
		want float64
	}{
		{[]float64{.97, .99}, 0.9996876952},
		{[]float64{
			.99, .99, .99, .047225013, .047225013, .07347802, .08221981, .09019077,
			.09019077, .9075001, .8921298, .12454646, .8568143, .14758544, .82347786,
		}, 0.9027736324},
		{slices.Repeat([]float64{spam.UnknownP}, 15), 0.0022784550},
		{nil, 0.5},
		{[]float64{0, 1}, 0.5},
		{slices.Repeat([]float64{.01}, 10_000), 0},
		{slices.Repeat([]float64{.99}, 10_000), 1},
		{slices.Concat(slices.Repeat([]float64{.01}, 5000), slices.Repeat([]float64{.99}, 5000), []float64{.7}), 0.7},
	} {
		if got := spam.Combine(c.ps); !(math.Abs(got-c.want) < 1e-9) {
			t.Errorf("%d probabilities: got %.10f, want %.10f", len(c.ps), got, c.want)
		}
	}
}

func TestCombineIsTheLiteralFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ps := rapid.SliceOfN(rapid.Float64Range(0.001, 0.999), 0, spam.MaxClues).Draw(t, "ps")
		product, complement := 1.0, 1.0
		for _, p := range ps {
			product, complement = product*p, complement*(1-p)
		}
		if got, want := spam.Combine(ps), product/(product+complement); math.Abs(got-want) > 1e-12 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestShortlistIsTheStartOfAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		logOdds := rapid.SliceOfN(rapid.IntRange(-5, 5), 0, 60).Draw(t, "log-odds")
		var list spam.Shortlist[int]
		var want []int
		for i, x := range logOdds {
			if want = append(want, i); list.Admits(float64(x)) {
				list.Add(i, float64(x))
			}
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(logOdds[b]*logOdds[b], logOdds[a]*logOdds[a]) })
		if want = want[:min(len(want), spam.MaxClues)]; !slices.Equal(list.Items(), want) {
			t.Fatalf("got %v, want %v", list.Items(), want)
		}
	})
}
