package caution

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// request is one way in which a text can ask for something risky.
//
// Each element of says and near is a choice of cues, of which one is enough.
type request struct {
	kind   Kind
	points int   // toward [enough], before any signs are counted
	says   []cue // all in one sentence, which the warning quotes
	near   []cue // all in that sentence or the text around it
}

const (
	anyPayment = pay | sendMoney
	evasion    = secrecy | unreachable | noChecking
	secret     = code | password
	// always outweighs every sign of honest mail, since a fraud can copy those.
	always = enough + 6
)

func all(choices ...cue) []cue { return choices }

// requests are tried in order, and the first of each kind that fits is reported.
var requests = []request{
	{GiftCards, always, all(giftCard, buy, asking), all(cardCodes, favour|handOver)},
	{GiftCards, 5, all(giftCard, buy|anyPayment|send), all(cardCodes)},
	{GiftCards, 3, all(giftCard, buy), all(favour)},
	{GiftCards, 4, all(giftCard, anyPayment, asking), all(amount, fee|fine|bill|accusation)},
	{GiftCards, 2, all(giftCard, buy|anyPayment), all(asking, favour|threat|accusation|evasion)},
	{GiftCards, 2, all(cardCodes), all(giftCard|amount, favour)},

	{BankDetails, 6, all(newAccount), all(anyPayment, asking, bill, bankDetails)},
	{BankDetails, 4, all(newAccount), all(anyPayment|bill, asking|bankDetails|favour)},
	{BankDetails, 3, all(bankDetails, changed), all(anyPayment|bill, asking)},

	{Threat, 3, all(blackmail), all(oddPayment|sendMoney, amount)},
	{Threat, 1, all(accusation), all(anyPayment|call|moveChat, asking)},

	{Secret, always, all(handOver|enter, walletKey, asking), nil},
	{Secret, always, all(handOver, secret, asking), nil},
	{Secret, 5, all(handOver, secret), nil},
	{Secret, 4, all(enter, secret, cardDetails|identity), nil},
	{Secret, 4, all(handOver), all(code, favour|apology|anyPayment|oddSender, asking)},
	{Secret, 3, all(enter|signIn, password), all(document)},
	{Secret, 2, all(enter|signIn|send, password, asking), nil},
	{Secret, 3, all(approve, asking), all(secret | signIn)},
	{Secret, 2, all(approve), all(asking)},
	{Secret, 2, all(secret), all(follow|handOver, oddSite|evasion)},
	{Secret, 3, all(walletKey), all(follow, asking)},

	{Fee, 3, all(anyPayment|fee, smallAmount), all(parcel, trouble)},
	{Fee, 3, all(anyPayment|fee, smallAmount), all(parcel, anyPayment, asking, follow|cardDetails)},
	{Fee, 2, all(fee, anyPayment|send, asking), nil},
	{Fee, 2, all(fee, amount), all(anyPayment, asking, parcel|windfall, upfront|threat|urgency)},
	{Fee, 2, all(fine), all(pay, follow)},

	{Transfer, 6, all(safeAccount, anyPayment|send, asking), all(evasion | trouble | urgency)},
	{Transfer, 4, all(safeAccount, anyPayment|send), all(asking)},
	{Transfer, 2, all(safeAccount), all(asking)},
	{Transfer, 3, all(sendBack, asking), all(amount)},
	{Transfer, 2, all(sendMoney, asking), all(amount | favour | newNumber)},
	{Transfer, 2, all(send|pay, amount, asking), all(favour | newNumber | bankDetails)},
	{Transfer, 1, all(anyPayment), all(asking, amount|oddPayment|bankDetails)},
	{Transfer, 1, all(send, asking), all(amount, oddPayment|bankDetails|upfront|evasion)},
	{Transfer, 1, all(oddPayment | bankDetails), all(amount, anyPayment|send|asking)},
	{Transfer, 0, all(amount), all(anyPayment|send, evasion|oddPayment|unseen)},

	{Callback, 4, all(call, dispute), all(phone, charge, largeAmount)},
	{Callback, 3, all(call, phone), all(dispute, charge, largeAmount)},
	{Callback, 1, all(call, phone), all(charge | windfall | trouble)},

	{Software, 4, all(unlock), nil},
	{Software, 3, all(remoteControl), all(asking, amount|charge|windfall|trouble)},

	{Details, 4, all(handOver, cardDetails|identity), all(cardDetails|amount, identity)},
	{Details, 3, all(handOver, cardDetails|identity), nil},
	{Details, 3, all(staffRecords), all(handOver, favour)},
	{Details, 2, all(enter, cardDetails|identity, asking), nil},
	{Details, 2, all(cardDetails | identity), all(follow|handOver, asking, oddSite|evasion)},

	{SignIn, 2, all(verify), all(follow, trouble|threat|windfall)},
	{SignIn, 1, all(enter|signIn, asking), all(follow, threat|document|oddSite)},
	{SignIn, 0, all(follow), all(asking, oddSite)},

	{EasyMoney, 4, all(easyMoney), all(moveChat | anyPayment | oddPayment | upfront)},

	{Approach, 2, all(moveChat), nil},
	{Approach, 1, all(favour), all(unreachable, secrecy)},
}

const (
	// nearby is how far "the text around it" reaches, in bytes: a short letter, but not a whole newsletter.
	nearby = 700
	// Each time that a text doubles past this many bytes, chance puts more signs side by side, and a
	// request that needs them loses a point.
	longLetter = 1200
)

// checkRequests warns of each kind of risky thing that the sentences ask for.
// The message as a whole says besides, wherever the request stands.
func (a *Assessment) checkRequests(sentences []sentence, besides cue, length int) {
	inAll := saidIn(sentences) | besides
	handicap := bits.Len(uint(length / longLetter))
	for _, r := range requests {
		if !inAll.hasEach(r.says) || !inAll.hasEach(r.near) || a.has(r.kind) {
			continue
		}
		points := r.points
		if points <= enough || besides&newsletter != 0 {
			points -= handicap
		}
		for s, around := range r.places(sentences) {
			if around |= besides; around.hasEach(r.near) && points+around.points() >= enough {
				a.addRequest(Warning{r.kind, r.kind.factOf(s.says), around.alsoSays(), quote(s.text)})
				break
			}
		}
	}
}

// addRequest adds a warning, less what an earlier one has said.
func (a *Assessment) addRequest(w Warning) {
	for _, earlier := range a.Warnings {
		if earlier.Quote == w.Quote {
			return
		}
		if earlier.Signs == w.Signs {
			w.Signs = ""
		}
	}
	a.Warnings = append(a.Warnings, w)
}

// places yields each sentence that says what r does, with all that is said around it.
func (r *request) places(sentences []sentence) iter.Seq2[sentence, cue] {
	return func(yield func(sentence, cue) bool) {
		from, to := 0, 0
		for _, s := range sentences {
			if !s.says.hasEach(r.says) {
				continue
			}
			for sentences[from].start+len(sentences[from].text) < s.start-nearby {
				from++
			}
			for to < len(sentences) && sentences[to].start <= s.start+len(s.text)+nearby {
				to++
			}
			if !yield(s, saidIn(sentences[from:to])) {
				return
			}
		}
	}
}

func saidIn(sentences []sentence) (said cue) {
	for i := range sentences {
		said |= sentences[i].says
	}
	return said
}

func (c cue) hasEach(choices []cue) bool {
	return !slices.ContainsFunc(choices, func(choice cue) bool { return c&choice == 0 })
}

// quote puts a piece of the message on one line of a length that is fit to show.
func quote(text string) string {
	const longest = 240
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	// A control of direction could make the warning itself read backwards.
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) }
	return strings.Join(strings.FieldsFunc(text, isBreak), " ")
}
