package caution

import (
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/weblink"
)

// checkLinkTexts warns of links whose text names one site and whose target is another.
func (a *Assessment) checkLinkTexts(msg *email.Message, said cue) {
	isSuspect := len(a.Warnings) > 0 // then no link has the benefit of the doubt
	for _, link := range msg.Links {
		if len(a.Misleading) == MaxListed {
			return
		}
		named := weblink.Named(link.Text)
		isTarget := func(host string) bool { return weblink.Site(host) == weblink.Site(link.Host) }
		if len(named) == 0 || slices.ContainsFunc(named, isTarget) || !isSuspect && countsClicks(link, weblink.Site(named[0]), msg, said&bulk != 0) {
			continue
		}
		a.Misleading = append(a.Misleading, link)
		a.warn(MisleadingLink, "caution:misleading", link.Text, link.Host)
	}
}

// countsClicks reports whether link looks like the sender's own way of counting
// clicks, which passes the reader on to the site that the link's text names.
func countsClicks(link email.Link, named string, msg *email.Message, isBulk bool) bool {
	site, sender := weblink.Site(link.Host), siteOf(msg.Sender.Address)
	switch {
	case isBulk:
		return site == sender || isRelay(site) || isTracker(link) || ownName(site) == ownName(named)
	case named != sender && brandNamed(ownName(named)) != nil:
		return false
	}
	return isRelay(site) || isTracker(link) && (site == sender || named == sender && serverResults(msg)["dmarc"] == "pass")
}

// relays are the services that send mail for others, or serve a site under its
// own name. Many number their sites, so digits are left off.
var relays = strings.Fields(`list-manage mailchi sendgrid mandrillapp mailgun substack sbstck beehiiv convertkit-mail kit-mail hubspotlinks rs exacttarget exct
	klclick mlsend awstrack pstmrk mjt sparkpostmail createsend cmail sendibt sendibm lmhostediq icptrack aweber mailjet emltrk govdelivery ampproject`)

func isRelay(site string) bool {
	return site == "t.co" || slices.Contains(relays, strings.TrimRight(ownName(site), "0123456789"))
}

var trackerWords = strings.Fields("click clicks clk link links lnk ablink track tracking trk redirect email mail e em go t r l c url act")

// isTracker reports whether a link has a click counter's shape, as click.shop.example/… and shop.example/track/… have.
func isTracker(link email.Link) bool {
	label, _, _ := strings.Cut(link.Host, ".")
	if link.Host != weblink.Site(link.Host) && slices.Contains(trackerWords, strings.TrimRight(label, "0123456789")) {
		return true
	}
	return hasAny(link.URL, []string{"/click", "/track", "/redirect"}, strings.Contains)
}
