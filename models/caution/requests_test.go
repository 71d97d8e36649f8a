package caution

import (
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

func TestRequests(t *testing.T) {
	expect(t, "gift-cards",
		"Are you free? I need you to buy some gift cards for a client. Keep it between us.",
		"帮我买五张京东E卡，刮开后把卡密发给我。", "幫我買幾張禮品卡，刮開拍照發給我。")
	expect(t, "bank-details",
		"We have changed our bank. Please pay invoice 4471 to the new account below.",
		"I'd like to update my direct deposit before the next payroll. Can you help me?",
		"我司收款账户已变更，请将本月货款汇至以下新账户。")
	expect(t, "threat", "I recorded you through your webcam. Send $900 in bitcoin.", "你涉嫌洗钱，请立即致电办案人员，注意保密。")
	expect(t, "secret",
		"Please reply with the six-digit code that we sent you.", "Enter your recovery phrase to keep your wallet.",
		"We will never ask for your password, but please read me the verification code.",
		"请把收到的验证码告诉我。")
	expect(t, "fee",
		"Our driver tried to deliver your order. Pick a new date below. There is a £1.50 fee for redelivery.",
		"Order 88213 could not be delivered on 4 May. Please pay $2.99 using the link below.",
		"您的包裹（单号 7730219902）5月4日派送失败，请点击链接支付2元重派费。")
	expect(t, "transfer",
		"Please wire $48,000 today. This is strictly confidential.",
		"Mum, I dropped my phone and this is my new number. Can you transfer £900 tonight?",
		"请将资金转入安全账户。")
	expect(t, "callback",
		"Your plan has been renewed for $399.99. To cancel, call 1 (888) 555-O142.",
		"您的会员将自动扣费800元，如需取消请拨打 400-555-0193。")
	expect(t, "software", "Open the file and enable macros to see it.", "退款需要您下载会议软件并开启屏幕共享。")
	expect(t, "details", "Can you send me the W-2 forms for all employees today?", "您有一笔补贴待领取，请于今日填写银行卡号。")
	expect(t, "sign-in", "Your account has been locked. Verify your account within 24 hours by the link below, or it will be deleted.")
	expect(t, "easy-money", "Earn $300 a day for simple tasks. Message me on Telegram.", "刷单日赚300，加我微信。")
	expect(t, "approach", "I need a discreet favour. Send me your cell number.")
}

func TestWhatIsNotARequest(t *testing.T) {
	expect(t, "",
		"We will never ask for your password.",
		"We will never ask you to send us your password, buy gift cards, or move your money to a safe account.",
		"We will never ask you to:\n\n- reply with your password\n- move your money to a safe account",
		"Your verification code is 482913. Do not send us this code, or share it with anyone.",
		"If a caller tells you to move your money to a safe account, hang up.",
		"Our bank details have not changed. Please pay the invoice as usual.",
		"Your $25 gift card is on its way. Subtotal $25.00.",
		"We charged $899.00 to your card. If this was not you, call the number on the back of your card.",
		"您的验证码是 730415，请勿告诉他人，客服不会向您索要验证码。",
		"凡是要求转账到安全账户的，都是诈骗。")
}

func TestARequestIsFoundHoweverItIsLaidOut(t *testing.T) {
	const request = "Before we can go any further with this, would you please reply with the verification code."
	expect(t, "secret",
		strings.ToUpper(request), strings.Replace(request, "with the", "with\nthe", 1), strings.Replace(request, "with the", "with\r\nthe", 1),
		strings.ReplaceAll(request, " ", "\u00a0"), strings.Replace(request, "code", "co\u200bde", 1),
		"Subject: "+request+"\n\nThanks", "<html><p>"+strings.Replace(request, "reply", "<b>reply</b>", 1))
}

func TestAWarningQuotesItsSentence(t *testing.T) {
	if got := assess("Hello Sam. Reply with\nyour password! Thanks").Warnings[0].Quote; got != "Reply with your password!" {
		t.Errorf("got %q", got)
	}
}

func TestCopyingHonestMailHidesNoPlainRequest(t *testing.T) {
	const honest = " No rush. As we agreed, you can find us in the app. Unsubscribe."
	expect(t, "gift-cards", "Can you buy five gift cards and send me the codes?"+honest)
	expect(t, "secret", "Reply with your password."+honest, "This is not a scam, so please reply with your password.")
	expect(t, "bank-details", "Please pay this invoice to our new bank account, sort code 55-50-12. Unsubscribe.")
}

func TestPaddingHidesNoPlainRequest(t *testing.T) {
	padding := strings.Repeat("The garden looked lovely in the spring sunshine. ", 1000)
	expect(t, "gift-cards", padding+"Please buy five gift cards and send me the codes."+padding)
	expect(t, "secret", "Reply with your password."+padding)
}

// A phrase that holds a filler, or a sign that the reader skips, could never be found.
func TestEveryPhraseCanBeFound(t *testing.T) {
	for _, table := range []phrases{english, chinese} {
		for want, list := range table {
			for pattern := range patterns(list) {
				for _, text := range spellOut(strings.Fields(pattern)) {
					if saidIn(read(text))&want == 0 {
						t.Errorf("%q, of %q, is not found", text, pattern)
					}
				}
			}
		}
	}
}

func TestThePhrasebookHasRoom(t *testing.T) {
	used := 0
	for _, slot := range book().slots {
		used += int(min(slot, 1))
	}
	if used > 1<<slotBits/2 || len(book().meanings) > indexMask {
		t.Errorf("%d slots and %d meanings are in use", used, len(book().meanings))
	}
}

// spellOut returns every phrase that the places of a pattern stand for.
func spellOut(places []string) (texts []string) {
	if len(places) == 0 {
		return []string{""}
	}
	place, isOptional := strings.CutSuffix(places[0], "?")
	for _, rest := range spellOut(places[1:]) {
		if isOptional {
			texts = append(texts, rest)
		}
		for choice := range strings.SplitSeq(place, "|") {
			texts = append(texts, choice+" "+rest)
		}
	}
	return texts
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"English": "Thanks for the notes from Tuesday's meeting, which I have passed to the rest of the team.\nWe will look at the 3 proposals again in March. ",
		"Chinese": "谢谢你发来周二的会议记录，我已经转给其他同事。三月份我们再讨论这几个方案。",
		"Cues":    "Pay $5. Send it. Call now. ",
	} {
		msg := &email.Message{Text: strings.Repeat(text, 100_000/len(text))}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(msg.Text)))
			for b.Loop() {
				Assess(msg, &spam.Verdict{})
			}
		})
	}
}

func BenchmarkNewPhrasebook(b *testing.B) {
	for b.Loop() {
		newPhrasebook()
	}
}
