package spam

import "math"

// PlentyOfLessons is how many lessons of the rarer kind it takes to move tokens half as far as they can.
const PlentyOfLessons = 15

// These were chosen on training mail that the models had not seen.
const (
	lessonGain    = 3.6
	leastTrained  = 5000 // messages; a model of fewer is taken to have so many, since its few sightings prove little
	leastSlack    = 0.2
	slackMessages = 1000 // a token's slack is how often training would have it in so many
	chance        = 0.2  // how much of a log-ratio is put down to it
	towardSpam    = 0.85 // flagging good mail costs more than missing spam
	commonShare   = 0.25 // of one kind's lessons; a token in so many moves half as far
)

// shifter works out how far lessons move tokens.
type shifter struct {
	spams, hams float64 // lessons
	gain        float64
	skew        float64 // gives the rarer kind less slack, since it has fewer chances to show a token
	trained     float64 // messages
}

// shifter returns nil unless m has lessons of both kinds. One kind cannot tell what
// marks that kind from what marks all of the owner's mail, and a handful of the other
// hardly can. With n lessons of the rarer kind:
//
//	gain = lessonGain × n² / (n² + PlentyOfLessons²) × leastTrained / training messages
func (m *Model) shifter() *shifter {
	if m.experience == nil {
		return nil
	}
	lessons, trained := m.experience.Messages(), max(float64(m.messages.Total()), leastTrained)
	spams, hams := float64(lessons.Spam), float64(lessons.Ham)
	n := min(spams, hams)
	if n == 0 {
		return nil
	}
	gain := lessonGain * n * n / (n*n + PlentyOfLessons*PlentyOfLessons) * leastTrained / trained
	return &shifter{spams, hams, gain, math.Sqrt(math.Sqrt(spams / hams)), trained}
}

func (s *shifter) hasPlenty() bool { return min(s.spams, s.hams) >= PlentyOfLessons }

// shift returns what the lessons add to a token's log-odds. It compares the b spam and
// g ham lessons that hold it with how they would divide if it meant nothing:
//
//	ratio = ln((b + slack) / (expected b + slack)) − ln((g + slack) / (expected g + slack))
//	shift = gain × (ratio, less chance) / (1 + (share / commonShare)⁴)
//
// So a token that both kinds hold alike stays put, as does one that training saw often.
// share is the token's in the kind that holds it most: no telling word is in most of a
// person's spam or good mail, but a signature or a banner is.
func (s *shifter) shift(trained, taught Count) float64 {
	b, g := float64(taught.Spam), float64(taught.Ham)
	expectedB := (b + g) * s.spams / (s.spams + s.hams)
	expectedG := b + g - expectedB
	slack := leastSlack + slackMessages*float64(trained.Total())/s.trained
	inSpam, inHam := slack*s.skew, slack/s.skew
	ratio := math.Log((b + inSpam) / (expectedB + inSpam) * (expectedG + inHam) / (g + inHam))
	if ratio > 0 {
		ratio *= towardSpam
	}
	common := max((b-1)/s.spams, (g-1)/s.hams) / commonShare
	return s.gain * math.Copysign(max(0, math.Abs(ratio)-chance), ratio) / (1 + common*common*common*common)
}
