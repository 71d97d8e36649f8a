package main

import (
	"encoding/json"
	"fmt"

	"bayeslab/models/digit"
	"bayeslab/models/email"
	"bayeslab/models/ink"
	"bayeslab/models/ink/photo"
	"bayeslab/models/ink/picture"
	"bayeslab/models/profile"
	"bayeslab/models/spam"
)

// The usual sizes of input, each of which is also tried ten times as large.
const (
	usualPaste   = 100_000
	usualMailbox = 5_000_000
	usualPixels  = 1_200_000
	usualPoints  = 1000
	usualRows    = 6000
)

func (b *bench) packages() {
	digits, filter := must(digit.Shipped(digit.Names[0])), must(spam.Shipped(spam.Names[0]))
	test := mnist("t10k")
	for _, name := range digit.Names {
		model := must(digit.Shipped(name))
		took := best(3, timed(func() {
			for i := range test {
				model.Classify(&test[i].Grid)
			}
		}))
		note("a digit, "+name, "%s", brief(took[0]/10_000))
	}
	b.scales("a stroke of 1,000 points", 30, func(factor int) work {
		drawing := loops(factor * usualPoints)
		return timed(func() { digits.Classify(new(must(drawing.Grid()))) })
	})
	b.scales("a 1.2-megapixel JPEG", 5, func(factor int) work {
		file := photograph(factor * usualPixels)
		return timed(func() { digits.Classify(new(must(photo.Grid(must(picture.Decode(file)))))) })
	})
	b.scales("a 100 kB paste, judged and located", 20, func(factor int) work {
		text := prose(factor * usualPaste)
		return timed(func() {
			message := must(email.Paste(text, ""))
			filter.Locate(message, filter.Judge(message).Clues)
		})
	})
	for _, drawings := range []int{30, profile.MaxDrawings} {
		var taught profile.Profile
		for _, item := range test[:drawings] {
			must(taught.TeachDigit(digit.Lesson{Digit: item.Label, Grid: item.Grid}, 0))
		}
		note(fmt.Sprintf("a personal model, from %d drawings", drawings), "%s", brief(best(3, timed(func() { taught.Digits(digits) }))[0]))
	}
}

func (b *bench) commands() {
	training := mnist("train")
	for _, c := range []struct {
		what, command, name string
		content             func(factor int) []byte
	}{
		{"a stroke of 1,000 points", "digit", "strokes.jsonl", func(factor int) []byte { return strokeFile(loops(factor * usualPoints)) }},
		{"a 1.2-megapixel JPEG", "digit", "photo.jpg", func(factor int) []byte { return photograph(factor * usualPixels) }},
		{"a CSV of 6,000 digits", "digit", "digits.csv", func(factor int) []byte { return csv(training[:factor*usualRows]) }},
		{"a 100 kB text", "mail", "paste.txt", func(factor int) []byte { return []byte(prose(factor * usualPaste)) }},
	} {
		b.scales("tools "+c.command+": "+c.what, 5, func(factor int) work {
			path := b.write(fmt.Sprint(factor, c.name), c.content(factor))
			return timed(func() { b.run(c.command, "-json", path) })
		})
	}
	boxes := map[int]string{1: b.mailbox(usualMailbox), 10: b.mailbox(10 * usualMailbox)}
	b.scales("tools mail: a 5 MB mbox", 5, func(factor int) work { return timed(func() { b.run("mail", "-json", boxes[factor]) }) })
	profiles := 0
	b.scales("tools teach: a 5 MB mbox", 5, func(factor int) work {
		return timed(func() {
			profiles++
			b.run("teach", "-profile", b.path(fmt.Sprint("profile", profiles)), "-ham", boxes[factor])
		})
	})
}

func strokeFile(drawing ink.Drawing) []byte {
	strokes := make([][][2]float64, len(drawing))
	for i, stroke := range drawing {
		for _, point := range stroke {
			strokes[i] = append(strokes[i], [2]float64{point.X, point.Y})
		}
	}
	return must(json.Marshal(map[string]any{"strokes": strokes}))
}
