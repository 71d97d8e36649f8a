package cli

import (
	"fmt"
	"slices"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/digitdata"
	"bayeslab/models/ink"
	"bayeslab/models/number"
	"bayeslab/models/percent"
)

var digitCommand = command{
	name:    "digit",
	summary: "read the digits and numbers in pictures, stroke files, CSV or IDX",
	usage:   "[-model strokes|pixels|binary|FILE] [-profile FILE] [-json] [-why] FILE...",
	about: `Reads the number in each picture and each line of a stroke file, and the digit in
each row of an MNIST-style CSV or IDX file. A FILE may be a folder, or - for standard
input. A single answer is shown with its reasoning; several get a line each.`,
	run: runDigit,
}

// digitAnswer is a line of -json. All but Number treats the ink as one digit.
type digitAnswer struct {
	place
	Digit  *int          `json:"digit"` // null for a blank
	Sure   bool          `json:"sure"`
	P      [10]float64   `json:"p"`
	Note   string        `json:"note,omitempty"`
	Number *numberAnswer `json:"number,omitempty"`
}

type numberAnswer struct {
	Text   string        `json:"text"`
	Sure   bool          `json:"sure"`
	Note   string        `json:"note,omitempty"`
	Digits []placedDigit `json:"digits"`
}

type placedDigit struct {
	Digit int         `json:"digit"`
	Sure  bool        `json:"sure"`
	P     [10]float64 `json:"p"`
	Box   [4]float64  `json:"box"` // left, top, right, bottom
}

func digitAnswerOf(at place, r *number.Reading) digitAnswer {
	if r.Whole.Blank {
		return digitAnswer{place: at}
	}
	n := &numberAnswer{Text: r.Text, Sure: r.Sure, Note: r.Doubt.String()}
	for i := range r.Digits {
		v, b := &r.Digits[i].Verdict, r.Digits[i].Box
		n.Digits = append(n.Digits, placedDigit{v.Digit, v.Sure, v.P, [4]float64{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y}})
	}
	return digitAnswer{at, &r.Whole.Digit, r.Whole.Sure, r.Whole.P, r.Whole.Doubt.String(), n}
}

func runDigit(c *console, flags *flagSet) error {
	choice := flags.modelFlags(digitModels)
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each answer")
	why := flags.Bool("why", false, "show the reasoning for every digit")
	paths, err := flags.parseFiles()
	if err != nil {
		return err
	}
	model, err := choice.digitModel()
	if err != nil {
		return err
	}
	for items := range digitBatches(paths) {
		explain := *why || len(paths) == 1 && len(items) == 1
		read := func(item *digitdata.Item) number.Reading { return item.Number(model) }
		onAllCores(items, read, func(item *digitdata.Item, r *number.Reading) {
			switch at := (place{File: item.Name}); {
			case item.Err != nil:
				c.failItem(at, item.Err)
			case c.json:
				c.printJSON(digitAnswerOf(at, r))
			default:
				c.printf("%v: %s\n", at, numberHeadline(r))
				if explain {
					c.explainNumber(r)
				}
			}
		})
	}
	return nil
}

// classifyAll classifies each item as one digit, and calls use for each in order.
func classifyAll(model *digit.Model, items []digitdata.Item, use func(*digitdata.Item, *digit.Verdict)) {
	onAllCores(items, func(item *digitdata.Item) digit.Verdict { return model.Classify(&item.Grid) }, use)
}

// onAllCores does work on items side by side, and calls use for each in order.
func onAllCores[T any](items []digitdata.Item, work func(*digitdata.Item) T, use func(*digitdata.Item, *T)) {
	results := make([]T, min(len(items), 2048))
	for run := range slices.Chunk(items, max(len(results), 1)) {
		digitdata.Each(len(run), func(i int) { results[i] = work(&run[i]) })
		for i := range run {
			use(&run[i], &results[i])
		}
	}
}

func numberHeadline(r *number.Reading) string {
	text := strings.ReplaceAll(r.Text, "\n", " / ")
	switch {
	case r.Text == "":
		return "blank"
	case r.Sure:
		return fmt.Sprintf("%s (%s)", text, percent.Probability(r.P))
	}
	return fmt.Sprintf("not sure, perhaps %s. %s", text, r.Doubt)
}

func (c *console) explainNumber(r *number.Reading) {
	for i := range r.Digits {
		if len(r.Digits) > 1 {
			c.printf("  Digit %d of %d:\n", i+1, len(r.Digits))
		}
		c.explainDigit(&r.Digits[i].Verdict)
	}
}

// explainDigit prints what the model saw beside the ten probabilities, and then
// the sum that put the winner ahead of the runner-up.
func (c *console) explainDigit(v *digit.Verdict) {
	const shades, barWidth, firstBar = " .:-=+#@", 20, 2
	for row := range ink.Side / 2 { // a character is twice as tall as it is wide
		var picture [ink.Side]byte
		for x := range picture {
			picture[x] = shades[(v.Seen[2*row*ink.Side+x]+v.Seen[(2*row+1)*ink.Side+x]+1)/2]
		}
		line := "  |" + string(picture[:]) + "|"
		if d := row - firstBar; d >= 0 && d < len(v.P) {
			line += fmt.Sprintf("  %d %7s %s", d, percent.Probability(v.P[d]), strings.Repeat("#", int(v.P[d]*barWidth+0.5)))
		}
		c.printf("%s\n", strings.TrimRight(line, " "))
	}

	rival := v.RunnerUp()
	comparison := v.Against(rival)
	forWinner, forRival := comparison.Sides()
	c.printf("\n  %d against %d, in log ratios:\n", v.Digit, rival)
	for _, term := range []struct {
		name  string
		value float64
	}{
		{fmt.Sprint("features that favour ", v.Digit), forWinner.Sum},
		{fmt.Sprint("features that favour ", rival), forRival.Sum},
		{"priors", comparison.Prior},
		{"other writing styles", comparison.OtherStyles},
		{"your lessons", comparison.Taught},
	} {
		if term.value != 0 {
			c.printf("  %+9.2f  %s\n", term.value, term.name)
		}
	}
	c.printf("  %+9.2f  in all; times %.3g, that is ln(P(%d) / P(%d))\n\n", comparison.Total, comparison.Scale, v.Digit, rival)
}
