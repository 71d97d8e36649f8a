package htmltext

// gap is the white space owed before the next word; a wider one wins.
type gap uint8

const (
	noGap gap = iota
	wordGap
	lineGap
	paragraphGap
)

var gapText = [...]string{wordGap: " ", lineGap: "\n", paragraphGap: "\n\n"}

// flow collects text with its white space collapsed, as a browser lays it out.
type flow struct {
	text []byte
	owed gap
}

func (f *flow) separate(g gap) { f.owed = max(f.owed, g) }

// breakLine ends the line; a second break leaves a blank one.
func (f *flow) breakLine() { f.owed = min(max(f.owed+1, lineGap), paragraphGap) }

func (f *flow) write(text []byte, keepLines bool) {
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b == '\n' && keepLines:
			f.breakLine()
		case b == 0: // browsers drop it
		case b <= ' ':
			f.separate(wordGap)
		case b == 0xc2 && i+1 < len(text) && text[i+1] == 0xa0: // &nbsp;
			f.separate(wordGap)
			i++
		default:
			if f.owed != noGap && len(f.text) > 0 {
				f.text = append(f.text, gapText[f.owed]...)
			}
			end := i + lengthAsWritten(text[i:])
			f.text, f.owed, i = append(f.text, text[i:end]...), noGap, end-1
		}
	}
}

// lengthAsWritten returns how much of text, which starts within a word, is words with single spaces between them.
func lengthAsWritten(text []byte) int {
	isPlain := func(b byte) bool { return b > ' ' && b != 0xc2 }
	end := 1
	for end < len(text) && (isPlain(text[end]) || text[end] == ' ' && end+1 < len(text) && isPlain(text[end+1])) {
		end++
	}
	return end
}
