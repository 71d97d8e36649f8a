package digittrain

// The settings of the strokes model. They were chosen on training data held
// back for validation: a quarter of MNIST's, and whole writers of pendigits.
const (
	restyledCopies = 3     // of each digit that came as strokes
	outlineCount   = 16900 // drawings traced from the outlines,
	signShare      = 3     // of which signs have this many times one digit's share
	printedShare   = 0.4   // of those drawings
	digitsPerJunk  = 22    // for each scribble, and for each pair

	stylesPerClass = 10
	scribbleStyles = 18 // which makes 128, and so fills the scorer's last pack

	passes      = 55 // samples for each example, on average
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
