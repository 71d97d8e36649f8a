// Package spam judges a message with Paul Graham's combiner, and shows its work.
//
//	model, err := spam.Shipped("modern")
//	verdict := model.Judge(msg)
//	fmt.Println(verdict.Label, verdict.P, verdict.Clues)
//
// The two models share the combiner, and differ in what a clue is: a word for
// "graham", a passage for "modern". Start reading at judge.go.
package spam

// Label is the answer for a message.
type Label uint8

// The three answers.
const (
	Unsure Label = iota
	Ham
	Spam
)

func (l Label) String() string { return [...]string{"unsure", "ham", "spam"}[l] }

// Verdict is an answer with the evidence that decided it.
type Verdict struct {
	Label Label
	P     float64 // the clues combined; it means little when the label is Unsure
	Clues []Clue  // at most Rules.Clues, the most telling first
	Note  string  // why it is Unsure, and what to do

	// Words with look-alike or invisible characters, as written. They do not enter P.
	Disguised []string
}

// MaxDisguised is the most disguised words that a Verdict lists.
const MaxDisguised = 10
