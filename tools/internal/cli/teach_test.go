package cli

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait() // it can only report the kill
}

// gmailExport returns a mailbox in which every fourth message is labelled Spam.
func gmailExport(messages int) string {
	var box strings.Builder
	for i := range messages {
		label, text := "Inbox", lunch
		if i%4 == 0 {
			label, text = "Spam", scam
		}
		fmt.Fprintf(&box, "%sX-Gmail-Labels: %s,Unread\n%s%d\n\n", envelope, label, text, i)
	}
	return box.String()
}

func TestTeachCorrectsAndUndoes(t *testing.T) {
	d := newDesk(t, map[string]string{"lunch.txt": lunch, "seven.jsonl": seven})
	d.run(exitOK, "teach -profile me -digit 1 seven.jsonl").says("Learned 1 drawing as 1")
	d.run(exitOK, "digit -profile me -json seven.jsonl").says(`"digit":1`)
	withDrawing := d.read("me")

	d.run(exitOK, "teach -profile me -spam lunch.txt").says("Learned 1 message as spam")
	d.run(exitOK, "teach lunch.txt -spam -profile me").says("Learned 0 messages", "Already known: 1")
	d.run(exitOK, "mail -profile me lunch.txt").says("spam (", "(taught)")

	listing := d.run(exitOK, "profile me")
	listing.says("2 lessons", "drawing  digit 1", "message  1 spam")
	id, _, _ := strings.Cut(strings.Split(listing.text, "\n")[2], " ")
	d.write("copy", d.read("me"))
	d.run(exitOK, "profile me -undo "+id).says("1 lesson.")
	if d.read("me") != withDrawing {
		t.Error("undo did not bring back the earlier file")
	}
	d.run(exitFailed, "profile me -undo "+id).says("no lesson")
	d.run(exitOK, "profile me -merge copy").says("Added 1 new lesson", "2 lessons")
	d.run(exitOK, "profile me -merge copy").says("Added 0 new lessons")

	d.run(exitUsage, "profile me -keep ./me -undo "+id).says("another file")
	d.run(exitOK, "profile me -keep undone -undo "+id).says("1 lesson.")
	if d.run(exitOK, "profile me -merge undone"); d.read("me") != d.read("copy") {
		t.Error("the kept lesson did not come back")
	}

	d.run(exitOK, "teach -profile me -ham lunch.txt").says("Learned 1 message as ham", "Relabelled: 1")
	d.run(exitOK, "profile me").says("1 spam, 0 ham  [", "]  (overruled)\n", "0 spam, 1 ham  [", "]\n")
}

func TestTeachAMailbox(t *testing.T) {
	d := newDesk(t, map[string]string{"all.mbox": gmailExport(200), "sorted/ham/1": lunch, "sorted/spam/1": scam})
	d.run(exitOK, "teach -profile me -ham all.mbox").says("200 messages: 50 spam and 150 ham", "held back", "before", "after")
	once := d.read("me")
	d.run(exitOK, "teach -profile me -labelled all.mbox").says("Learned 0 messages", "Already known: 200")
	if d.read("me") != once {
		t.Error("the same mailbox changed the profile again")
	}
	d.run(exitOK, "teach -profile me -labelled sorted").says("1 spam and 1 ham")
	d.run(exitOK, "teach -profile me -spam sorted/ham").says("Found 1 message", "Relabelled: 1")
}

func TestADamagedOrNewerProfileIsLeftUntouched(t *testing.T) {
	d := newDesk(t, map[string]string{"lunch.txt": lunch})
	d.run(exitOK, "teach -profile good -ham lunch.txt")
	good := d.read("good")
	for cause, file := range map[string]string{
		"damaged":        good[:len(good)-1],
		"newer":          good[:4] + "\x7f" + good[5:],
		"not a Bayeslab": lunch,
	} {
		d.write("bad", file)
		for _, line := range []string{"teach -profile bad -spam lunch.txt", "mail -profile bad lunch.txt", "profile good -merge bad"} {
			d.run(exitFailed, line).says("bad: ", cause)
		}
		if d.read("bad") != file || d.read("good") != good {
			t.Errorf("%s: a file was changed", cause)
		}
	}

	d.run(exitFailed, "teach -profile new -spam missing").says("nothing was learned")
	if _, err := os.Stat(filepath.Join(d.dir, "new")); err == nil {
		t.Error("a profile was made of nothing")
	}
}

func TestCommandsTeachOneProfileAtOnce(t *testing.T) {
	d := newDesk(t, nil)
	var group errgroup.Group
	for i := range 12 {
		cmd := d.command("teach -profile me -ham -")
		cmd.Stdin = strings.NewReader(fmt.Sprint(lunch, i))
		group.Go(cmd.Run)
	}
	d.check(group.Wait())
	d.run(exitOK, "profile me").says("12 lessons")
}

func TestAKilledImportLosesNothing(t *testing.T) {
	d := newDesk(t, map[string]string{"lunch.txt": lunch})
	cmd := d.command("teach -profile me -ham -")
	input, err := cmd.StdinPipe()
	d.check(err)
	d.check(cmd.Start())
	_, err = io.WriteString(input, gmailExport(10_000)) // more than a pipe holds, so the import is under way
	d.check(err)

	d.run(exitOK, "teach -profile me -ham lunch.txt")
	meanwhile := d.read("me")
	kill(cmd)
	if d.read("me") != meanwhile {
		t.Error("the killed import changed the profile")
	}
	d.run(exitOK, "teach -profile me -spam lunch.txt").says("Learned 1 message")
}
