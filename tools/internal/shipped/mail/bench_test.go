package mail

import (
	"testing"

	"bayeslab/models/spam"
	"bayeslab/tools/internal/mailtrain"
)

// Each benchmark takes SpamAssassin's training split, already read, as one operation.

func BenchmarkTrain(b *testing.B) {
	training, _ := assassin()
	for _, name := range spam.Names {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(mailtrain.Train(name, examplesOf(training), nil))
			}
		})
	}
}

func BenchmarkJudge(b *testing.B) {
	training, _ := assassin()
	for _, name := range spam.Names {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scoreOf(must(spam.Shipped(name)), training)
			}
		})
	}
}

func BenchmarkKeys(b *testing.B) {
	training, _ := assassin()
	var keys []spam.Key
	for b.Loop() {
		for _, mail := range training {
			keys = spam.Keys(keys[:0], mail.Message)
		}
	}
}
