package number

// A cut's score is the sum of its digits' ln P, less these costs. Lengths are in
// digit heights. They were chosen on writers and scans held back for validation.
const (
	digitCost = 0.5 // for each digit, so that a tie goes to the fewer
	junkCost  = 7.0 // the most that a digit's width of ink can lose for being no digit

	shortBelow, shortCost = 0.7, 12.0  // a lower digit, for each height that it lacks
	wideAbove, wideCost   = 0.9, 2.0   // a wider one, for each height more
	gapAbove, gapCost     = 0.08, 14.0 // a wider gap within a digit, likewise
	tallAbove, tallCost   = 0.8, 2.0   // each piece after the first that has this share of its digit's height

	touchBelow, touchCost = 0.03, 0.25 // neighbours that touch,
	crossCost             = 20.0       // and for each height by which one reaches into the other,
	overhangCost          = 4.0        // or over it
	sliceCost             = 2.0        // a cut through ink
	stickCost             = 0.5        // a 1 that touches a neighbour, since any stick passes for one

	markCost    = 0.5 // a point, comma, dash or colon
	speckCost   = 1.5 // a dot where no mark belongs
	oddMarkCost = 6.0 // other small ink
	absorbCost  = 1.5 // a mark taken into a digit,
	clearBelow  = 2.5 // if cutting round it would cost less than this
	newLineCost = 4.0 // a line that touches the one above

	sureMargin = 1.0 // by which the best cut must beat any that reads otherwise
)

// The shapes that the search considers.
const (
	dearestCut = 9   // no cut that costs more is tried
	longestRun = 16  // parts in a digit
	widestRun  = 1.7 // a digit's width
	widestGap  = 0.6 // within a digit

	sliceBelow   = -1.0 // the ln P under which ink may be digits that touch,
	sliceWider   = 0.55 // if it is this wide
	widestSliced = 5    // a wider piece is a scribble or a word
	sliceWidth   = 0.11

	dotSize    = 0.3
	grazeBelow = 0.015 // a mark this near a digit touches it
	markReach  = 0.8   // from the first or last digit
	halvesGap  = 0.25  // lines nearer than this may be one
	leastDigit = 0.4   // a lower one is doubted
	leastLine  = 0.25  // of the tallest line's height
)
