package spam

// opinion is what a model makes of one token.
type opinion struct {
	logOdds       float64
	known, taught bool
}

func (o opinion) p() float64 {
	if !o.known {
		return UnknownP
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
	if w.lessons != (Count{}) {
		if taught := w.model.experience.Count(key); taught != (Count{}) {
			return opinion{e.logOdds + w.model.lessonShift(e.count, taught, w.lessons) + w.insistence, true, true}
		}
	}
	return opinion{e.logOdds, e != &unknown, false}
}
