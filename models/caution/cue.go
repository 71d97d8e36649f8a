package caution

// cue is a set of things that a sentence can say. The tables in english.go and
// chinese.go give the ways to say each, and requests.go combines them.
type cue uint64

const (
	// Numbers, which are told by their shape.
	phone cue = 1 << iota
	largeAmount
	smallAmount

	// What the reader is to do.
	asking // "please", or a verb as a command
	buy
	pay
	sendMoney
	send     // anything, which is money if a sum is named
	handOver // to a person: "reply with"
	enter    // into a form
	call
	verify // "confirm your account"
	signIn
	follow   // "click here", "scan the code"
	approve  // a sign-in that someone else started
	unlock   // "enable macros"
	sendBack // part of a payment
	moveChat // "add me on WhatsApp"

	// What it is done with.
	giftCard
	cardCodes
	fee
	fine
	bankDetails
	newAccount
	safeAccount
	oddPayment // a way to pay that cannot be undone
	code
	password
	walletKey
	cardDetails
	identity
	staffRecords
	remoteControl

	// What the message is about.
	changed
	bill // or wages, or rent: a payment that is due anyway
	parcel
	charge
	dispute // "if this was not you"
	document
	blackmail
	easyMoney
	favour

	// The signs of a fraud, which signs.go weighs.
	urgency
	threat
	trouble // with an account or a delivery
	windfall
	upfront // "before we can release it"
	secrecy
	unreachable
	noChecking // "the warning is normal"
	newNumber
	hardship
	accusation
	unseen    // goods or a home that cannot be seen first
	apology   // for a sum or a code that has gone astray
	oddSender // told by the address
	oddSite   // parcel-rebook.example, told by its shape

	// The signs of honest mail.
	ownRoute   // "call the number on your card"
	atEase     // "there is nothing to do"
	familiar   // "as we agreed", "your card ending 1234"
	bulk       // "unsubscribe"
	newsletter // a long text with many links, told by its form
)

const (
	amount = smallAmount | largeAmount
	verbs  = buy | pay | sendMoney | send | handOver | enter | call | verify | signIn | sendBack | approve
	honest = ownRoute | atEase | familiar | bulk
	// A negation turns a request round, but leaves these standing: "if you do not pay today".
	steadfast = honest | dispute | parcel | urgency | threat | trouble | secrecy | unreachable | noChecking | hardship | accusation | unseen
)
