package corpus_test

import (
	"os"
	"path/filepath"
	"testing"

	"bayeslab/models/email"
	"bayeslab/tools/internal/fetch"
)

// rawMessages returns SpamAssassin's 6,046 raw messages.
func rawMessages(t testing.TB) (messages [][]byte, size int64) {
	t.Helper()
	dir, err := fetch.SpamAssassin()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*", "*.txt"))
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		messages, size = append(messages, raw), size+int64(len(raw))
	}
	return messages, size
}

func BenchmarkReadCorpus(b *testing.B) {
	messages, size := rawMessages(b)
	b.SetBytes(size)
	b.ReportAllocs()
	for b.Loop() {
		for _, raw := range messages {
			if _, err := email.Read(raw); err != nil {
				b.Fatal(err)
			}
		}
	}
}
