// Package boilerplate finds the text that is put into a message on its way, and
// says nothing of its sender: a gateway's warning that it came from outside, a
// mailing list's footer, and their tags in the subject.
//
// A spammer may imitate these to hide a pitch. So each is looked for only at an
// end of the text, is short, and must be written in the small vocabulary of its
// kind, but for a few strange words such as the name of the firm or the list.
package boilerplate

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Span is the bytes from Start up to End.
type Span struct{ Start, End int }

// maxStrange is how many words of a banner or footer may be outside its vocabulary.
const maxStrange = 8

// role is a set of the parts that a word can play.
type role uint8

const (
	filler  role = 1 << iota // any word of the vocabulary
	outside                  // "external"
	mail                     // "message"
	warning                  // "never"
	listing                  // "unsubscribe"
	lure                     // "prize": no gateway or list writes it
)

const lures = `account accounts mailbox quota expire expired expires expiry suspend suspended locked blocked deactivated closed
	won win winner prize gift free cash money fee pay invoice refund offer urgent urgently today below 奖 獎 费 費 款 票 冻 凍`

// vocabulary gives the roles of lower-case words and Chinese characters.
type vocabulary func() map[string]role

func newVocabulary(byRole map[role]string) vocabulary {
	return sync.OnceValue(func() map[string]role {
		roles := map[string]role{}
		byRole[lure] = lures
		for r, text := range byRole {
			for word := range words(text) {
				roles[word] |= r | filler
			}
		}
		return roles
	})
}

// wording is what a vocabulary makes of some text.
type wording struct {
	roles                     role
	known, strange, addresses int
}

func (w wording) has(r role) bool { return w.roles&r == r }

// read gives up once text's strange words are well ahead, as in nearly all text they soon are.
func (v vocabulary) read(text string) (w wording) {
	const longestLead = 3
	roles := v()
	var buffer [16]byte // longer than any word of a vocabulary
	for word := range words(text) {
		lower := buffer[:copy(buffer[:], word)]
		for i, b := range lower {
			if b < utf8.RuneSelf {
				lower[i] |= 0x20
			}
		}
		if r := roles[string(lower)]; r != 0 {
			w.roles, w.known = w.roles|r, w.known+1
		} else if isAddress(word) {
			w.addresses++
		} else if w.strange++; w.strange > min(maxStrange, w.known+longestLead) {
			return wording{strange: maxStrange + 1}
		}
	}
	return w
}

// words yields text's words, its web and mail addresses, and each Chinese character.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			start := strings.IndexFunc(text, isAlphanumeric)
			if start < 0 {
				return
			}
			text = text[start:]
			end := wordLength(text)
			if !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

func wordLength(text string) int {
	const longestAddress = 1000 // once a gateway has wrapped it
	text = text[:min(len(text), longestAddress)]
	length := len(text)
	for i, r := range text {
		if i == 0 && isHan(r) {
			return utf8.RuneLen(r)
		} else if !isAlphanumeric(r) || isHan(r) {
			length = i
			break
		}
	}
	run := length
	for run < len(text) && ' ' < text[run] && text[run] < utf8.RuneSelf {
		run++
	}
	if isAddress(text[length:run]) {
		return run
	}
	return length
}

func isAlphanumeric(r rune) bool {
	return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' || r >= utf8.RuneSelf && unicode.IsLetter(r)
}

func isHan(r rune) bool          { return r >= '\u4e00' && r <= '\u9fff' }
func isAddress(word string) bool { return strings.Contains(word, "@") || strings.Contains(word, "://") }

func hasMark(text string, marks []string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}

// sentenceLength returns where text's first sentence ends. A line's end ends
// it too, unless the line was only wrapped.
func sentenceLength(text string) int {
	for i, r := range text {
		switch end := i + utf8.RuneLen(r); r {
		case '。', '！', '？':
			return end
		case '.', '!', '?':
			if rest := strings.TrimLeft(text[end:], `*)]"`); rest == "" || rest[0] <= ' ' {
				return len(text) - len(rest)
			}
		case '\n':
			if !isWrapped(text[:i], text[end:]) {
				return end
			}
		}
	}
	return len(text)
}

func isWrapped(before, after string) bool {
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	if after == "" || after[0] == '\n' || before == "" {
		return false
	}
	switch before[strings.LastIndexByte(before, ' ')+1:] {
	case "of", "the", "from", "to", "by", "outside":
		return true
	}
	return 'a' <= after[0] && after[0] <= 'z' && !strings.HasPrefix(after, "http")
}
