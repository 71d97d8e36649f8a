package cli

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"bayeslab/models/ink/inktest"
)

func TestNumber(t *testing.T) {
	var photo bytes.Buffer
	r := inktest.Seeded()
	if err := png.Encode(&photo, inktest.Scene{Width: 640, Height: 200, Pen: 4}.Photo(inktest.Written("90210", 0.1, 0.3, r), r)); err != nil {
		t.Fatal(err)
	}
	d := newDesk(t, map[string]string{
		"code.png":  photo.String(),
		"1.7.jsonl": `{"strokes":[[[0,0],[0,100]],[[50,0],[110,0],[70,100]],[[28,98]]]}`,
		"tall.json": `{"strokes":[[[0,0],[60,0],[20,100]],[[30,140],[30,240]]]}`,
		"7.jsonl":   seven,
		"row.csv":   "1" + strings.Repeat(",0", 4*28) + strings.Repeat(strings.Repeat(",0", 13)+",255,255"+strings.Repeat(",0", 13), 20) + strings.Repeat(",0", 4*28),
		"none.json": `{"strokes":[]}`,
	})
	d.run(exitOK, "digit code.png 1.7.jsonl tall.json").says("code.png: 90210 (", "1.7.jsonl: 1.7 (", "tall.json: 7 / 1 (")
	d.run(exitOK, "digit 1.7.jsonl").says("Digit 2 of 2", "7 against")

	answers := lines[digitAnswer](d.run(exitOK, "digit -json code.png 1.7.jsonl tall.json 7.jsonl row.csv none.json"))
	for i, want := range []struct {
		text   string
		digits int
	}{{"90210", 5}, {"1.7", 2}, {"7\n1", 2}, {"7", 1}, {"1", 1}} {
		if got := answers[i]; got.Number.Text != want.text || !got.Number.Sure || len(got.Number.Digits) != want.digits || got.Sure != (want.digits == 1) {
			t.Errorf("%s: got %+v, and sure as one digit is %v", got.File, got.Number, got.Sure)
		}
	}
	if box := answers[1].Number.Digits[1].Box; box != [4]float64{50, 0, 110, 100} {
		t.Errorf("the 7 has the box %v", box)
	}
	if answers[5].Number != nil {
		t.Errorf("a blank has the number %+v", answers[5].Number)
	}
}
