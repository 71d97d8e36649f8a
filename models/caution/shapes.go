package caution

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bayeslab/models/weblink"
)

// A sum below this is small enough to be paid without a thought.
const smallSum = 30

var (
	currencyBefore = strings.Fields("$ £ € ¥ ￥ ₹ Rs USD GBP EUR RMB CNY AUD CAD HKD")
	currencyAfter  = strings.Fields("元 块 万 萬 € USD GBP EUR dollars pounds euros 美元 港元")
)

// readNumber reads the number that starts at text[at], and returns what its shape says.
func readNumber(text string, at int) (shape cue, end int) {
	whole, isFraction := 0, false
	for end = at; end < len(text); end++ {
		if b := text[end]; isDigit(b) {
			if !isFraction {
				whole = min(10*whole+int(b-'0'), smallSum)
			}
		} else if b != ',' && b != '.' || end+1 == len(text) || !isDigit(text[end+1]) {
			break
		} else if b == '.' {
			isFraction = true
		}
	}
	before, after := strings.TrimSuffix(text[:at], " "), strings.TrimPrefix(text[end:], " ")
	if hasCurrency(before, after) {
		if strings.Trim(text[at:end], "0.") == "" {
			return 0, end
		}
		if whole < smallSum && !strings.HasPrefix(after, "万") {
			return smallAmount, end
		}
		return largeAmount, end
	}
	if shape, groupsEnd := readGroups(text, at); shape != 0 {
		return shape, groupsEnd
	}
	if digits := text[at:end]; isRoundSum(digits, text[end:]) {
		return largeAmount, end
	}
	return 0, end
}

func hasCurrency(before, after string) bool {
	for _, sign := range currencyBefore {
		if before != "" && before[len(before)-1] == sign[len(sign)-1] && strings.HasSuffix(before, sign) {
			return true
		}
	}
	for _, name := range currencyAfter {
		if after != "" && after[0] == name[0] && strings.HasPrefix(after, name) {
			return true
		}
	}
	return false
}

// isRoundSum reports whether a number with no currency is probably money: 480, 3,200 or 84k.
func isRoundSum(digits, after string) bool {
	isThousands := strings.HasPrefix(after, "k ")
	return isThousands || len(digits) >= 3 && len(digits) <= len("100,000") && digits[0] != '0' && strings.HasSuffix(digits, "0")
}

func hasAny(text string, pieces []string, has func(text, piece string) bool) bool {
	for _, piece := range pieces {
		if has(text, piece) {
			return true
		}
	}
	return false
}

// readGroups reads the groups of digits that start at text[at] as a telephone's
// or a bank account's number. Frauds write the letter O for a zero, to get past filters.
func readGroups(text string, at int) (shape cue, end int) {
	const shortestPhone, shortestAccount, longestGap = 7, 16, 3
	if at > 0 && (isLetter(text[at-1]) || text[at-1] == '#') {
		return 0, 0 // a reference
	}
	digits := 0
	for i := at; i < len(text) && digits < shortestAccount; i++ {
		if b := text[i]; isDigit(b) || b == 'O' && end == i {
			digits, end = digits+1, i+1
		} else if strings.IndexByte(" -.()", b) < 0 || i-end >= longestGap {
			break
		}
	}
	switch groups := text[at:end]; {
	case digits < shortestPhone-1 || strings.HasPrefix(groups, "20") && (isDigit(groups[4]) || groups[4] == '-'): // a date
	case digits == shortestAccount && !strings.Contains(groups, "-") || digits == 6 && len(groups) == len("12-34-56") && groups[2] == '-':
		return bankDetails, end
	case digits >= shortestPhone:
		return phone, end
	}
	return 0, 0
}

// readAddress reads the web or mail address that starts at text[at], with or
// without its "https://". It returns 0 for the end if there is none.
func readAddress(text string, at int) (shape cue, end int) {
	const longestHost = 100
	if rest := text[at:]; strings.HasPrefix(rest, "https://") || strings.HasPrefix(rest, "http://") {
		at += strings.IndexByte(rest, '/') + len("//")
	}
	dot := 0
	for end = at; end < min(len(text), at+longestHost); end++ {
		if b := text[end]; b == '.' && end+2 < len(text) && isLetter(text[end+1]) && text[end+1] >= 'a' && isLetter(text[end+2]) {
			dot = end
		} else if !isLetter(b) && !isDigit(b) && b != '-' {
			break
		}
	}
	if dot == 0 {
		return 0, 0
	}
	isMail := at > 0 && text[at-1] == '@' || end < len(text) && text[end] == '@'
	if !isMail && !slices.Contains(documentEndings, text[dot:end]) {
		shape = follow | siteShape(text[at:end])
	}
	if end < len(text) && text[end] == '/' {
		for end < len(text) && ' ' < text[end] && text[end] < utf8.RuneSelf {
			end++
		}
	}
	return shape, end
}

// siteShape says oddSite of a site whose name is strung together with hyphens,
// as a name that was registered for one fraud tends to be.
func siteShape(host string) cue {
	if strings.Contains(host, "-") {
		if site := weblink.Site(host); strings.Contains(ownName(site), "-") && !isRelay(site) {
			return oddSite
		}
	}
	return 0
}
