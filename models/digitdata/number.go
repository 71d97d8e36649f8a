package digitdata

import (
	"bayeslab/models/digit"
	"bayeslab/models/number"
)

// Number reads the item as a whole number. One with Err set is a blank.
func (item *Item) Number(model *digit.Model) number.Reading {
	var cut number.Cut
	switch {
	case item.Err != nil:
	case item.Drawing != nil:
		cut, _ = new(number.Cutter).Strokes(model, item.Drawing) // its error would be the item's
	case item.Writing != nil:
		cut = number.CutPicture(model, item.Writing)
	default:
		cut = number.OneDigit(&item.Grid)
	}
	return cut.Read(model)
}
