package mail

import (
	"slices"
	"strings"

	"bayeslab/models/spam/token"
	"bayeslab/tools/internal/corpus"
)

// giveaways tell which corpus a message is from, not what it is: the collections'
// names and recipients, routing, other filters, placeholders and months.
var giveaways = strings.Fields(`
	enron hou ees lokay michelle paliourg qbmjpvsh iit demokritos bruceg guenter jm jmason yyyy zzzz zzzzteana ilug ccert cernet
	ishan driverdev linuxdriverproject devel nvdimm erofs ozlabs blinux
	smtp esmtp localhost 00t00 信站 信区 水木 木社 smth
	spamassassin sa satalk sightings deathtospamdeathtospamdeathtospam razor taint bogofilter spambayes
	example lorem ipsum
	january february march april june july august september october november december
	jan feb mar apr jun jul aug sep sept oct nov dec`)

// narrow sources are the ham of one company, one mailbox or one service, whose
// people and products would pass for signs of good mail.
var narrow = []string{
	"enron", "campaigns", "sendwithus", "opencollective", "shopify", "warehouse",
	"carriers", "scale", "policyengine", "phillybike", "prestashop", "bitwarden", "vaultwarden", "phpbb", "blinux-list",
}

// portable returns a test for the tokens that should mean the same in other people's
// mail. It refuses giveaways, and whatever one narrow source all but owns. For a
// site, every source is narrow.
func portable(mails []corpus.Mail) func(spelling string) bool {
	const owned = 0.85 // of the messages that hold the token
	type claim struct {
		key    token.Key
		source string
	}
	holders, claims, seen := map[token.Key]int{}, map[claim]int{}, map[token.Key]bool{}
	for _, mail := range mails {
		isNarrow := !mail.Spam && slices.Contains(narrow, mail.Source)
		clear(seen)
		for t := range token.Modern(mail.Message.Own()) {
			if t.Place == token.InHidden || t.Kind == token.Bridge || seen[t.Key] {
				continue
			}
			seen[t.Key] = true
			holders[t.Key]++
			if isNarrow || t.Kind == token.Site {
				claims[claim{t.Key, mail.Source}]++
			}
		}
	}
	refused := map[token.Key]bool{}
	for c, count := range claims {
		if float64(count) > owned*float64(holders[c.key]) {
			refused[c.key] = true
		}
	}
	return func(spelling string) bool {
		parts := strings.FieldsFunc(spelling, func(r rune) bool { return strings.ContainsRune(" :@.'", r) })
		return !refused[token.KeyOf(spelling)] && !slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(giveaways, part) })
	}
}
