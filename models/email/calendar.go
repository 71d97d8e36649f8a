package email

import "strings"

// invitationText returns what a client shows of an iCalendar (RFC 5545): each
// event's title, place and description, but not those of its reminders.
func invitationText(calendar string) string {
	var text strings.Builder
	unfolded := strings.ReplaceAll(strings.ReplaceAll(calendar, "\n ", ""), "\n\t", "")
	unescape := strings.NewReplacer(`\n`, "\n", `\N`, "\n", `\,`, ",", `\;`, ";", `\\`, `\`)
	inAlarm := false
	for line := range strings.Lines(unfolded) {
		name, value := cutProperty(strings.TrimSpace(line))
		switch strings.ToUpper(name) {
		case "BEGIN", "END":
			inAlarm = strings.EqualFold(name+value, "BEGINVALARM")
		case "SUMMARY", "LOCATION", "DESCRIPTION":
			if !inAlarm && value != "" {
				text.WriteString(unescape.Replace(value) + "\n\n")
			}
		}
	}
	return text.String()
}

// cutProperty reads NAME;PARAMETER="a:b":value.
func cutProperty(line string) (name, value string) {
	isQuoted := false
	for i, r := range line {
		if isQuoted = isQuoted != (r == '"'); r == ':' && !isQuoted {
			name, _, _ = strings.Cut(line[:i], ";")
			return name, line[i+1:]
		}
	}
	return "", ""
}
