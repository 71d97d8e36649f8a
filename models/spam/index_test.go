package spam

import (
	"math/rand/v2"
	"testing"
)

// lookups returns the shipped model, a map of its entries, and keys of which half are among them.
func lookups(t testing.TB) (m *Model, byKey map[Key]*entry, keys []Key) {
	m, err := Shipped("modern")
	if err != nil {
		t.Fatal(err)
	}
	rng, byKey := rand.New(rand.NewPCG(1, 2)), map[Key]*entry{}
	for _, i := range rng.Perm(len(m.entries)) {
		e := &m.entries[i]
		byKey[e.key], keys = e, append(keys, e.key, Key(rng.Uint64()))
	}
	return m, byKey, keys
}

func TestFindAgreesWithAMap(t *testing.T) {
	m, byKey, keys := lookups(t)
	for _, key := range keys {
		if want, known := byKey[key]; known && m.find(key) != want || !known && m.find(key) != &unknown {
			t.Fatalf("%x gives %+v, want %+v", key, m.find(key), want)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	m, byKey, keys := lookups(b)
	for name, find := range map[string]func(Key) *entry{"table": m.find, "map": func(key Key) *entry { return byKey[key] }} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, key := range keys {
					find(key)
				}
			}
		})
	}
}
