// Package spam judges a message with Paul Graham's combiner, and shows its work.
//
//	model, err := spam.Shipped("modern")
//	verdict := model.Judge(msg)
//	fmt.Println(verdict.Label, verdict.P, verdict.Clues)
//
// The two models share the combiner. They differ in their tokens and in how each
// token's probability was learned.
package spam

import "bayeslab/models/email"

// Label is the answer for a message.
type Label uint8

// The three answers.
const (
	Unsure Label = iota
	Ham
	Spam
)

func (l Label) String() string { return [...]string{"unsure", "ham", "spam"}[l] }

// Caveat belongs beside every verdict of Ham.
const Caveat = "“Not spam” judges the wording only. It does not prove who sent the message."

// Verdict is an answer with the evidence that decided it.
type Verdict struct {
	Label Label
	P     float64 // the clues combined; it means little when the label is Unsure
	Clues []Clue  // at most MaxClues, the most telling first
	Note  string  // why it is Unsure, and what to do

	// Warnings, which do not enter P. Each lists at most MaxWarnings.
	Disguised  []string     // words with look-alike or invisible characters, as written
	Misleading []email.Link // links whose text names one site and whose target is another
}

// MaxWarnings is the most that a Verdict lists of each kind of warning.
const MaxWarnings = 10

// Clue is one of the tokens that decided a verdict.
type Clue struct {
	Token   string
	P       float64 // the probability that a message with this token is spam
	Running float64 // the message's P after this clue
	Known   bool    // the model or its owner has seen the token
	Taught  bool    // its owner's lessons moved P
	Hidden  bool    // it stands only in text that a reader would not see
}
