package caution

// Kind is a kind of warning.
type Kind uint8

// The kinds, in the order in which warnings are listed. The first gives the advice.
const (
	// What the text asks for.
	GiftCards Kind = iota
	BankDetails
	Threat
	Secret
	Fee
	Transfer
	Callback
	Software
	Details
	SignIn
	EasyMoney
	Approach

	// What the source shows.
	RiskyFile
	Authentication
	SenderName
	ReplyTo

	// What the links and letters show.
	MisleadingLink
	BorrowedName
	LookAlike
	NumericHost
	Disguise
)

// String returns the kind's name in the command's JSON and in docs/warnings.md.
func (k Kind) String() string { return kinds[k].name }

// factOf words a request. It says "asks" only of a sentence that does.
func (k Kind) factOf(said cue) string {
	if topic := kinds[k].topic; topic != "" && said&(asking|verbs|approve|unlock) == 0 {
		return "It speaks of " + topic + "."
	}
	return kinds[k].fact
}

const (
	goYourOwnWay = "Do not use its links. If it could be real, open the organisation’s app or type its address yourself, and look there."
	askTheSender = "Do not reply, pay or use its links yet. Ask the sender by a number or address that you already had."
)

var kinds = [...]struct {
	name string
	// What a request asks for, and what it is about. The other kinds' facts name what was found.
	fact, topic string
	advice      string
}{
	GiftCards: {"gift-cards", "It asks you to buy gift cards or to send their codes.", "gift cards or their codes",
		"Do not buy any cards or send their codes. Ask the person face to face, or on a number that you already had."},
	BankDetails: {"bank-details", "It asks for payments to go to a different bank account.", "a change of bank account",
		"Do not pay or change any details yet. Ring the person or firm on a number that you already had, never one from this message."},
	Threat: {"threat", "It threatens you, and demands that you pay or get in touch.", "",
		"Do not pay or answer: threats like this are sent to thousands at once. If it names an authority, look up its number yourself."},
	Secret: {"secret", "It asks for a password, a code or your approval of a sign-in.", "a password or a code",
		"Give no password or code, and approve nothing. If you already have, change that password now in the service’s own app or site."},
	Fee: {"fee", "It asks you to pay a fee or a fine.", "a fee or a fine",
		"Do not pay through this message: a small fee is a way to get your card’s details. Look for the charge in the organisation’s own app or site."},
	Transfer: {"transfer", "It asks you to send money.", "a payment",
		"Send no money yet, however urgent it sounds. Speak to the person or the bank first, on a number that you already had."},
	Callback: {"callback", "It tells you to ring a number about a charge.", "",
		"Do not ring that number. Look for the charge in your bank’s app, and if it is there, ring the number on your card."},
	Software: {"software", "It asks you to run something, or to let someone control your device.", "letting someone control your device",
		"Install and run nothing, and do not share your screen. If you already have, go offline and ring your bank from another device."},
	Details: {"details", "It asks for card, identity or staff details.", "card, identity or staff details",
		"Send and enter no details. If it could be real, ask by a number or address that you already had."},
	SignIn: {"sign-in", "It presses you to sign in or act through its own link or QR code.", "", goYourOwnWay},
	EasyMoney: {"easy-money", "It promises easy or guaranteed money.", "",
		"Do not pay in or join its chat. No real job charges you to work, and no real return is guaranteed."},
	Approach: {"approach", "It tries to start a private exchange that is hard to check.", "", askTheSender},

	RiskyFile:      {name: "risky-file", advice: "Do not open the file. If you expected one, ask the sender by a number or address that you already had."},
	Authentication: {name: "authentication", advice: askTheSender},
	SenderName:     {name: "sender-name", advice: askTheSender},
	ReplyTo:        {name: "reply-to", advice: askTheSender},

	MisleadingLink: {name: "misleading-link", advice: goYourOwnWay},
	BorrowedName:   {name: "borrowed-name", advice: goYourOwnWay},
	LookAlike:      {name: "look-alike", advice: goYourOwnWay},
	NumericHost:    {name: "numeric-host", advice: goYourOwnWay},
	Disguise:       {name: "disguised", advice: goYourOwnWay},
}
