package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"bayeslab/models/digitdata"
	"bayeslab/models/email"
	"bayeslab/models/ink"
	"bayeslab/tools/internal/fetch"
)

// mnist returns "train" or "t10k".
func mnist(set string) []digitdata.Item {
	return must(digitdata.Read(filepath.Join(must(fetch.MNIST()), set+"-images-idx3-ubyte.gz")))
}

// csv writes digits as MNIST's CSV files have them, each level as the greatest grey that has it.
func csv(items []digitdata.Item) (file []byte) {
	for _, item := range items {
		file = strconv.AppendInt(file, int64(item.Label), 10)
		for _, level := range item.Grid {
			file = strconv.AppendInt(append(file, ','), int64(min(level, 1))*(32*int64(level)+31), 10)
		}
		file = append(file, '\n')
	}
	return file
}

// spamAssassinFiles lists the corpus's 6,046 raw messages.
var spamAssassinFiles = sync.OnceValue(func() []string {
	return must(filepath.Glob(filepath.Join(must(fetch.SpamAssassin()), "*", "*.txt")))
})

// texts holds the readable text of those messages, shuffled so that a few are like all.
var texts = sync.OnceValue(func() (texts []string) {
	for _, path := range spamAssassinFiles() {
		texts = append(texts, must(email.Read(must(os.ReadFile(path)))).Text)
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
	return texts
})

// prose returns the text of real mail, cut to size.
func prose(size int) string { return strings.ToValidUTF8(strings.Join(texts(), "\n")[:size], "") }

// mailbox writes an mbox of about size bytes, which is all text and so as much work as can be.
// Each pass through the corpus swaps the letters another way, so its messages and words are new.
func (b *bench) mailbox(size int) string {
	path := b.path(fmt.Sprint(size, ".mbox"))
	file := must(os.Create(path))
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(2, 2))
	alphabet := []rune("abcdefghijklmnopqrstuvwxyz")
	swap := func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return alphabet[r-'a']
		}
		return r
	}
	for n, written := 1, 0; written < size; n++ {
		if n%len(texts()) == 0 {
			random.Shuffle(len(alphabet), func(i, j int) { alphabet[i], alphabet[j] = alphabet[j], alphabet[i] })
		}
		body := strings.ReplaceAll(strings.Map(swap, texts()[n%len(texts())]), "\nFrom ", "\n>From ")
		written += must(fmt.Fprintf(out, "From someone@example.com Thu Aug 22 12:36:23 2002\nMessage-ID: <%d>\n\n%[1]d\n%s\n\n", n, body))
	}
	check(out.Flush())
	check(file.Close())
	return path
}

// loops is a figure 8 on the pad, drawn over and over, 100 points each time round.
func loops(points int) ink.Drawing {
	stroke := make(ink.Stroke, points)
	for i := range stroke {
		angle := 2 * math.Pi * float64(i) / 100
		stroke[i] = ink.Point{X: 280 + 100*math.Sin(2*angle), Y: 280 - 200*math.Cos(angle)}
	}
	return ink.Drawing{stroke}
}

// photograph is a JPEG of a 0 on unevenly lit, grainy paper.
func photograph(pixels int) []byte {
	height := int(math.Sqrt(float64(pixels) * 3 / 4))
	picture := image.NewRGBA(image.Rect(0, 0, height*4/3, height))
	for i := 0; i < len(picture.Pix); i += 4 {
		x, y := float64(i%picture.Stride/4)/float64(height), float64(i/picture.Stride)/float64(height)
		light := byte(225-60*x) + byte(uint32(i)*2654435761>>29)
		if math.Abs(math.Hypot((x-0.6)*1.6, y-0.5)-0.3) < 0.012 {
			light = 40
		}
		copy(picture.Pix[i:], []byte{light, light, light, 255})
	}
	var file bytes.Buffer
	check(jpeg.Encode(&file, picture, nil))
	return file.Bytes()
}
