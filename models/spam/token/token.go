// Package token cuts a message into the tokens that a mail model weighs.
//
//	for t := range token.Modern(msg) {
//		fmt.Println(string(t.Text), t.Key)
//	}
//
// No string is made for a token: its Text is a buffer that the next one reuses.
package token

import (
	"iter"

	"bayeslab/models/email"
)

// A Tokenizer yields a message's tokens in reading order, repeats included.
// A Token is valid only until the next.
type Tokenizer func(msg *email.Message) iter.Seq[*Token]

// Token is one occurrence of something that can be a clue.
type Token struct {
	Key        Key
	Text       []byte // its folded spelling
	Kind       Kind
	Place      Place
	Start, End int  // where it stands in its Place, in bytes
	Passage    int  // the number of the passage that holds it; Modern alone sets this
	Disguised  bool // it was written with look-alike or invisible characters
}

// Written returns the token as it stands in msg, or "" if it is a link's target.
func (t *Token) Written(msg *email.Message) string { return t.Place.Of(msg)[t.Start:t.End] }

// Kind says what a token is made of.
type Kind uint8

// The kinds of token.
const (
	Word   Kind = iota // letters, or one Chinese or Japanese character
	Sign               // a symbol, or something with digits in it
	Pair               // two neighbours
	Bridge             // a pair whose words are in different passages
	Site               // where a link or an address points
	Ending             // what a site shares with others, such as "github.io"
)

// IsWord reports whether a token of this kind is a word of its own to a reader.
// The other kinds are made from those.
func (k Kind) IsWord() bool { return k == Word || k == Sign || k == Site }

// VotesUnseen reports whether a token of this kind is a clue even to a model that
// has never seen it. Most pairs and sites of any message are new, so they are not.
func (k Kind) VotesUnseen() bool { return k == Word || k == Sign }

// Place is the part of a message that a token comes from.
type Place uint8

// The places of a message.
const (
	InSubject Place = iota
	InText
	InLink // the target of a link, which has no Start or End
	InHidden
)

// Of returns the text of this place in msg. Links' targets have none.
func (p Place) Of(msg *email.Message) string {
	return [...]string{InSubject: msg.Subject, InText: msg.Text, InHidden: msg.Hidden}[p]
}

// maxWord is the number of bytes at which a word's spelling is cut off.
const maxWord = 40

// Key is a hash of a token's spelling. Profiles store keys, so it must never change.
type Key uint64

// KeyOf returns the key of the token that is spelled text.
func KeyOf[Text string | []byte](text Text) Key { return roll(emptyHash, text).key() }

// hash is the running state of 64-bit FNV-1a. Rolling it on from a word over
// its neighbour gives the hash of the pair.
type hash uint64

const emptyHash hash = 14695981039346656037

func (h hash) with(b byte) hash { return (h ^ hash(b)) * 1099511628211 }

func roll[Text string | []byte](h hash, text Text) hash {
	for i := range len(text) {
		h = h.with(text[i])
	}
	return h
}

// rollBoth rolls two hashes in the time of one.
func rollBoth(g, h hash, text []byte) (_, _ hash) {
	for _, b := range text {
		g, h = g.with(b), h.with(b)
	}
	return g, h
}

// key stirs FNV's high bits into its weak low ones, by which tables are indexed.
func (h hash) key() Key {
	h = (h ^ h>>32) * 0x9e3779b97f4a7c15
	return Key(h ^ h>>32)
}
