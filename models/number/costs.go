package number

// A cut's score is the sum of its digits' ln P, less these costs. Lengths are in
// digit heights. They were chosen on writers and scans held back for validation.
var (
	digitCost = 0.5 // for each digit, so that a tie goes to the fewer
	junkCost  = 7.0 // the most that a digit's width of ink can lose for being no digit

	shortBelow, shortCost = 0.65, 12.0 // a digit lower than this, for each height that it lacks
	gapAbove, gapCost     = 0.04, 14.0 // a gap within a digit, for each height
	touchBelow, touchCost = 0.03, 1.0  // neighbours that touch
	crossCost             = 20.0       // and for each height by which one reaches into the other
	overhangCost          = 2.0        // or over it
	sliceCost             = 3.0        // a cut through ink

	markCost    = 0.5 // a point, comma, dash or colon
	speckCost   = 1.5 // a dot where no mark belongs
	oddMarkCost = 6.0 // other small ink
	absorbCost  = 2.0 // a clear mark taken into a digit
	newLineCost = 4.0 // a line that touches the one above

	sureMargin = 1.0 // by which the best cut must beat any that reads otherwise
)

// The shapes that the search considers.
const (
	longestRun = 16  // parts in a digit
	widestRun  = 1.7 // a digit's width
	widestGap  = 0.6 // within a digit

	sliceBelow   = -1.0 // the ln P under which ink may be digits that touch,
	sliceWider   = 0.55 // if it is this wide
	widestSliced = 5
	sliceWidth   = 0.11

	dotSize   = 0.22
	markReach = 0.8  // from the first or last digit
	halvesGap = 0.45 // lines nearer than this may be one
	leastLine = 0.25 // of the tallest line's height
)
