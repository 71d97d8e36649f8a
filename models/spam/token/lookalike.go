package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Letters that pass for Latin ones (Cyrillic, Greek, then small capitals and
// others), and under each the letter that it imitates.
const (
	lookalikes = "аеорсухіјѕԁһӏԛԝАВЕКМНОРСТУХІЈЅԚԜӀ" + "αικνορυϲΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɑɡօս"
	imitated   = "aeopcyxijsdhlqwabekmhopctyxijsqwi" + "aikvopucabezhikmnoptyx" + "abcdefghijklmnoprstuvwyzagou"
)

// latinTwin returns the ASCII letter that r looks like, or else r.
func latinTwin(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	at := strings.IndexRune(lookalikes, r)
	if at < 0 {
		return r
	}
	return rune(imitated[utf8.RuneCountInString(lookalikes[:at])])
}

// imitatesLatin reports whether word is a Latin word in disguise: all of its
// letters look Latin, and either some are, or nothing in the text suggests that
// it is really Russian or Greek, as "сор" and "και" may be.
func (s *scanner) imitatesLatin(word []byte) bool {
	mixed := false
	for _, r := range string(word) {
		if latinTwin(r) >= utf8.RuneSelf {
			return false
		}
		mixed = mixed || r < utf8.RuneSelf && asciiClass[r] == letter
	}
	return mixed || utf8.RuneCount(word) > 2 && s.alphabets.onlyLatin(s.text)
}

// alphabets remembers which alphabets a text uses, once it has been asked.
type alphabets struct{ surveyed, latin, other bool }

func (a *alphabets) onlyLatin(text string) bool {
	if !a.surveyed {
		a.surveyed = true
		a.latin = strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
		a.other = strings.ContainsFunc(text, func(r rune) bool {
			return r >= utf8.RuneSelf && unicode.In(r, unicode.Cyrillic, unicode.Greek) && latinTwin(r) == r
		})
	}
	return a.latin && !a.other
}
