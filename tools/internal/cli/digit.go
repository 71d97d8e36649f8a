package cli

import (
	"fmt"
	"slices"
	"strings"

	"bayeslab/models/digit"
	"bayeslab/models/ink"
	"bayeslab/models/percent"
	"bayeslab/tools/internal/digitdata"
)

var digitCommand = command{
	name:    "digit",
	summary: "name the digits in pictures, stroke files, CSV or IDX",
	usage:   "[-model strokes|pixels|binary|FILE] [-profile FILE] [-json] [-why] FILE...",
	about: `Names the digit in each picture, each line of a stroke file and each row of an
MNIST-style CSV or IDX file. A FILE may be a folder, or - for standard input.
A single digit is shown with its reasoning; several get a line each.`,
	run: runDigit,
}

// digitAnswer is a line of -json.
type digitAnswer struct {
	place
	Digit *int        `json:"digit"` // null for a blank
	Sure  bool        `json:"sure"`
	P     [10]float64 `json:"p"`
	Note  string      `json:"note,omitempty"`
}

func runDigit(c *console, flags *flagSet) error {
	choice := flags.modelFlags(digitModels)
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each digit")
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
		classifyAll(model, items, func(item *digitdata.Item, v *digit.Verdict) {
			switch at := (place{File: item.Name}); {
			case item.Err != nil:
				c.failItem(at, item.Err)
			case c.json && v.Blank:
				c.printJSON(digitAnswer{place: at})
			case c.json:
				c.printJSON(digitAnswer{at, &v.Digit, v.Sure, v.P, v.Doubt})
			default:
				c.printf("%v: %s\n", at, digitHeadline(v))
				if explain && !v.Blank {
					c.explainDigit(v)
				}
			}
		})
	}
	return nil
}

// classifyAll classifies items on all cores, and calls use for each in order.
func classifyAll(model *digit.Model, items []digitdata.Item, use func(*digitdata.Item, *digit.Verdict)) {
	verdicts := make([]digit.Verdict, min(len(items), 2048))
	for run := range slices.Chunk(items, max(len(verdicts), 1)) {
		digitdata.Each(len(run), func(i int) { verdicts[i] = model.Classify(&run[i].Grid) })
		for i := range run {
			use(&run[i], &verdicts[i])
		}
	}
}

func digitHeadline(v *digit.Verdict) string {
	switch {
	case v.Blank:
		return "blank"
	case v.Sure:
		return fmt.Sprintf("%d (%s)", v.Digit, percent.Probability(v.P[v.Digit]))
	}
	return fmt.Sprintf("not sure, perhaps %d. %s", v.Digit, v.Doubt)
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
