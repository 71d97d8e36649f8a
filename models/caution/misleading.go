package caution

import (
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/weblink"
)

// checkLinkTexts warns of links whose text names one site and whose target is another.
func (a *Assessment) checkLinkTexts(msg *email.Message, from origin, said cue) {
	isSuspect := len(a.Warnings) > 0 // then no link has the benefit of the doubt
	for _, link := range msg.Links {
		if len(a.Misleading) == MaxListed {
			return
		}
		named := weblink.Named(link.Text)
		isTarget := func(host string) bool { return weblink.Site(host) == weblink.Site(link.Host) }
		if len(named) == 0 || slices.ContainsFunc(named, isTarget) || !isSuspect && isExcused(link, weblink.Site(named[0]), from, said) {
			continue
		}
		a.Misleading = append(a.Misleading, link)
		a.warn(MisleadingLink, "caution:misleading", link.Text, link.Host)
	}
}

// isExcused reports whether link looks like the sender's own way of counting clicks,
// which passes the reader on to the site that its text names, or like a newsletter's slip.
func isExcused(link email.Link, named string, from origin, said cue) bool {
	site := weblink.Site(link.Host)
	isBrand := named != from.site && brandNamed(ownName(named)) != nil
	switch {
	case said&newsletter != 0 && !isBrand && siteShape(site) != oddSite:
		return true
	case said&bulk != 0:
		return site == from.site || isRelay(site) || isTracker(link) || ownName(site) == ownName(named)
	case isBrand:
		return false
	case from.isConfirmed && named == from.site:
		return true // whoever owns that site sent the link
	}
	return isRelay(site) || isTracker(link) && (site == from.site || from.isConfirmed)
}

// relays are the services that send mail for others, or serve a site under its
// own name. Many number their sites, so digits are left off.
var relays = strings.Fields(`list-manage mailchi sendgrid mandrillapp mailgun substack sbstck beehiiv convertkit-mail kit-mail hubspotlinks rs exacttarget exct
	klclick mlsend awstrack pstmrk mjt sparkpostmail createsend cmail sendibt sendibm lmhostediq icptrack aweber mailjet emltrk govdelivery ampproject`)

func isRelay(site string) bool {
	return site == "t.co" || slices.Contains(relays, strings.TrimRight(ownName(site), "0123456789"))
}

var trackerWords = strings.Fields("clk lnk ablink trk redirect email mail e em go t r l c url act")

// isTracker reports whether a link has a click counter's shape, as click.shop.example/… and shop.example/track/… have.
func isTracker(link email.Link) bool {
	label, _, _ := strings.Cut(link.Host, ".")
	site, openings := weblink.Site(link.Host), []string{"click", "track", "link"}
	isCounter := slices.Contains(trackerWords, strings.TrimRight(label, "0123456789")) || hasAny(label, openings, strings.HasPrefix) || hasAny(site, openings, strings.HasPrefix)
	if isCounter && link.Host != site {
		return true
	}
	return hasAny(link.URL, []string{"/click", "/track", "/redirect"}, strings.Contains)
}
