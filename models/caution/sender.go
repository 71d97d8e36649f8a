package caution

import (
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/email"
	"bayeslab/models/weblink"
)

// atStake are the cues of a message about money or an account, where it matters who answers.
const atStake = anyPayment | bankDetails | newAccount | giftCard | fee | secret | cardDetails | identity | staffRecords | verify | evasion

// A sender's name can claim to be an institution, which has addresses of its own, or
// an office, which a small firm or a club may well run from a free address.
var (
	institutions        = strings.Fields("bank security helpdesk customs revenue police administrator")
	chineseInstitutions = strings.Fields("银行 管理员 税务 公安 法院 海关 社保 安全中心 信息中心")
	offices             = strings.Fields("support billing payroll accounts hr ceo cfo director president department admin tax court")
	chineseOffices      = strings.Fields("客服 财务 人事 人力资源 总经理 董事长")
)

// origin is the site that a message says it is from.
type origin struct {
	site        string
	isConfirmed bool // the receiving server found that to be true
}

func (a *Assessment) checkSender(msg *email.Message, from origin, said cue) {
	site := from.site
	if site == "" {
		return
	}
	isList := msg.Header != nil && msg.Header.IsDiscussion
	if !isList { // a list puts each writer's name over its own address
		a.checkName(msg, from, said)
	}
	if name := imitated(site); name != "" {
		a.warn(LookAlike, "caution:sender-imitates", site, name)
	}
	for _, reply := range msg.ReplyTo {
		switch other := siteOf(reply.Address); {
		case other == "" || other == site:
		case resembles(ownName(other), ownName(site)):
			a.warn(ReplyTo, "caution:reply-resembles", reply.Address, site)
		case said&bulk != 0: // newsletters are sent by one firm and answered at another
		case from.isConfirmed && len(a.Warnings) == 0 && !said.presses(): // so is mail from a booking or invoicing service
		case said.points() < 0 && len(a.Warnings) == 0 && serverResults(msg)["dmarc"] != "fail": // and a small firm's
		case isFreeMail(other) && !isFreeMail(site) && said&(atStake|bill|favour) != 0, said&(newAccount|giftCard|evasion) != 0:
			a.warn(ReplyTo, "caution:reply-elsewhere", site, reply.Address)
		}
	}
}

// checkName warns of a display name that claims more than the address bears out.
func (a *Assessment) checkName(msg *email.Message, from origin, said cue) {
	sender, site := msg.Sender, from.site
	const fact = "caution:other-name"
	name := strings.ToLower(sender.Name)
	isOnBehalf := strings.Contains(name, " via ") || said&bulk != 0 && !strings.Contains(name, "@") // a blog, say, and the service that mails it
	// An invoicing service shows its customer's address, and has replies go there.
	isOnBehalf = isOnBehalf || from.isConfirmed && !said.presses() && len(msg.ReplyTo) == 1 && strings.EqualFold(msg.ReplyTo[0].Address, name)
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return strings.ContainsRune(` <>()[]"',`, r) }) {
		if claimed := siteNamed(word); claimed != "" && ownName(claimed) != ownName(site) && !isOnBehalf {
			a.warn(SenderName, fact, sender.Name, sender.Address)
		}
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	if b := brandClaimed(name, words); b != nil && (!b.owns(site) || isFreeMail(site)) {
		a.warn(SenderName, fact, sender.Name, sender.Address)
	}
	claims := func(english, chinese []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(english, word) }) || hasAny(name, chinese, strings.Contains)
	}
	if isFreeMail(site) && (claims(institutions, chineseInstitutions) || claims(offices, chineseOffices) && said.presses()) {
		a.warn(SenderName, "caution:free-address", sender.Name, sender.Address)
	}
}

// siteNamed returns the site of a word that reads as a mail address or a host, or "".
func siteNamed(word string) string {
	if hosts := weblink.Named(word); len(hosts) > 0 {
		return weblink.Site(hosts[0])
	}
	if site := siteOf(word); strings.Contains(site, ".") {
		return site
	}
	return ""
}

// brandClaimed returns the brand as which a sender presents itself: its name opens
// with the brand's. An everyday word must be followed by one such as "Support", or
// by nothing: "Apple Orchard Farm" claims no brand.
func brandClaimed(name string, words []string) *brand {
	for n := 1; n <= min(len(words), 3); n++ {
		opening := strings.Join(words[:n], "")
		isTrade := n == len(words) || isLure(words[n]) || slices.Contains(offices, words[n]) || slices.Contains(institutions, words[n]) || slices.Contains(trimmings, words[n])
		if b := brandNamed(opening); b != nil && (isTrade || !slices.Contains(everyday, opening)) {
			return b
		}
	}
	for i := range brands {
		if last := brands[i].names[len(brands[i].names)-1]; !isLetter(last[0]) && strings.Contains(name, last) {
			return &brands[i]
		}
	}
	return nil
}

var trimmings = strings.Fields("business fraud team customer care center centre online express delivery notification notifications inc com uk prime store")
