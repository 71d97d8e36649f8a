package caution

import "bayeslab/models/say"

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
	if kinds[k].canBeMention && said&(asking|verbs|unlock) == 0 {
		return say.Key("caution:mentions." + k.String()).String()
	}
	return say.Key("caution:asks." + k.String()).String()
}

const (
	goYourOwnWay say.Key = "caution:advice.own-way"
	askTheSender say.Key = "caution:advice.ask-sender"
)

var kinds = [...]struct {
	name         string
	advice       say.Key
	canBeMention bool // a sentence can raise it without asking for anything
}{
	GiftCards:   {"gift-cards", "caution:advice.gift-cards", true},
	BankDetails: {"bank-details", "caution:advice.bank-details", true},
	Threat:      {"threat", "caution:advice.threat", false},
	Secret:      {"secret", "caution:advice.secret", true},
	Fee:         {"fee", "caution:advice.fee", true},
	Transfer:    {"transfer", "caution:advice.transfer", true},
	Callback:    {"callback", "caution:advice.callback", false},
	Software:    {"software", "caution:advice.software", true},
	Details:     {"details", "caution:advice.details", true},
	SignIn:      {"sign-in", goYourOwnWay, false},
	EasyMoney:   {"easy-money", "caution:advice.easy-money", false},
	Approach:    {"approach", askTheSender, false},

	RiskyFile:      {name: "risky-file", advice: "caution:advice.file"},
	Authentication: {name: "authentication", advice: askTheSender},
	SenderName:     {name: "sender-name", advice: askTheSender},
	ReplyTo:        {name: "reply-to", advice: askTheSender},

	MisleadingLink: {name: "misleading-link", advice: goYourOwnWay},
	BorrowedName:   {name: "borrowed-name", advice: goYourOwnWay},
	LookAlike:      {name: "look-alike", advice: goYourOwnWay},
	NumericHost:    {name: "numeric-host", advice: goYourOwnWay},
	Disguise:       {name: "disguised", advice: goYourOwnWay},
}
