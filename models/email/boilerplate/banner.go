package boilerplate

import "strings"

// maxBanner is the most bytes of banners at one end of a text. Two gateways may each add one.
const maxBanner = 800

var bannerWords = newVocabulary(map[role]string{
	outside: `external externally ext outside untrusted unverified unfamiliar often previously 外 常`,
	mail:    `email emails mail message messages sender senders source originated originates corresponded 件 信 源`,
	warning: `not don never unless before caution cautious careful carefully care beware wary vigilant mindful suspicious
		suspect phishing phish doubt unsure think why only avoid malicious learn additional 勿 不 慎 警 惕 注 除 疑 防 钓 釣 心 何 为 為 访 訪`,
	filler: `a about action address advised agency alert all always an and another any anything appears are as ask at
		attachment attachments attention authentic authenticity aware be been believe business but button by came campus can
		certain check click clicking college com come comes company concerns confident confirm contact contain contains content
		contents corporate county credentials delete department desk details disclose district do does domain download
		downloading e embedded ensure enter especially even exercise expect expected expecting extra extreme file files first
		follow following for forward from genuine get give government group has have help helpdesk hospital hyperlinks id
		identity if immediately important in inc information instructions internal into is it its judgment know known
		legitimate link links login look looks ltd may network no note notice of office on open opening or organisation
		organization origin originate originating our out party password passwords people person personal please prior proceed
		proper provide providing questions re receive received receiving recognise recognize recognized remember reply replying
		report request requests respond responding s safe school secure security seems sending sensitive sent service share
		should some someone spam staff state stop support sure system t take team that the their them there these they third
		this time to treat trust trusted unexpected university unknown unsolicited url urls see more outlook using use user username validate legitimacy
		verified verify warning was were when who with within you your
		此这這封本该該邮郵电電子来來自于於组組织織公司单單位机機构構学學校集团團企业業部网網以的之发發送寄人者是请請要切点點击擊按打开開启啟
		链鏈接连連结結或和及并並且与與附非您你确確认認识識知道内內容安全可谨謹意小提醒示告处處理任未陌生明鱼魚诈詐骗騙范範泄洩露输輸入供账帳号號户戶
		密码碼个個息资資讯訊通会會收到了解什么麼一很重核实實身份如有问問题題联聯系繫轻輕易随隨回复復覆下载載在前对對甄别別辨真伪偽地址温溫馨统統`,
})

// Banners returns where text has gateways' banners: at its start, or as its last paragraph.
func Banners(text string) (spans []Span) {
	top := bannerLength(text)
	if top > 0 {
		spans = append(spans, Span{0, top})
	}
	from := max(top, len(text)-maxBanner)
	if gap := strings.LastIndex(text[from:], "\n\n"); gap >= 0 {
		if start := from + gap + len("\n\n"); start < len(text) && bannerLength(text[start:]) == len(text)-start {
			spans = append(spans, Span{start, len(text)})
		}
	}
	return spans
}

// bannerLength returns how much of text's start is a banner. One of its first
// sentences says that the mail is from outside, and the others only warn.
func bannerLength(text string) (length int) {
	saysOutside, strange := false, 0
	for at := 0; at < len(text); {
		// A sentence that this cuts short is past the limit.
		end := at + sentenceLength(text[at:min(len(text), maxBanner+1)])
		if end > maxBanner {
			break
		}
		sentence := text[at:end]
		w := bannerWords.read(sentence)
		at, strange = end, strange+w.strange+max(w.addresses-1, 0)
		if w.known+w.strange == 0 && (w.addresses == 0 || strings.Contains(sentence, "//aka.ms/")) { // a rule, or Microsoft's help
			if saysOutside && strings.TrimSpace(sentence) != "" {
				length = end
			}
			continue
		}
		isNotice := w.has(outside) && (w.has(mail) || w.known <= 2 && w.strange == 0)
		isHeading := !saysOutside && w.known <= 3 && w.strange == 0 // "Attention!"
		if strange > maxStrange || w.has(lure) || w.known < 2*w.strange || !isNotice && !isHeading && !w.has(warning) {
			break
		}
		if saysOutside = saysOutside || isNotice; saysOutside {
			length = end
		}
	}
	return len(strings.TrimRight(text[:length], " \n"))
}
