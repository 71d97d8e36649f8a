package ui

import (
	"testing"

	"github.com/vugu/vugu"
)

func TestASliderFollowsItsOwnLinkAndRefusesOthers(t *testing.T) {
	slider, link := NewSlider("s", "Share", []float64{0.0001, 0.5, 2}, 0.5, Figure), Link{}
	if slider.AddTo(link, "share"); len(link) > 0 {
		t.Errorf("at its start it gives %v", link)
	}
	slider.Set(0.0001)
	slider.AddTo(link, "share")
	if err := slider.Follow(Link{"share": "7"}, "share"); err == nil || slider.Value() != 0.5 {
		t.Errorf("a stop that it lacks gives %v and %v", slider.Value(), err)
	}
	if err := slider.Follow(link, "share"); err != nil || slider.Value() != 0.0001 {
		t.Errorf("%v gives %v and %v", link, slider.Value(), err)
	}
	// The attribute alone would not move a thumb that the visitor has touched.
	input := slider.Build(&vugu.BuildIn{}).Out[0].LastChild.PrevSibling
	if len(input.Prop) != 1 || string(input.Prop[0].JSONVal) != "0" {
		t.Errorf("the input's properties are %v", input.Prop)
	}
}
