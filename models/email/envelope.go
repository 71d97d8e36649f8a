package email

import "bytes"

// MaxEnvelope is how many bytes StartsWithEnvelope looks at.
const MaxEnvelope = 1024

// StartsWithEnvelope reports whether data opens with an mbox's separator line,
// "From sender Mon Jan  1 12:00:00 2024", and a header field. Prose that starts
// with "From " does not.
func StartsWithEnvelope(data []byte) bool {
	line, ok := bytes.CutPrefix(data[:min(len(data), MaxEnvelope)], []byte("From "))
	if !ok {
		return false
	}
	line, next, _ := bytes.Cut(line, []byte("\n"))
	words := bytes.Fields(line)
	if len(words) == 0 || words[0][0] == ':' || fieldName(next) == nil {
		return false
	}
	if len(words) == 1 {
		return bytes.Contains(line, []byte("@")) || bytes.HasPrefix(line, []byte("MAILER-DAEMON")) || line[0] == '-'
	}
	for _, word := range words[1:min(len(words), 4)] {
		switch string(bytes.TrimSuffix(word, []byte(","))) {
		case "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun":
			return bytes.Contains(line, []byte(":"))
		}
	}
	return false
}

// skipEnvelope returns data without the separator line that an mbox puts first.
func skipEnvelope(data []byte) []byte {
	if StartsWithEnvelope(data) {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	return data
}
