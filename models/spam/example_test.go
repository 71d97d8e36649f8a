package spam_test

import (
	"fmt"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

func Example() {
	model, _ := spam.Shipped("modern")
	msg, _ := email.Paste("Dear friend, I am a barrister. You may claim $4,500,000 in unclaimed funds. Reply with your full name.", "")
	verdict := model.Judge(msg)
	fmt.Println(verdict.Label, len(verdict.Clues), "passages")
	// Output: spam 3 passages
}

func ExampleCombine() {
	fmt.Printf("%.4f\n", spam.Combine([]float64{0.97, 0.99}))
	// Output: 0.9997
}

func ExampleModel_Lookup() {
	model, _ := spam.Shipped("graham")
	for _, word := range model.Lookup("Wrote xylocarp") {
		fmt.Printf("%s %.2f %v\n", word.Token, word.P, word.Known)
	}
	// Output:
	// wrote 0.01 true
	// xylocarp 0.40 false
}
