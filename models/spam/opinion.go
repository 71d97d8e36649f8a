package spam

import "math"

// opinion is what a model makes of one token.
type opinion struct {
	logOdds  float64
	known    bool   // it has log-odds of its own
	entry    *entry // what training found
	teaching        // a struct of its own, since the compiler keeps only four fields in registers
}

// teaching is what the owner's lessons did for a token.
type teaching struct {
	taught   bool // they moved its log-odds
	familiar bool // it is in the owner's mail, of which enough was taught to tell what it means
}

func (m *Model) p(o opinion) float64 {
	if !o.known && o.logOdds != 0 {
		return m.rules.UnknownP // exactly, which its log-odds would not give back
	}
	return Probability(o.logOdds)
}

// weigher gives a model's opinions as they stand at one moment.
type weigher struct {
	model   *Model
	lessons *shifter // nil if they move no token
}

func (m *Model) weigher() weigher { return weigher{m, m.shifter()} }

func (w *weigher) weigh(key Key) opinion {
	e := w.model.find(key)
	o := opinion{logOdds: e.logOdds, known: e != &unknown, entry: e}
	if !o.known {
		o.logOdds = w.model.unseen
	}
	if w.lessons != nil {
		return w.withLessons(o, w.model.experience.Count(key))
	}
	return o
}

func (w *weigher) withLessons(o opinion, taught Count) opinion {
	const leastShift = 0.02 // less would hardly show in a probability
	if taught == (Count{}) {
		return o
	}
	o.familiar = w.lessons.hasPlenty()
	if shift := w.lessons.shift(o.entry.count, taught); math.Abs(shift) >= leastShift {
		o.logOdds, o.known, o.taught = o.logOdds+shift, true, true
	}
	return o
}
