package ui

import (
	"maps"
	"testing"
)

func FuzzALinkReadsBackAsItWasWritten(f *testing.F) {
	f.Add("a=b&c%zz 中#?+", "")
	f.Fuzz(func(t *testing.T, ink, model string) {
		link := Link{"ink": ink, "model": model}
		if got := ParseLink(link.String()); !maps.Equal(got, link) {
			t.Errorf("%q became %q", link, got)
		}
	})
}

func TestAWrongValueGivesTheDefaultAndAnError(t *testing.T) {
	for query, want := range map[string]struct {
		value   string
		isWrong bool
	}{"": {"a", false}, "&model=b&": {"b", false}, "model=%62": {"b", false}, "model=%": {"a", true}, "model": {"a", true}} {
		if got, err := ParseLink(query).OneOf("model", []string{"a", "b"}); got != want.value || (err != nil) != want.isWrong {
			t.Errorf("%q gave %q, %v", query, got, err)
		}
	}
}
