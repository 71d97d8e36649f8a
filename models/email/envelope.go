package email

import "bytes"

// MaxEnvelope is how many bytes StartsWithEnvelope looks at.
const MaxEnvelope = 1024

// StartsWithEnvelope reports whether data opens with an mbox's separator line,
// classically "From sender Mon Jan  1 12:00:00 2024", and a header. Prose that
// starts with "From " does not.
func StartsWithEnvelope(data []byte) bool {
	line, header := cutEnvelope(data[:min(len(data), MaxEnvelope)])
	if fieldName(header) == nil {
		return false
	}
	// The first field may be too long for the second to be in sight.
	_, second := cutFolded(header)
	words, hasTwoFields := bytes.Fields(line), fieldName(second) != nil || !bytes.ContainsRune(second, '\n') || isSource(header)
	switch {
	case len(words) == 0: // as Thunderbird now writes it
		return hasTwoFields
	case words[0][0] == ':':
		return false
	case string(words[0]) == "-", string(words[0]) == "MAILER-DAEMON", len(words) == 1 && bytes.ContainsRune(line, '@'):
		return true
	case hasClockTime(words):
		return true
	}
	return hasTwoFields && len(words) <= 8 && bytes.ContainsAny(line, "0123456789") && (bytes.ContainsRune(words[0], '@') || isSource(header))
}

// hasClockTime reports whether a word has the form 12:00:00, or 12:00 after a short weekday.
func hasClockTime(words [][]byte) bool {
	colons := 2
	for _, word := range words {
		switch string(bytes.TrimSuffix(word, []byte(","))) {
		case "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun":
			colons = 1
		}
		if word[0]-'0' <= 9 && bytes.Count(word, []byte(":")) >= colons {
			return true
		}
	}
	return false
}

// cutEnvelope returns what follows "From " on data's first line, and the lines
// after it. A mailbox that was imported into another has its old separator
// there too, quoted.
func cutEnvelope(data []byte) (line, rest []byte) {
	line, ok := bytes.CutPrefix(data, []byte("From "))
	if !ok {
		return nil, nil
	}
	line, rest, _ = bytes.Cut(line, []byte("\n"))
	for bytes.HasPrefix(bytes.TrimLeft(rest, ">"), []byte("From ")) && rest[0] == '>' {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	return line, rest
}

// SkipEnvelope returns data without the separator that an mbox puts first.
func SkipEnvelope(data []byte) []byte {
	if StartsWithEnvelope(data) {
		_, data = cutEnvelope(data)
	}
	return data
}
