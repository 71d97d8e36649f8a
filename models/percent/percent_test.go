package percent

import "testing"

func TestNothingIsRoundedToCertainty(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Probability(1), ">99.9%"},
		{Probability(0.9999), ">99.9%"},
		{Probability(0.9992), ">99.9%"},
		{Probability(0.999), "99.9%"},
		{Probability(0.9027736324), "90.3%"},
		{Probability(0.001), "0.1%"},
		{Probability(0.0007), "<0.1%"},
		{Probability(0), "<0.1%"},
		{Share(8475, 10_000), "84.75%"},
		{Share(9999, 10_000), "99.99%"},
		{Share(99_999, 100_000), ">99.99%"},
		{Share(7, 7), "100.00%"},
		{Share(1, 100_000), "<0.01%"},
		{Share(0, 7), "0.00%"},
		{Share(0, 0), "0.00%"},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}
