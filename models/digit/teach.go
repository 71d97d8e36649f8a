package digit

import (
	"slices"

	"bayeslab/models/ink"
)

// Example is a drawing with the digit that its writer meant.
type Example struct {
	Digit int
	Grid  ink.Grid
}

// A lesson is a personal style: the digit's own likelihoods, each multiplied by
// a bell curve around the level that the taught drawing had. In logarithms,
//
//	score(lesson) = score(digit) + lift − lift/reach × Σ (x[f] − taught[f])²
//
// which is still a sum with one term for each feature. It is the digit's best
// style for drawings within reach of the taught one, and changes no others.
type lesson struct {
	digit  int
	levels []uint8
	lift   float64
}

// teaching holds each kind of model's settings.
var Teaching = [...]struct {
	Reach  int     // a squared distance between levels
	Lift   float64 // the least lift, in log-odds
	Margin float64 // the log-odds by which a taught drawing must win
}{
	strokes: {400, 6, 4},
	pixels:  {1500, 40, 10},
	binary:  {50, 40, 10},
}

// Taught returns a model that has also learned the lessons, in order, so that a
// later one overrules an earlier. It passes over blanks and labels that are not digits.
func (m *Model) Taught(lessons []Example) *Model {
	personal, settings := *m, Teaching[m.kind]
	personal.lessons = slices.Clip(m.lessons)
	for i := range lessons {
		example := &lessons[i]
		if example.Digit < 0 || example.Digit >= Digits || example.Grid.Blank() {
			continue
		}
		levels := m.observe(&example.Grid, new(ink.Grid), new([ink.Cells]uint8))
		scores := m.classScores(levels, new([Digits]int))
		own := scores[example.Digit]
		personal.recall(levels, &scores, new([Digits]float64))
		scores[example.Digit] = own - settings.Margin/m.scale
		lift := max(settings.Lift/m.scale, slices.Max(scores[:])-own+settings.Margin/m.scale)
		personal.lessons = append(personal.lessons, lesson{example.Digit, levels, lift})
	}
	return &personal
}

// recall adds to each digit's score what its best lesson gives, and notes that in gains.
func (m *Model) recall(levels []uint8, scores *[Classes]float64, gains *[Digits]float64) {
	reach := Teaching[m.kind].Reach
	for _, l := range m.lessons {
		gain := l.lift * (1 - float64(distance(levels, l.levels, reach))/float64(reach))
		gains[l.digit] = max(gains[l.digit], gain)
	}
	for digit, gain := range gains {
		scores[digit] += gain
	}
}

// distance returns Σ (a[i] − b[i])², or limit if that is less.
func distance(a, b []uint8, limit int) (sum int) {
	for i, level := range a {
		d := int(level) - int(b[i])
		if sum += d * d; sum >= limit {
			return limit
		}
	}
	return sum
}
