package digit

import (
	"math"
	"slices"

	"bayeslab/models/ink"
)

// Lesson is a drawing with the digit that its writer meant.
type Lesson struct {
	Digit int
	Grid  ink.Grid
}

// A lesson gives a personalStyle: the digit's own likelihoods, each multiplied by
// a bell curve around the level that the taught drawing had. In logarithms,
//
//	score(lesson) = score(digit) + lift − lift/reach × Σ (x[f] − taught[f])²
//
// which is still a sum with one term for each feature. It is the digit's best
// style for drawings within reach of the taught one, and changes no others.
type personalStyle struct {
	digit  int
	taught point
	lift   float64
}

// teaching holds each kind of model's settings, chosen on held-back writers.
// The reach is a squared distance; the others are log-odds.
var teaching = [...]struct{ reach, leastLift, winBy float64 }{
	strokes: {800, 6, 3},
	pixels:  {2300, 100, 10},
	binary:  {55, 100, 10},
}

// teaching returns the model's settings. A custom one borrows the nearest kind's
// reach, scaled to its own levels.
func (m *Model) teaching() struct{ reach, leastLift, winBy float64 } {
	if m.kind != custom {
		return teaching[m.kind]
	}
	settings, span := teaching[pixels], float64(m.settings.Levels-1)/(ink.Levels-1)
	if m.measures.Edges {
		settings.reach = teaching[strokes].reach
	}
	settings.reach *= span * span
	return settings
}

// Taught returns a model that has also learned the lessons, in order, so that a
// later one overrules an earlier. It passes over blanks and labels that are not digits.
func (m *Model) Taught(lessons []Lesson) *Model {
	personal, settings := *m, m.teaching()
	personal.lessons = slices.Clip(m.lessons)
	for i := range lessons {
		lesson := &lessons[i]
		if lesson.Digit < 0 || lesson.Digit >= Digits || lesson.Grid.Blank() {
			continue
		}
		levels := m.observe(&lesson.Grid, new(ink.Grid), new([ink.Cells]uint8))
		scores := m.classScores(levels, new([Digits]int))
		untaught := scores[lesson.Digit]
		personal.recall(levels, &scores, new([Digits]float64))
		scores[lesson.Digit] = math.Inf(-1)
		behind := slices.Max(scores[:]) - untaught
		lift := max(settings.leastLift/m.scale, behind+settings.winBy/m.scale)
		personal.lessons = append(personal.lessons, personalStyle{lesson.Digit, pointOf(levels), lift})
	}
	return &personal
}

// recall adds to each digit's score what its best lesson gives, and notes that in gains.
func (m *Model) recall(levels []uint8, scores *[Classes]float64, gains *[Digits]float64) {
	if len(m.lessons) == 0 {
		return
	}
	x := pointOf(levels)
	x.mirror()
	reach := m.teaching().reach
	for i := range m.lessons {
		l := &m.lessons[i]
		if gain := l.lift * (1 - l.taught.distance(&x)/reach); gain > gains[l.digit] {
			gains[l.digit] = gain
		}
	}
	for digit, gain := range gains {
		scores[digit] += gain
	}
}
