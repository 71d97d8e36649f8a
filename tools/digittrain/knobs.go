package digittrain

var Knobs = map[string]float64{}

func K(name string, v float64) float64 {
	if w, ok := Knobs[name]; ok {
		return w
	}
	return v
}
