package boilerplate

import (
	"strings"
)

const (
	maxFooter      = 2400 // bytes, most of them in addresses
	maxFooterLines = 16
	maxFooters     = 3 // a message may pass through several lists
)

var footerWords = newVocabulary(map[role]string{
	listing: `list lists group groups unsubscribe unsubscription subscribed subscription subscribe majordomo listmaster
		commands topic discussion archive archives 列 组 組 退 阅 閱`,
	filler: `a additional address all an and are at be because blank body by can change click contact digest e edit email emails
		faq following for from go google guidelines help here home html if in info information io is it leave line link links
		mail mailing maintainer manage message messages more mute new no of on online options or org owner page please post
		posting read receive received receiving reply s see send sender sent service settings stop subject terms the this to
		trouble un use view visit web with yahoo you your
		您收到此邮郵件是因为為订訂了网網上论論坛壇的群要并並停止接电電子请請发發送至在络絡查看讨討访訪问問表更多选選项項`,
})

// listMarks are what the programs that run discussion lists write, and a seller's unsubscribe line does not.
var listMarks = []string{
	"listinfo", "/postorius/", "-leave@", "-request@", "-unsubscribe@", "+unsubscribe@",
	"majordomo", "groups.io", "google groups", "subed1=", "listserv@",
}

// Footer returns where mailing lists' footers start in text, or len(text).
func Footer(text string) int {
	end := len(text)
	for range maxFooters {
		start := footerStart(strings.TrimRight(text[:end], " \n>"))
		if start < 0 {
			break
		}
		end = start
	}
	return end
}

// footerStart reads text's last lines upwards, as far as the rule above a
// footer. It returns -1 if they are none.
func footerStart(text string) int {
	start, strange, isList := -1, 0, false
	for end, lines := len(text), 0; end > 0 && lines < maxFooterLines; lines++ {
		from := lineStart(text[:end])
		if len(text)-from > maxFooter {
			break
		}
		line := text[from:end]
		w := footerWords.read(line)
		if strange += w.strange; strange > maxStrange || w.has(lure) || w.strange > 2+(w.known+w.addresses)/2 {
			break
		}
		isList = isList || (w.addresses > 0 || w.has(listing)) && hasMark(strings.ToLower(line), listMarks)
		switch isRule := w == (wording{}) && len(strings.Trim(line, " >")) >= len("--"); {
		case isRule && start >= 0 && strings.TrimSpace(text[end:start]) == "", isList && w.has(listing) && strings.HasPrefix(line, mailmanRule):
			return from
		case isList && w.has(listing), start < 0 && w.addresses == 1 && strings.Contains(line, "/listinfo/"):
			start = from
		case start >= 0 && (isRule || w.known == 0 && w.strange > 0):
			return start // what lies between is the sender's link or signature
		}
		end = len(strings.TrimSuffix(text[:from], "\n"))
	}
	return start
}

const mailmanRule = "_______________________________________________"

// lineStart returns where text's last line starts. A footer that was appended to
// HTML has lost its line ends, and starts at its rule.
func lineStart(text string) int {
	from := strings.LastIndexByte(text, '\n') + 1
	if rule := strings.LastIndex(text[from:], mailmanRule+" "); rule > 0 && strings.Trim(text[from:from+rule], "_> ") != "" {
		return from + rule
	}
	return from
}
