package caution

import (
	"slices"
	"strings"

	"bayeslab/models/weblink"
)

// brand is a name that frauds often borrow.
type brand struct {
	names []string // as a sender's name or a host would write it
	sites []string // the first labels of its own sites, under any usual ending
}

// brands are a few of the most imitated. Each line gives the names, then any other sites of the same owner.
var brands = readBrands(`paypal: paypalobjects paypal-community paypal-corp
microsoft: microsoftonline office office365 live outlook sharepoint sharepointonline windows azure microsoft365 onmicrosoft
apple icloud: itunes
amazon 亚马逊: amazonaws amazonses media-amazon amazon-adsystem aboutamazon
google: gmail googlemail youtube withgoogle googlegroups
netflix:
docusign:
dropbox: dropboxmail
facebook meta: facebookmail fb metamail
instagram: facebookmail
linkedin:
coinbase:
binance:
dhl:
fedex:
usps:
dpd: dpdlocal
royalmail:
hmrc: gov service tax
irs: govdelivery
chase: jpmorgan jpmchase
citibank citi:
americanexpress amex: aexp
capitalone:
santander:
lloyds: lloydsbank lloydsbankinggroup
venmo:
zelle: zellepay
ups:
evri:
ebay:
adobe: adobesign
spotify:
whatsapp:
walmart:
norton: nortonlifelock gendigital
metamask:
wetransfer:
wellsfargo:
bankofamerica: bofa
barclays:
hsbc 汇丰:
natwest:
mcafee:
geeksquad: bestbuy
alipay 支付宝:
taobao 淘宝:
icbc 工商银行:
ccb 建设银行:
cmbchina 招商银行:
abchina 农业银行:
sf-express 顺丰:`)

func readBrands(table string) (list []brand) {
	for line := range strings.Lines(table) {
		names, others, _ := strings.Cut(line, ":")
		list = append(list, brand{strings.Fields(names), strings.Fields(names + others)})
	}
	return list
}

// brandNamed returns the brand that has the name, or nil.
func brandNamed(name string) *brand { return brandsByName[name] }

var brandsByName = func() map[string]*brand {
	byName := map[string]*brand{}
	for i := range brands {
		for _, name := range brands[i].names {
			byName[name] = &brands[i]
		}
	}
	return byName
}()

// everyday are the brands' names that are also plain words and people's names.
var everyday = strings.Fields("apple amazon chase meta norton ups lloyds")

func (b *brand) owns(site string) bool {
	name, ending, _ := strings.Cut(site, ".")
	last := ending[strings.LastIndexByte(ending, '.')+1:]
	isUsual := last == "com" || last == "net" || last == "gov" || last == "example" || len(last) == len("uk") && !slices.Contains(cheapEndings, last)
	return isUsual && slices.Contains(b.sites, name) || site == "amazon.jobs" || slices.Contains(b.names, last)
}

// cheapEndings are countries' endings that are sold to anyone.
var cheapEndings = strings.Fields("tk ml ga cf gq cc pw ws su")

// ownName returns the part of a site that its owner chose: "shop" of shop.co.uk.
func ownName(site string) string {
	name, _, _ := strings.Cut(site, ".")
	return name
}

// siteOf returns the site of a mail address, or "".
func siteOf(address string) string {
	at := strings.LastIndexByte(address, '@')
	if at < 0 {
		return ""
	}
	return weblink.Site(strings.ToLower(address[at+1:]))
}

var freeMail = strings.Fields("gmail googlemail hotmail outlook live msn yahoo ymail aol icloud me proton protonmail gmx mail yandex zoho tutanota qq foxmail 163 126 139 yeah sina sohu aliyun")

// isFreeMail reports whether anyone can have an address at site.
func isFreeMail(site string) bool {
	name := strings.ReplaceAll(ownName(site), "-", "")
	return slices.Contains(freeMail, name) || strings.Contains(name, "freemail") || strings.Contains(name, "webmail")
}

// lures are the words that a fraud adds to a borrowed name.
var lures = strings.Fields(`secure security verify verification login logon signin sso auth account accounts update confirm billing payment payments pay
	refund refunds support helpdesk alert alerts unlock recovery redelivery portal id service services claim`)

func isLure(word string) bool { return slices.Contains(lures, word) }

// twins are the letters and digits that pass for one another at a glance.
var twins = strings.NewReplacer("rn", "m", "vv", "w", "0", "o", "1", "l", "i", "l", "5", "s", "3", "e", "-", "")

// resembles reports whether name is easily misread as original, and is not it.
func resembles(name, original string) bool {
	const shortestTwin, shortestTypo = 5, 8 // shorter names are alike by chance
	if name == original || len(original) < shortestTwin || len(name) > len(original)+2 || len(original) > len(name)+2 {
		return false
	}
	return twins.Replace(name) == twins.Replace(original) || len(original) >= shortestTypo && isTypo(name, original)
}

// isTypo reports whether a and b differ by one letter, or by two that are swapped.
func isTypo(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// imitated returns the brand that a word of site's name spells with look-alike letters, or "".
func imitated(site string) string {
	for word := range strings.SplitSeq(ownName(site), "-") {
		if name := brandsByLook[twins.Replace(word)]; name != "" && name != word {
			return name
		}
	}
	return ""
}

var brandsByLook = func() map[string]string {
	byLook := map[string]string{}
	for name := range brandsByName {
		if len(name) > len("dhl") {
			byLook[twins.Replace(name)] = name
		}
	}
	return byLook
}()
