//go:build data

package digits_test

import (
	"flag"
	"slices"
	"testing"

	"bayeslab/tools/internal/shipped/digits"
)

var validate = flag.Bool("validate", false, "train without the validation data, and report on it")

// TestValidation gives the figures by which settings are chosen.
func TestValidation(t *testing.T) {
	if !*validate {
		t.Skip("it trains a model of its own: pass -validate")
	}
	model, err := digits.Strokes(slices.Concat(mnist(t).Training, pendigits(t).Training), forms(t).Training, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("MNIST: %.2f%% right", accuracy(model, mnist(t).Validation))
	for _, c := range slices.Concat(penChecks(pendigits(t).Validation), scanChecks(forms(t).Validation)) {
		right, sureAndWrong, notSure := results(model, c.trials)
		t.Logf("%s: %.2f%% right, %.2f%% sure and wrong, %.2f%% not sure", c.what, right, sureAndWrong, notSure)
	}
}
