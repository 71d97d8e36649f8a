package mailtrain

import (
	"slices"
	"strings"

	"bayeslab/models/spam/token"
)

// giveaways tell which corpus a message is from, not what it is: the collections'
// names and recipients, routing, other filters, placeholders and months.
var giveaways = strings.Fields(`
	enron hou ees lokay michelle paliourg qbmjpvsh iit demokritos bruceg guenter jm jmason yyyy zzzz zzzzteana ilug ccert cernet
	smtp esmtp localhost 00t00 信站 信区 水木 木社 smth
	spamassassin sa satalk sightings deathtospamdeathtospamdeathtospam razor taint bogofilter spambayes
	example lorem ipsum
	january february april june july august september october november december
	jan feb apr jun jul aug sep sept oct nov dec`)

// narrow sources are the ham of one company, one mailbox or one service, whose
// people and products would pass for signs of good mail.
var narrow = []string{"enron", "campaigns", "sendwithus", "opencollective", "shopify", "warehouse"}

// portable returns a test for the terms that should mean the same in other people's
// mail. It refuses giveaways, and whatever one narrow source all but owns. For a
// site, every source is narrow.
func portable(t *tally) func(*term) bool {
	const owned = 0.85 // of the messages that hold the term
	type claim struct {
		term   *term
		source string
	}
	claims, refused := map[claim]int{}, map[*term]bool{}
	for _, d := range t.documents {
		isNarrow := !d.spam && slices.Contains(narrow, d.source)
		for _, id := range d.terms {
			if term := &t.terms[id]; t.recurs(term, leastMessages) && (isNarrow || term.kind == token.Site) {
				c := claim{term, d.source}
				if claims[c]++; float64(claims[c]) > owned*float64(term.messages.Total()) {
					refused[term] = true
				}
			}
		}
	}
	return func(term *term) bool {
		parts := strings.FieldsFunc(string(t.spelling(term)), func(r rune) bool { return strings.ContainsRune(" :@.'", r) })
		return !refused[term] && !slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(giveaways, part) })
	}
}
