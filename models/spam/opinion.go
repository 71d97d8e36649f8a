package spam

// opinion is what a model makes of one token.
type opinion struct {
	logOdds       float64
	known, taught bool
	entry         *entry // what training found
}

func (o opinion) p() float64 {
	if !o.known && o.logOdds != 0 {
		return UnknownP // exactly, which its log-odds would not give back
	}
	return Probability(o.logOdds)
}

// weigher gives a model's opinions as they stand at one moment.
type weigher struct {
	model      *Model
	lessons    Count
	insistence float64
}

func (m *Model) weigher() weigher {
	if m.experience == nil {
		return weigher{model: m}
	}
	return weigher{model: m, lessons: m.experience.Messages()}
}

func (w *weigher) weigh(key Key) opinion {
	e := w.model.find(key)
	o := opinion{logOdds: e.logOdds, known: e != &unknown, entry: e}
	if !o.known {
		o.logOdds = w.model.kind.unknownLogOdds()
	}
	if w.lessons != (Count{}) {
		if taught := w.model.experience.Count(key); taught != (Count{}) {
			o.logOdds += w.model.lessonShift(e.count, taught, w.lessons) + w.insistence
			o.known, o.taught = true, true
		}
	}
	return o
}
