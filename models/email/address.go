package email

import (
	"cmp"
	"strings"
)

// maxAddresses is the most addresses that are read of one field.
const maxAddresses = 16

// Address is a sender or a recipient. Either part may be empty.
type Address struct {
	Name    string // as the sender chose to show it
	Address string // in lower case
}

// Domain returns what follows the @.
func (a Address) Domain() string { return a.Address[strings.LastIndexByte(a.Address, '@')+1:] }

// parseAddresses reads a field such as From as clients do; net/mail refuses the
// malformed ones that matter most. It divides the field before it decodes the
// names, so that an address inside a name stays a name.
func parseAddresses(field string) (list []Address) {
	field = strings.Replace(strings.ToValidUTF8(field[:min(len(field), maxField)], ""), "[mailto:", "<", 1) // as Outlook copies it
	for field != "" && len(list) < maxAddresses {
		var next Address
		if next, field = cutAddress(field); next != (Address{}) {
			list = append(list, next)
		}
	}
	return list
}

// cutAddress reads `Name <address>` or `address (Name)`, up to a comma that follows the address.
func cutAddress(field string) (_ Address, rest string) {
	var name, comment, address string
	hasBareAddress := false
	for rest = field; rest != ""; {
		end := lengthBefore(rest, `"(<,;`)
		name, hasBareAddress = name+rest[:end], hasBareAddress || strings.Contains(rest[:end], "@")
		if rest = rest[end:]; rest == "" {
			break
		}
		opener := rest[0]
		if rest = rest[1:]; (opener == ',' || opener == ';') && (address != "" || hasBareAddress) {
			break
		}
		var piece string
		switch opener {
		case '"':
			piece, rest = cutQuoted(rest)
			name += piece
		case '(':
			piece, rest, _ = strings.Cut(rest, ")")
			comment += " " + piece
		case '<': // of two, the last is the one that servers check
			name += " " + address
			address, rest, _ = strings.Cut(rest, ">")
		default:
			name += ","
		}
	}
	if address == "" && hasBareAddress {
		words := strings.Fields(name)
		name, address = strings.Join(words[:len(words)-1], " "), words[len(words)-1]
	}
	if address = strings.ToLower(strings.Trim(address, " ]'")); !strings.Contains(address, "@") {
		name, address = name+" "+address, ""
	}
	return Address{cmp.Or(DecodeWords(name), DecodeWords(comment)), address}, rest
}

// cutQuoted cuts text at the quote that closes it. One that never closes quotes nothing.
func cutQuoted(text string) (quoted, rest string) {
	var unescaped []byte
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			return string(unescaped), text[i+1:]
		} else if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		unescaped = append(unescaped, text[i])
	}
	return "", text
}

// setSender fills in who sent the message from a From field that is not yet decoded.
func (m *Message) setSender(field string) {
	m.From = DecodeWords(field)
	if senders := parseAddresses(field); len(senders) > 0 {
		m.Sender = senders[0]
	}
}
