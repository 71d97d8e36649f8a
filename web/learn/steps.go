package learn

import (
	"bayeslab/models/ink"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/web/ui"
)

// newSteps lists the tutorial. Each exercise's answer is worked out here, from the numbers in its question.
func newSteps(r report) []*step {
	return []*step{
		{"area", areaFigure(), newExercise("area", 0.2*0.5+0.8*0.1), ""},
		{"bayes", bayesFigure(), newExercise("bayes", 0.2*0.5/(0.2*0.5+0.8*0.1)), ""},
		{"counting", countingFigure(), newExercise("counting", 12.0/(12+3)), "#lab?bench=mail"},
		{"naive", twoWordsFigure(), newExercise("naive", spam.Combine([]float64{0.9, 0.2})), ""},
		{"fifteen", fifteenFigure(), nil, "#lab?bench=mail&part=trial"},
		{"logarithms", logarithmFigure(), nil, ""},
		{"smoothing", smoothingFigure(), newExercise("smoothing", (3+1.0)/(12+ink.Levels)), "#lab?size=100&smoothing=0&train=yes"},
		{"levels", levelsFigure(r), nil, "#lab?levels=2&train=yes"},
		{"echoes", echoFigure(), nil, ""},
		{"results", resultsFigure(r), nil, ""},
		{"ladder", ladderFigure(r), nil, "#lab?train=yes"},
	}
}

// newSlider's name is that of its label in the catalogues too.
func newSlider(name string, stops []float64, start float64, format func(float64) string) slider {
	return slider{name, ui.NewSlider("step-"+name, say.Text(say.Key("learn:slider."+name)), stops, start, format)}
}

// series returns step, 2×step, and so on up to last.
func series(step, last int) (stops []float64) {
	for n := step; n <= last; n += step {
		stops = append(stops, float64(n))
	}
	return stops
}
