package toolchain

import "testing"

func TestOnlyJumpsForwardAreShortened(t *testing.T) {
	const (
		// No locals; loop; three blocks; a table that sends numbers 0, 1 and 2 out of them.
		dispatch = "\x00" + "\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00\x0e\x02\x00\x01\x02" + "\x0b"
		ifToLast = "\x20\x00" + "\x04\x40" + "\x41\x02\x21\x00\x0c\x03" + "\x0b"
		brIfLast = "\x20\x00" + "\x0d\x01"
		toFirst  = "\x0b" + "\x41\x00\x21\x00\x0c\x01"
		ends     = "\x0b\x0b\x0b"
	)
	if got, want := shortenFunction([]byte(dispatch+ifToLast+toFirst+ends)), dispatch+brIfLast+toFirst+ends; string(got) != want {
		t.Errorf("got  % x\nwant % x", got, want)
	}
	unknown := dispatch + ifToLast + "\xfd\x00" + toFirst + ends
	if got := shortenFunction([]byte(unknown)); string(got) != unknown {
		t.Errorf("a function with an unknown instruction became % x", got)
	}
}
