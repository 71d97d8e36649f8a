package ui

import "testing"

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{Figure(0.012345), "0.0123"},
		{Figure(1.2345e-19), "1.23×10⁻¹⁹"},
		{Chance(0.99991), "0.99991"},
		{Signed(-1.234), "−1.23"},
		{Thousands(1_002_003), "1,002,003"},
		{Sentence("état unknown"), "État unknown."},
		{string(HTML("language:list", "<", Markup("<i>"))), "&lt;, <i>"},
		{Shorten("中文字", 4), "中…"},
		{string(Markup("%s%s", "<", Markup("<i>"))), "&lt;<i>"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestChosenSharesAreNotRoundedToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0.9999: "99.99%", 0.999999999999: "99.9999999999%", 0.3: "30%", 1: "100%", 0: "0%", 0.0001: "0.01%", 1e-9: "1×10⁻⁷%"} {
		if got := ExactPercent(p); got != want {
			t.Errorf("%v is written %s, not %s", p, got, want)
		}
	}
}
