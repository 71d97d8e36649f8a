package cli

import (
	"strings"
	"testing"
)

func TestMailWarns(t *testing.T) {
	d := newDesk(t, map[string]string{
		"lunch.txt":  lunch,
		"forged.eml": "Authentication-Results: mx.example; dmarc=fail\n" + lunch,
		"scam.txt":   scam + "\nReply with your password.",
	})
	d.run(exitOK, "mail forged.eml").says("ham (", "BE CAREFUL", "Warning: The server that received it", "Be careful: Do not reply")
	d.run(exitOK, "mail lunch.txt").says("Nothing found: ")

	got := d.run(exitOK, "mail -json lunch.txt forged.eml scam.txt")
	got.says(`"careful":false,"warnings":[],`, `"careful":true,"warnings":[{"kind":"authentication","text":"The server`, `"careful":false,"warnings":[{"kind":`)
	for _, clue := range lines[mailAnswer](got)[2].Clues {
		if len(clue.Words) == 0 || len(clue.Words) > tellingWords || !strings.Contains(clue.Token, clue.Words[0].Token) {
			t.Errorf("a passage's words: %+v", clue)
		}
	}
}
