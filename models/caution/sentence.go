package caution

import (
	"strings"
	"unicode/utf8"
)

// sentence is a sentence that says something that matters.
type sentence struct {
	text  string
	start int // in bytes, counted from the start of the subject
	says  cue
}

const (
	negationReach = 5       // words, or Chinese characters
	wholeSentence = 1 << 30 // a disclaimer's reach
	// A line of this many bytes was probably wrapped, and its sentence goes on.
	shortestWrapped, longestWrapped = 55, 100
)

// reader notes the cues in each sentence of a text.
type reader struct {
	*phrasebook
	text      string
	offset    int // of text in the whole message
	lineStart int
	sentences []sentence

	// The sentence being read.
	start       int
	says        cue
	isDenounced bool
	words       int   // read so far
	runs        []run // that may yet become phrases
	commandAt   int   // a verb at this word is a command
	// A phrase is cancelled if it starts after word cancelFrom, and no later than cancelTo.
	cancelFrom, cancelTo int
}

// run is a run of words that ends at the latest.
type run struct {
	phrase
	first     int
	isCommand bool
}

// read returns those sentences of the texts that hold a cue.
func read(texts ...string) []sentence {
	r := reader{phrasebook: book(), runs: make([]run, 0, 8)}
	for _, r.text = range texts {
		r.start, r.lineStart = 0, 0
		for at := 0; at < len(r.text); {
			if b := r.text[at]; b == ' ' {
				at++
			} else if isLetter(b) {
				at = r.readEnglish(at)
			} else {
				at = r.readOther(at)
			}
		}
		r.endSentence(len(r.text))
		r.offset += len(r.text)
	}
	return r.sentences
}

// readEnglish reads the word or address at text[at], and returns its end.
func (r *reader) readEnglish(at int) int {
	w, end := readWord(r.text, at)
	if end+1 < len(r.text) && r.text[end] > ' ' && r.text[end+1] > ' ' {
		if shape, end := readAddress(r.text, at); end > 0 {
			r.says |= shape
			return end
		}
	}
	r.take(w, r.words == r.commandAt)
	return end
}

// readOther reads the number, Chinese character or sign at text[at], and returns its end.
func (r *reader) readOther(at int) (end int) {
	if isDigit(r.text[at]) {
		shape, end := readNumber(r.text, at)
		r.says |= shape
		return end
	}
	sign, size := utf8.DecodeRuneInString(r.text[at:])
	end = at + size
	switch sign {
	case '\n':
		r.endLine(at)
	case '.', '!', '?', ';':
		if end == len(r.text) || r.text[end] <= ' ' || r.text[end] >= utf8.RuneSelf {
			r.endSentence(end)
		}
	case '。', '！', '？', '；':
		r.endSentence(end)
	case ',', '，', '—', '–', ':':
		r.runs, r.commandAt = r.runs[:0], r.words
		if r.cancelTo != wholeSentence {
			r.cancelTo = 0
		}
	default:
		if isHan(sign) {
			r.take(word(0).with(r.simplify(sign)), false)
		}
	}
	return end
}

// take reads one more word.
func (r *reader) take(w word, isCommand bool) {
	alone := phrase(0).then(w)
	meaning := r.find(alone)
	if meaning.role&filler != 0 {
		r.says |= meaning.cue
		return
	}
	r.words++
	longer := r.runs[:0]
	for _, run := range r.runs {
		run.phrase = run.then(w)
		found := r.find(run.phrase)
		if found.role&goesOn != 0 {
			longer = append(longer, run)
		}
		if found.isWhole() {
			r.note(found, run)
			meaning.role &^= negation | denounced // as in "if not" and "not a scam"
		}
	}
	r.runs = longer
	if meaning.role&goesOn != 0 {
		r.runs = append(r.runs, run{alone, r.words, isCommand})
	}
	if meaning.isWhole() {
		r.note(meaning, run{alone, r.words, isCommand})
	}
}

// note takes in a whole phrase.
func (r *reader) note(m meaning, at run) {
	if r.cancelFrom < at.first && at.first <= r.cancelTo {
		if r.cancelTo == wholeSentence {
			m.cue &= honest
		}
		m.cue &= steadfast
	}
	if r.says |= m.cue; at.isCommand && m.cue&verbs != 0 {
		r.says |= asking
	}
	if m.role&leadIn != 0 {
		r.commandAt = r.words
	}
	switch {
	case m.role&denounced != 0:
		r.isDenounced = true
	case m.role&contrast != 0:
		r.cancelTo = 0
	case r.cancelTo == wholeSentence:
	case m.role&disclaimer != 0:
		r.cancelFrom, r.cancelTo = r.words, wholeSentence
	case m.role&negation != 0:
		r.cancelFrom, r.cancelTo = r.words, r.words+negationReach
	case at.first <= r.cancelFrom:
		r.cancelTo = 0 // the negation was part of this phrase, as in "did not order"
	}
}

// endLine ends the sentence at a line's end, unless the line was only wrapped.
func (r *reader) endLine(at int) {
	line, next := r.text[r.lineStart:at], r.text[at+1:]
	r.lineStart = at + 1
	// "We will never ask you to:" governs the list below it.
	if r.cancelTo == wholeSentence && (strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") || opensItem(next)) {
		return
	}
	isWrapped := shortestWrapped <= len(line) && len(line) <= longestWrapped
	if next == "" || !isLetter(next[0]) || next[0] < 'a' && !isWrapped {
		r.endSentence(at)
	}
}

func opensItem(line string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line[:min(len(line), 12)], " \n"))
	return strings.ContainsRune("-*•·–", first)
}

func (r *reader) endSentence(end int) {
	if r.isDenounced {
		r.says &= honest
	}
	if r.says != 0 {
		r.sentences = append(r.sentences, sentence{r.text[r.start:end], r.offset + r.start, r.says})
	}
	r.start, r.says, r.isDenounced, r.runs, r.commandAt, r.cancelTo = end, 0, false, r.runs[:0], r.words, 0
}
