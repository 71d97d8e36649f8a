package boilerplate

import (
	"strings"
)

var smallPrintMarks = []string{
	"unsubscribe", "opt out", "opt-out", "browser", "view online", "web version", "trouble viewing", "see this email",
	"preferences", "privacy", "rights reserved", "copyright", "©", "received this", "receiving this", "sent to", "no longer",
	"退订", "退訂", "取消订阅", "取消訂閱", "无法正常", "無法正常", "浏览器", "版权", "版權",
}

// IsSmallPrint reports whether text says nothing but what stands under any
// advertisement: how to unsubscribe or to see it online, and a postal address.
func IsSmallPrint(text string) bool {
	const longest, longestSentence, mostOtherWords = 1000, 200, 6
	if len(text) > longest {
		return false
	}
	isMarked, otherWords := text == "", 0
	for text = strings.ToLower(text); text != "" && otherWords <= mostOtherWords; {
		sentence := text[:sentenceLength(text)]
		text = text[len(sentence):]
		isShort := len(sentence) <= longestSentence
		switch {
		case isShort && hasMark(sentence, smallPrintMarks):
			isMarked = true
		case isShort && isPostal(sentence):
		default:
			for range words(sentence) {
				otherWords++
			}
		}
	}
	return isMarked && otherWords <= mostOtherWords
}

// isPostal reports whether a sentence has the form of "12 High Street, Leeds, LS1 4AB".
func isPostal(sentence string) bool {
	parts := 1 + strings.Count(sentence, ",") + strings.Count(sentence, "|") + strings.Count(sentence, "·")
	return parts > 2 && len(strings.Fields(sentence)) <= 4*parts && strings.ContainsAny(sentence, "0123456789")
}
