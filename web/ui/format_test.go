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
