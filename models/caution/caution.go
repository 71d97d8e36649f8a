// Package caution finds the signs of a fraud that wording statistics miss, and
// turns them and a verdict into an answer that is safe to act on.
//
//	verdict := model.Judge(msg)
//	answer := caution.Assess(msg, &verdict)
//	fmt.Println(answer.Headline, answer.Warnings, answer.Advice())
//
// A warning is a fact about the message: who really sent it, where a link leads,
// what the reader is asked to do. No warning enters the verdict's P.
package caution

import (
	"slices"

	"bayeslab/models/email"
	"bayeslab/models/say"
	"bayeslab/models/spam"
)

// Headline is the answer in a word or two.
type Headline uint8

// The four headlines, the most alarming first.
const (
	Spam         Headline = iota // the wording is spam's
	Careful                      // there is a warning, or P is near the line
	Unsure                       // the wording could not be judged, and there is no warning
	NothingFound                 // which is not to say that the message is genuine
)

func (h Headline) String() string {
	return say.Text([...]say.Key{"caution:headline.spam", "caution:headline.careful", "caution:headline.unsure", "caution:headline.calm"}[h])
}

// NearLine is the P above which a message that is not spam still calls for care.
const NearLine = 0.85

// NearLineReason explains a P above NearLine.
const NearLineReason say.Key = "caution:near-line"

// Warning is one fact that calls for care.
type Warning struct {
	Kind  Kind
	Fact  string // a sentence in plain words
	Signs string // a sentence on what makes a request suspect, if anything
	Quote string // the message's own words that show it, if any
}

func (w Warning) String() string {
	text := say.Sentences(w.Fact, w.Signs)
	if w.Quote != "" {
		text = say.Text("caution:quoted", text, w.Quote)
	}
	return text
}

// MaxListed is the most misleading links, and the most disguised words, that an Assessment lists.
const MaxListed = 10

// Assessment is a headline with the warnings behind it.
type Assessment struct {
	Headline Headline
	Warnings []Warning // at most one of each kind, in the order of the kinds

	Misleading []email.Link // links whose text names one site and whose target is another
	Disguised  []string     // words with look-alike or invisible characters, as written
}

// Assess looks for warnings in msg, and sets them beside the verdict on its wording.
func Assess(msg *email.Message, verdict *spam.Verdict) Assessment {
	var a Assessment
	sentences := read(msg.Subject, msg.Text)
	checks := serverResults(msg)
	from := origin{siteOf(msg.Sender.Address), checks["dmarc"] == "pass"}
	form := formSays(msg, from)
	said := saidIn(sentences) | form
	a.checkRequests(sentences, form|said&bulk, len(msg.Text))
	a.checkSender(msg, from, said)
	a.checkFiles(msg, said)
	a.checkHosts(msg, from, said)
	a.checkAuthentication(msg, checks, said)
	a.checkLinkTexts(msg, from, said)
	a.checkDisguises(verdict, said)
	slices.SortFunc(a.Warnings, func(x, y Warning) int { return int(x.Kind) - int(y.Kind) })

	switch {
	case verdict.Label == spam.Spam:
		a.Headline = Spam
	case len(a.Warnings) > 0 || IsNearLine(verdict):
		a.Headline = Careful
	case verdict.Label == spam.Unsure:
		a.Headline = Unsure
	default:
		a.Headline = NothingFound
	}
	return a
}

// IsNearLine reports whether the wording was judged, and only just escaped being spam.
func IsNearLine(verdict *spam.Verdict) bool { return verdict.Label == spam.Ham && verdict.P > NearLine }

func (a *Assessment) has(kind Kind) bool {
	return slices.ContainsFunc(a.Warnings, func(w Warning) bool { return w.Kind == kind })
}

// warn states the fact of a kind, filled in with pieces of the message, unless there is one already.
func (a *Assessment) warn(kind Kind, fact say.Key, pieces ...string) {
	if a.has(kind) {
		return
	}
	quoted := make([]any, len(pieces))
	for i, piece := range pieces {
		quoted[i] = quote(piece)
	}
	a.Warnings = append(a.Warnings, Warning{Kind: kind, Fact: say.Text(fact, quoted...)})
}

// formSays returns the cues that a message gives other than in its words: a
// button's address is not in the text, and a newsletter says so in its header.
func formSays(msg *email.Message, from origin) (said cue) {
	const firstLinks, manyLinks = 3, 8
	for _, link := range msg.Links[:min(len(msg.Links), firstLinks)] {
		said |= follow | siteShape(link.Host)
	}
	if isFreeMail(from.site) || siteShape(from.site) == oddSite && said&oddSite == 0 { // one odd name counts once
		said |= oddSender
	} else if from.isConfirmed && siteShape(from.site) != oddSite {
		said |= familiar
	}
	if len(msg.Links) >= manyLinks && len(msg.Text) >= longLetter {
		said |= newsletter | bulk
	}
	if h := msg.Header; h != nil && (h.HasUnsubscribe || h.IsDiscussion || h.ListID != "") {
		said |= bulk
	}
	return said
}
