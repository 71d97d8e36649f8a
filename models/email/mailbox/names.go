package mailbox

import (
	"encoding/base64"
	"slices"
	"strings"
	"sync"
	"unicode"

	"bayeslab/models/normal"

	utf "golang.org/x/text/encoding/unicode"
)

// kind is what the name of a folder, a file or a Gmail label says of the mail in it.
type kind uint8

const (
	unnamed kind = iota
	ham
	junk
	trash
	inbox
	kept // Gmail's other labels for mail that it did not call spam
)

// kinds holds names as the mail programs write them in many languages, less all but their letters.
var kinds = sync.OnceValue(func() map[string]kind {
	kinds := map[string]kind{}
	for k, names := range map[kind]string{
		ham: "ham notspam nonspam notjunk nonjunk",
		junk: `spam junk bulk skräppost roskaposti søppelpost uønsketpost rämpspost šlamštas mēstules levélszemét pourriel
			courrierindésirable indésirables correonodeseado nodeseado postaindesiderata lixoeletrônico lixoeletrónico
			ongewenste spamverdacht nevyžádanápošta nevyžiadanápošta wiadomościśmieci neželjenapošta vsiljenapošta istenmeyen
			thưrác спам нежелательнаяпочта ανεπιθύμητα ספאם דוארזבל هرزنامه الرسائلغيرالمرغوبفيها สแปม จดหมายขยะ
			垃圾邮件 垃圾郵件 垃圾電郵 迷惑メール 스팸 스팸함 스팸편지함 정크메일`,
		trash: `trash bin deleted deleteditems deletedmessages papierkorb gelöschteelemente corbeille papelera cestino lixeira
			prullenbak papperskorgen papperskorg papirkurv roskakori kosz koš kuka çöpkutusu корзина кошик
			已删除 已删除邮件 已刪除郵件 垃圾桶 废纸篓 ゴミ箱 휴지통`,
		inbox: `inbox posteingang boîtederéception recibidos bandejadeentrada postainarrivo caixadeentrada postvakin inkorgen inkorg
			indbakke innboks postilaatikko saapuneet odebrane doručenápošta beérkezőlevelek gelenkutusu входящие вхідні
			收件箱 收件匣 受信トレイ 받은편지함`,
		kept: `sent archived drafts opened unread starred important gesendet archiviert envoyés messagesenvoyés archivés enviados
			archivados arquivados inviati verzonden skickat arkiverade отправленные 已发送 已发邮件 已归档 寄件備份 已封存 送信済み`,
	} {
		for name := range strings.FieldsSeq(names) {
			kinds[name] = k
		}
	}
	return kinds
})

// kindOf reads names such as "Spam", "Junk E-mail", "easy-ham-1" and "not spam.mbox", but not "spam-filter".
func kindOf(name string) kind {
	words := slices.DeleteFunc(wordsOf(fromIMAP(name)), func(word string) bool {
		switch word {
		case "easy", "hard", "train", "test", "e", "mail", "email", "mbox", "mbx", "sbd", "gz", "eml", "txt":
			return true
		}
		return false
	})
	if k := kinds()[strings.Join(words, "")]; k != kept {
		// An IMAP server joins a folder's name to those above it: .INBOX.Junk
		if dot := strings.LastIndexByte(name, '.'); k == unnamed && dot > 0 && (name[0] == '.' || strings.HasPrefix(name, "INBOX.")) {
			if k = kindOf(name[dot+1:]); k == unnamed {
				return kindOf(name[:dot])
			}
		}
		return k
	}
	return unnamed
}

// wordsOf returns name's runs of letters in lower case. A Mac stores accents apart from their letters.
func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(normal.NFC(name)), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) })
}

// fromIMAP decodes the modified UTF-7 of RFC 3501, in which a Maildir has .Skr&AOQ-ppost.
func fromIMAP(name string) string {
	before, rest, _ := strings.Cut(name, "&")
	code, after, ok := strings.Cut(rest, "-")
	wide, err := base64.RawStdEncoding.DecodeString(strings.ReplaceAll(code, ",", "/"))
	if !ok || err != nil {
		return name
	}
	letters, _ := utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder().Bytes(wide) // it replaces, and never fails
	return before + string(letters) + fromIMAP(after)
}
