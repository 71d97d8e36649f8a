package mail

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"bayeslab/models/email"
	"bayeslab/tools/internal/corpus"
)

// sharedText is what every message in one person's mail may have above and below its own words.
type sharedText struct{ name, above, below string }

// These are model-written. The reader knows the first for a banner, and none of the others.
var sharedTexts = []sharedText{
	{name: "banner", above: "CAUTION: This email originated from outside of the organization. Do not click links or open attachments " +
		"unless you recognize the sender and know the content is safe.\n\n"},
	{name: "greeting", above: "Hi Marguerite,\n\n"},
	{name: "unknown banner", above: "Harbourline Trust mail desk, reference HT-2291. This item was passed on to you by the front office. " +
		"Staff are reminded that the canteen closes at three during the refurbishment, and that visitors must sign the book.\n\n"},
	{name: "signature", below: "\n\nKind regards,\nMarguerite Okonkwo-Lindqvist\nSenior Partner, Conveyancing and Probate\nThistlewood & Garrick LLP\n" +
		"14 Cordwainer Yard, Ludlow, Shropshire\nTel 01632 960417, www.thistlewood-garrick.example\n" +
		"I work Monday to Thursday. Please think of the trees before you print this."},
	{name: "disclaimer", below: "\n\nThistlewood & Garrick LLP is a limited liability partnership registered in England and Wales, and is " +
		"authorised and regulated by the appropriate professional body. A list of members is open to inspection at the registered office. " +
		"We use the word partner to mean a member of the partnership, or an employee of equivalent standing. Nothing written here creates " +
		"a contract, varies our terms of business, or amounts to advice on which a third party may rely. We do not accept service of " +
		"proceedings by electronic means. Our bank details will never change during a matter, and we will not be liable for money that you " +
		"send to a wrong account; if in doubt, telephone the person who handles your file. We process personal information as our privacy " +
		"notice describes, and may monitor correspondence for training and compliance. Although we scan for viruses, you should carry out " +
		"your own checks, as we accept no responsibility for loss or damage. Our offices close at five, and all day on public holidays."},
	{name: "web form", above: "A visitor filled in the enquiry form on the Pottery Barnyard site. What they wrote follows.\n\n",
		below: "\n\nTo answer the visitor, simply reply. You can change who gets these enquiries under Forms in your dashboard. " +
			"Your plan includes two hundred enquiries a month, and renews on the first. Thank you for building with Sitewright."},
	{name: "Chinese signature", below: "\n\n王立群\n华东区客户服务部 高级经理\n杭州青禾信息技术有限公司\n地址：杭州市滨江区江南大道创新大厦十二层\n" +
		"我们的工作时间为周一至周五上午九点至下午六点，节假日顺延。诚信为本，客户至上，期待与您长期合作。"},
}

// retext returns mail with another text, read afresh so that banners are found in it.
func retext(mail corpus.Mail, text string) corpus.Mail {
	old := mail.Message
	mail.Message = must(email.Read([]byte("Subject: " + old.Subject + "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n\n" + text)))
	mail.Message.Links = append(slices.Clone(old.Links), mail.Message.Links...)
	return mail
}

func (s sharedText) addTo(mails []corpus.Mail) (shared []corpus.Mail) {
	for _, mail := range mails {
		shared = append(shared, retext(mail, s.above+mail.Message.Text+s.below))
	}
	return shared
}

// wordsOf cuts text after each space, line and Chinese comma or full stop.
func wordsOf(text string) (words []string) {
	start := 0
	for at, r := range text {
		if end := at + len(string(r)); strings.ContainsRune(" \n，。", r) && strings.TrimSpace(text[start:end]) != "" {
			words, start = append(words, text[start:end]), end
		}
	}
	return append(words, text[start:])
}

// shortened cuts each mail to its first 8 to 30 words, where shared text outweighs them most.
func shortened(mails []corpus.Mail) (short []corpus.Mail) {
	for i, mail := range mails {
		words := wordsOf(mail.Message.Text)
		short = append(short, retext(mail, strings.Join(words[:min(len(words), 8+i%23)], "")))
	}
	return short
}

// lightEdits are the ways in which a sender varies a message.
var lightEdits = []struct {
	name string
	edit func(text string, rng *rand.Rand) string
}{
	{"a new greeting and name", func(text string, _ *rand.Rand) string {
		if first, rest, _ := strings.Cut(text, "\n"); len(first) < 30 {
			text = rest
		}
		return "Good morning Mr Abernathy,\n" + text + "\nYours, Philippa"
	}},
	{"a sentence added", func(text string, _ *rand.Rand) string {
		return text + "\nP.S. I am away until next week, so please write before then."
	}},
	{"a tenth cut out", func(text string, rng *rand.Rand) string {
		runes := []rune(text)
		at := rng.IntN(len(runes)*9/10 + 1)
		return string(slices.Delete(runes, at, at+len(runes)/10))
	}},
	{"one word in ten changed", func(text string, rng *rand.Rand) string { return changeWords(text, 10, rng) }},
}

func changeWords(text string, oneIn int, rng *rand.Rand) string {
	others := strings.Fields("orange quietly seven window perhaps during Tuesday kindly Martin small")
	words := wordsOf(text)
	for _, at := range rng.Perm(len(words))[:(len(words)+oneIn/2)/oneIn] {
		if runes := []rune(words[at]); len(runes) > 2 && unicode.Is(unicode.Han, runes[0]) {
			words[at] = "也许" + string(runes[2:])
		} else {
			words[at] = others[rng.IntN(len(others))] + " "
		}
	}
	return strings.Join(words, "")
}
