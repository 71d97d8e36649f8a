package say

import (
	"strings"
	"sync/atomic"
)

// Languages are the folders, with the default first.
var Languages = []string{"en", "zh"}

type entries map[Key]string

var inUse atomic.Pointer[entries]

// Use sets the catalogue for the whole program. It is a language's files, one after another.
func Use(catalogue string) { inUse.Store(new(parse(catalogue))) }

func current() entries {
	if inUse.Load() == nil {
		Use(builtIn())
	}
	return *inUse.Load()
}

func parse(catalogue string) entries {
	parsed := make(entries, strings.Count(catalogue, "\n"))
	for line := range strings.Lines(catalogue) {
		if key, text, isEntry := strings.Cut(line, " ="); isEntry && line[0] != '#' {
			parsed[Key(key)] = strings.TrimSpace(text)
		}
	}
	return parsed
}
