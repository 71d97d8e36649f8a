package digittrain

// Recipe is what a strokes model learns from beside its items, and for how long.
type Recipe struct {
	Outlines       *Outlines // may be nil
	RestyledCopies int       // of each digit that came as strokes
	Passes         int       // samples for each example, on average
}

// usual is for a person's own data.
var usual = Recipe{RestyledCopies: 3, Passes: 55}

// The other settings of the strokes model. They were chosen on training data held
// back for validation: part of MNIST's, whole pen writers, and runs of scans.
const (
	outlineCount  = 16900 // drawings traced from the outlines,
	signShare     = 3     // of which signs have this many times one digit's share
	printedShare  = 0.4   // of those drawings
	digitsPerJunk = 22    // for each scribble, and for each pair

	stylesPerClass = 10
	scribbleStyles = 18 // which makes 128, and so fills the scorer's last pack

	leastSteps  = 150
	batchSize   = 512
	rate        = 0.11  // Adam's, at its peak
	weightDecay = 0.007 // how hard log-odds are pulled back towards their anchors

	// Features overlap, so naive Bayes counts the same evidence many times over,
	// and its scores are scaled down before they become probabilities.
	trainingScale   = 0.03
	calibratedScale = 0.015 // gives the best likelihood on the validation data

	// In training the true class must win by a margin, and with some styles held
	// back at random, so that none is relied on alone. Both are scaled scores.
	margin        = 7
	setback       = 4
	setbackChance = 0.25
)
