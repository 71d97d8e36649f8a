package caution

import (
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/weblink"
)

// results holds the outcome of each method, such as "dmarc": "fail", and the sender's DMARC policy.
type results map[string]string

const policy = "p"

// checkAuthentication warns if the receiving server could not confirm the sender.
// Honest senders with a careless set-up fail the weaker checks, and mail fails DMARC
// when a list or a forwarder passes it on, so these count only where the message gives a reason.
func (a *Assessment) checkAuthentication(msg *email.Message, r results, said cue) {
	const fact = "caution:failed-check"
	hasReason := len(a.Warnings) > 0 || said&atStake != 0 && said&bulk == 0 && said.points() > 0
	hasPass := r["dkim"] == "pass" || r["spf"] == "pass"
	isRelayed := r["arc"] == "pass" || hasPass && (said&bulk != 0 || isFromList(msg) && !hasBait(msg, said))
	// A site whose policy is "none" says that its own mail may fail.
	isTolerated := r[policy] == "none" && r["spf"] != "fail" && !hasBait(msg, said)
	switch {
	case r["dmarc"] == "fail":
		if hasReason || !isRelayed && !isTolerated {
			a.warn(Authentication, fact, "DMARC")
		}
	case r["dmarc"] == "pass" || r["dkim"] == "pass":
		// Forwarding breaks SPF, and leaves a signature whole.
	case r["spf"] == "fail" && !isRelayed, hasReason && (r["spf"] == "fail" || r["spf"] == "softfail"):
		a.warn(Authentication, fact, "SPF")
	case r["dkim"] == "fail" && r["spf"] != "pass" && said&bulk == 0:
		a.warn(Authentication, fact, "DKIM")
	}
}

func isFromList(msg *email.Message) bool {
	return slices.ContainsFunc(msg.Header.Trace, func(field email.Field) bool {
		return hasAny(field.Value, []string{"lists.", "list.", "bounce"}, strings.Contains)
	})
}

// hasBait reports whether a forger could gain by a message: it speaks of an account or of
// money and links away from the sender's site, names a bank account, or is answered at a free address.
func hasBait(msg *email.Message, said cue) bool {
	sender := siteOf(msg.Sender.Address)
	linksAway := slices.ContainsFunc(msg.Links, func(link email.Link) bool { return weblink.Site(link.Host) != sender })
	isAnsweredAway := slices.ContainsFunc(msg.ReplyTo, func(to email.Address) bool {
		return siteOf(to.Address) != sender && isFreeMail(siteOf(to.Address))
	})
	return linksAway && said&(atStake|signIn|bill|document) != 0 && said.points() >= 0 || isAnsweredAway || said&bankDetails != 0
}

// serverResults returns what the receiving server found (RFC 8601).
//
// Each server writes above those before it, so only the topmost field is surely
// not the sender's. Some servers write a field for each method; those below count
// if they bear the same server's name, but never overrule the ones above.
func serverResults(msg *email.Message) results {
	if msg.Header == nil {
		return nil
	}
	var found results
	var receiver string
	for _, field := range msg.Header.Trace {
		if field.Name != "authentication-results" {
			continue
		}
		server, these := parseResults(field.Value)
		if found == nil {
			found, receiver = these, server
		} else if server != receiver {
			break
		}
		for method, outcome := range these {
			// A forged pass in the server's name must not excuse a failure above it.
			if found[method] == "" && (outcome != "pass" && method != policy || !found.hasFailure()) {
				found[method] = outcome
			}
		}
	}
	return found
}

func (r results) hasFailure() bool {
	for _, outcome := range r {
		if strings.HasSuffix(outcome, "fail") {
			return true
		}
	}
	return false
}

// parseResults reads one field: the server's name, which Outlook leaves out,
// then "method=outcome" and its properties after each semicolon.
func parseResults(value string) (site string, found results) {
	found = results{}
	for i, clause := range strings.Split(strings.ToLower(withoutComments(value)), ";") {
		method, rest, isResult := strings.Cut(clause, "=")
		if !isResult {
			if i == 0 {
				site = weblink.Site(firstWord(clause))
			}
			continue
		}
		method, _, _ = strings.Cut(firstWord(method), "/") // a version may follow
		if found[method] != "pass" {                       // one good signature is enough
			found[method] = firstWord(rest)
		}
	}
	if strings.Contains(strings.ToLower(value), "dmarc=fail (p=none") {
		found[policy] = "none"
	}
	return site, found
}

func firstWord(text string) string {
	for word := range strings.FieldsSeq(text) {
		return word
	}
	return ""
}

// withoutComments drops (comments) and "quoted strings", in which servers repeat what the sender wrote.
func withoutComments(value string) string {
	kept := make([]byte, 0, len(value))
	depth, isQuoted := 0, false
	for i := 0; i < len(value); i++ {
		switch b := value[i]; {
		case b == '\\':
			i++
		case b == '"' && depth == 0:
			isQuoted = !isQuoted
		case isQuoted:
		case b == '(':
			depth++
		case b == ')' && depth > 0:
			depth--
			kept = append(kept, ' ')
		case depth == 0:
			kept = append(kept, b)
		}
	}
	return string(kept)
}
