package web

import "testing"

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{percent(1), ">99.9%"},
		{percent(0.9027736324), "90.3%"},
		{percent(0), "<0.1%"},
		{figure(0.012345), "0.0123"},
		{figure(1.2345e-19), "1.23×10⁻¹⁹"},
		{odds(2000), "10⁸⁶⁹"},
		{chance(0.99991), "0.99991"},
		{signed(-1.234), "−1.23"},
		{thousands(1_002_003), "1,002,003"},
		{count(1, "lesson") + count(0, "lesson"), "1 lesson0 lessons"},
		{sentence("état unknown"), "État unknown."},
		{shorten("中文字", 4), "中…"},
		{string(markup("%s%s", "<", markup("<i>"))), "&lt;<i>"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
