package mailbox_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"bayeslab/models/email"
	"bayeslab/models/email/mailbox"
	"bayeslab/models/spam"
)

const envelope = "From ann@example.com Mon May  4 09:00:00 2026\n"

// split returns a mailbox's messages, with each error's text in its place.
func split(r io.Reader) (messages []string) {
	for box := mailbox.NewSplitter(r); ; {
		raw, err := box.Next()
		if errors.Is(err, io.EOF) {
			return messages
		} else if err != nil {
			raw = []byte(err.Error())
		}
		messages = append(messages, string(raw))
	}
}

func TestMailbox(t *testing.T) {
	one, gmail := envelope+"Subject: One\n\nHi\n\n", "From 17@xxx Mon Oct 28 14:00:00 +0000 2019\r\nX-Gmail-Labels: Inbox\r\n\r\nHi\r\n"
	const imported = envelope + ">From - Mon Mar 03 2025 10:05:00\nSubject: One\n\nHi\n\n"
	patch := "From " + strings.Repeat("a1", 20) + " Mon Sep 17 00:00:00 2001\nFrom: a@example.com\nSubject: [PATCH]\n\n---\n"
	if msg, err := email.Read([]byte(imported)); err != nil || msg.Subject != "One" || msg.Text != "Hi" {
		t.Errorf("an imported message: got %v, %v", msg, err)
	}
	for name, want := range map[string][]string{
		"empty":                 {""},
		"two":                   {one, one},
		"Gmail":                 {gmail, gmail},
		"a bare sender":         {"From MAILER-DAEMON\nTo: a\n\n", one},
		"prose in a message":    {one + "From Monday at 9:00 we open.\nNote: early\n\n" + envelope + "was its first line\n", one},
		"Thunderbird":           {"From \r\nTo: a\r\nSubject: One\r\n\r\nFrom \r\nNote: a wrapped line\r\n\r\n", "From - Mon Mar 03 2025 10:05:00\r\nTo: b\r\n\r\n", "From \r\nX-Mozilla-Status: 0001\r\n\r\n"},
		"odd dates":             {"From Mon Mar  3 10:00:00 2025\nTo: a\n\n", "From ann Mar 3 10:00:00 2025\nTo: a\n\n", "From a@b.example 3 Mar 2025\nTo: a\nCc: b\n\n"},
		"imported from another": {imported, imported},
		"a quoted patch":        {one + patch, one},
		"a series of patches":   {patch, patch},
		"a quoted header":       {one + "From my inbox:\nMessage-ID: <1@a>\nTo: b\n\n", one},
		"a paste":               {"From here on, all is well.\n\n" + one},
		"a message with no box": {"Subject: Quoting\n\n" + one},
	} {
		if got := split(iotest.OneByteReader(strings.NewReader(strings.Join(want, "")))); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := split(strings.NewReader(strings.ReplaceAll(one+one, "\n", "\r"))); !slices.Equal(got, []string{one, one}) {
		t.Errorf("lone carriage returns: got %q", got)
	}
	if got := split(strings.NewReader(one + ">From me\n")); !slices.Equal(got, []string{one + "From me\n"}) {
		t.Errorf("a quoted From: got %q", got)
	}
}

func TestMailboxFindsEnvelopesAtTheEdgeOfARead(t *testing.T) {
	const firstRead = 1 << 20
	last := envelope + "To: b\n\n"
	for _, edge := range []int{firstRead, firstRead - 1024} {
		for length := edge - 60; length < edge+4; length++ {
			first := last + strings.Repeat("x", length-len(last)-1) + "\n"
			if got := split(strings.NewReader(first + last)); !slices.Equal(got, []string{first, last}) {
				t.Fatalf("a first message of %d bytes gave %d messages", length, len(got))
			}
		}
	}
}

func TestMailboxGoesOnPastAnOversizedMessage(t *testing.T) {
	small, tooLarge := envelope+"To: b\n\n", email.ErrTooLarge.Error()
	for _, excess := range []int{0, 5 << 20} {
		filler := strings.Repeat("x", email.MaxSize+excess) + "\n"
		if got := split(strings.NewReader(small + small + filler + small)); !slices.Equal(got, []string{small, tooLarge, small}) {
			t.Errorf("got %.60q", got)
		}
		if got := split(strings.NewReader(filler)); !slices.Equal(got, []string{tooLarge}) {
			t.Errorf("on its own: got %.60q", got)
		}
	}
}

func TestMailboxReportsAFailedRead(t *testing.T) {
	small := envelope + "To: b\n\n"
	got := split(io.MultiReader(strings.NewReader(small+small), iotest.ErrReader(io.ErrUnexpectedEOF)))
	if want := []string{small, io.ErrUnexpectedEOF.Error()}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzMailbox(f *testing.F) {
	f.Add(envelope + "To: a\n\nFrom b\n" + envelope + "To: c")
	f.Fuzz(func(t *testing.T, rest string) {
		box := envelope + "To: a\n" + strings.ReplaceAll(rest, ">", "")
		for range (tree{"a.emlx": rest, "M/." + rest + "/cur/1": box}).box().Labelled(spam.Unsure) { //nolint:revive // it must only not panic
		}
		if got := strings.Join(split(strings.NewReader(box)), ""); got != box {
			t.Errorf("the messages join to %q", got)
		}
	})
}
