package profile

import (
	"cmp"
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// identity tells one message from another. Profiles store it, so how it is
// worked out must never change.
type identity struct {
	// body hashes the text's letters and digits, which survive copying and rewrapping.
	body hash
	// heading hashes the subject and the sender's address. Each part is 0 if the
	// message came without it, as a paste often does.
	heading hash
	// keySum is all that version 1 kept of a heading: see sumOfKeys.
	keySum hash
}

const (
	subjectPart hash = 1<<24 - 1
	senderPart  hash = maxHash &^ subjectPart
	// unrecorded is the heading of a message that was taught in version 1.
	unrecorded hash = maxHash
)

func identify(msg *email.Message) identity {
	part := func(text string, mask hash) hash {
		if sum := hashLetters(text); sum != 0 {
			return cmp.Or(hash(sum)&mask&(mask<<1), mask&^(mask<<1)) // never 0, nor all ones
		}
		return 0
	}
	body := hashLetters(msg.Text)
	if body == 0 {
		body = hashLetters(msg.Subject)
	}
	subject := topic(msg.Subject)
	if msg.Header != nil && hashLetters(subject) == 0 {
		subject = "no subject" // source cannot have lost it, as a paste may
	}
	return identity{
		body:    cmp.Or(hash(body>>(64-hashBits)), 1),
		heading: part(subject, subjectPart) | part(msg.Sender.Address, senderPart),
		keySum:  sumOfKeys(msg),
	}
}

// topic returns a subject without the marks of replies and forwards before it.
func topic(subject string) string {
	for {
		mark, rest, found := strings.Cut(subject, ":")
		if !found || !slices.Contains([]string{"re", "fw", "fwd"}, strings.ToLower(strings.TrimSpace(mark))) {
			return subject
		}
		subject = rest
	}
}

// sumOfKeys returns 1 plus the keys of a message's tokens, its subject's among them,
// as version 1 stored it. The sum changes with how links and banners are read, so it
// is 0 unless it is both needed and reliable: for a subject above a few plain words.
func sumOfKeys(msg *email.Message) hash {
	const brief = 200 // bytes
	if msg.Subject == "" || len(msg.Text) > brief || len(msg.Links) > 0 || strings.Contains(msg.Text, "@") || msg.Own() != msg {
		return 0
	}
	sum := hash(1)
	for _, key := range spam.Keys(nil, msg) {
		sum += hash(key)
	}
	return sum & maxHash
}

// matches reports whether two identities with one body may be forms of one message.
func (a identity) matches(b identity) bool {
	if a.heading == unrecorded || b.heading == unrecorded {
		return a.heading == b.heading || agree(a.keySum, b.keySum)
	}
	return agree(a.heading&subjectPart, b.heading&subjectPart) && agree(a.heading&senderPart, b.heading&senderPart)
}

// agree reports whether two hashes are equal, or one of them is missing.
func agree(a, b hash) bool { return a == b || a == 0 || b == 0 }
