package spam_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"bayeslab/models/blob"
	"bayeslab/models/spam"
)

var format = blob.Format{Magic: "BLMM", Version: 2}

func TestWordsSurviveAFile(t *testing.T) {
	word := rapid.Custom(func(t *rapid.T) spam.Word {
		return spam.Word{
			Token: rapid.StringMatching(`(a{35})?[ab 发]{1,4}`).Draw(t, "token"),
			P:     spam.Probability(float64(rapid.IntRange(-100, 100).Draw(t, "eighths")) / 8),
			Known: true, Spam: rapid.IntRange(0, 1e6).Draw(t, "spam"), Ham: rapid.IntRange(0, 20).Draw(t, "ham"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfDistinct(word, func(w spam.Word) string { return w.Token }).Draw(t, "words")
		model := must(spam.Decode(must(spam.New(spam.TunedWords, words, spam.Count{Spam: 5, Ham: 7}, 0.5)).Encode()))
		slices.SortFunc(words, func(a, b spam.Word) int { return strings.Compare(a.Token, b.Token) })
		if got := slices.Collect(model.Words()); !cmp.Equal(got, words, cmpopts.IgnoreFields(spam.Word{}, "CountedP"), cmpopts.EquateEmpty()) || model.Messages() != (spam.Count{Spam: 5, Ham: 7}) {
			t.Fatal(cmp.Diff(words, got), model.Messages())
		}
	})
}

func TestDecodeRefusesByName(t *testing.T) {
	file := modelOf(map[string]float64{"pill": .9, "pills": .99}).Encode()
	payload := must(format.Open(file))
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"foreign":      {[]byte("From: someone"), blob.ErrForeign},
		"newer":        {blob.Format{Magic: "BLMM", Version: 3}.Seal(payload), blob.ErrNewer},
		"cut short":    {file[:len(file)-1], blob.ErrDamaged},
		"words short":  {format.Seal(payload[:len(payload)-1]), blob.ErrDamaged},
		"out of order": {format.Seal(bytes.Replace(payload, []byte("\x04s"), []byte("\x00a"), 1)), blob.ErrDamaged},
	} {
		if _, err := spam.Decode(c.file); !errors.Is(err, c.want) || !strings.Contains(err.Error(), "mail model") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestShippedBlobs(t *testing.T) {
	private := regexp.MustCompile(`.@.|([1-9]\D?){7}`)
	for name, limit := range map[string]int{"modern": 160_000, "graham": 55_000} {
		file, model := must(os.ReadFile(name+".blob")), must(spam.Shipped(name))
		if model.Name() != name || !bytes.Equal(model.Encode(), file) {
			t.Errorf("%s does not encode to its own file", name)
		}
		var zipped bytes.Buffer
		w := must(gzip.NewWriterLevel(&zipped, gzip.BestCompression))
		must(w.Write(file))
		if must(0, w.Close()); zipped.Len() > limit {
			t.Errorf("%s gzips to %d bytes, over %d", name, zipped.Len(), limit)
		}
		for word := range model.Words() {
			if private.MatchString(word.Token) {
				t.Errorf("%s holds %q, which looks like an address or a phone number", name, word.Token)
			}
		}
	}
	for _, word := range modern().Lookup("Enron spamassassin driverdev March October example.com") {
		if word.Known {
			t.Errorf("modern has learned %q", word.Token)
		}
	}
}

// The fuzzer changes the payload, since it could never pass the checksum.
func FuzzDecode(f *testing.F) {
	f.Add(must(format.Open(modelOf(map[string]float64{"pill": .9, "pills": .99, "发票": .2}).Encode())))
	f.Add(must(format.Open(must(spam.New(spam.GrahamWords, []spam.Word{{Token: "dear", Spam: 9}}, spam.Count{Spam: 1, Ham: 1}, 1)).Encode())))
	f.Add(must(format.Open(passageModel(map[string]float64{"friend": 2, "bank": -1}).Encode())))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if model, err := spam.Decode(format.Seal(payload)); err == nil {
			if v := model.Judge(text(scam)); !(0 <= v.P && v.P <= 1) {
				t.Errorf("P is %v", v.P)
			}
			must(spam.Decode(model.Encode()))
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	file := modern().Encode()
	for b.Loop() {
		must(spam.Decode(file))
	}
}
