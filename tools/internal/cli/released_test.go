package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// releasedDesk holds a copy of the files that commit 7c73680 wrote, and of its answers.
func releasedDesk(t *testing.T) desk {
	d := newDesk(t, nil)
	d.check(os.CopyFS(d.dir, os.DirFS("testdata/7c73680")))
	return d
}

// answersAsBefore compares the fields of T in a command's JSON with those in a file of answers.
func answersAsBefore[T any](d desk, answers, line string) {
	d.Helper()
	want := lines[T](output{d, d.read("answers/" + answers + ".jsonl")})
	if diff := cmp.Diff(want, lines[T](d.run(exitOK, line)), cmpopts.EquateApprox(1e-9, 0)); diff != "" || len(want) == 0 {
		d.Errorf("tools %s (-then +now):\n%s", line, diff)
	}
}

func TestReleasedDigitModelsAnswerAsTheyDid(t *testing.T) {
	type answer struct {
		File  string
		Digit int
		Sure  bool
		P     [10]float64
	}
	d := releasedDesk(t)
	for _, name := range []string{"strokes", "pixels", "binary"} {
		answersAsBefore[answer](d, name, "digit -json -model "+name+".blob digits/labelled.jsonl digits/hook.jsonl")
	}
}

func TestReleasedMailModelsAnswerAsTheyDid(t *testing.T) {
	type answer struct {
		File, Verdict, Subject string
		Message                int
		P                      float64
		Clues                  []struct {
			Token  string
			P      float64
			Hidden bool
		}
	}
	d := releasedDesk(t)
	for _, name := range []string{"modern", "graham"} {
		answersAsBefore[answer](d, name, "mail -json -model "+name+".blob mail/unseen.mbox mail/links.eml mail/note.txt")
	}
}

func TestAReleasedProfileOpensWhole(t *testing.T) {
	d := releasedDesk(t)
	released := d.read("me.profile")
	checkLessons := func() {
		cmd := d.command("profile me.profile")
		cmd.Env = append(cmd.Env, "TZ=UTC")
		listing := d.finish(cmd, exitOK)
		_, lessons, _ := strings.Cut(strings.TrimSpace(d.read("answers/profile.txt")), "\n")
		listing.says(strings.Split(lessons, "\n")...)

		// The probabilities follow the shipped models, so only the labels must last.
		answersAsBefore[struct {
			File  string
			Digit int
		}](d, "taught-digit", "digit -json -profile me.profile digits/hook.jsonl")
		for _, model := range []string{"modern", "graham", "modern.blob"} {
			answersAsBefore[struct {
				File, Verdict string
				Message       int
			}](d, "taught-mail", "mail -json -profile me.profile -model "+model+" mail/note.txt mail/links.eml mail/ham.mbox mail/spam.mbox")
		}

		const teach = "teach -profile me.profile "
		d.run(exitOK, teach+"-digit 1 digits/hook.jsonl").says("Learned 0 drawings", "Already known: 1")
		d.run(exitOK, teach+"-spam mail/note.txt mail/links.eml").says("Learned 0 messages", "Already known: 2")
		d.run(exitOK, teach+"-labelled mail/ham.mbox mail/spam.mbox").says("Learned 0 messages", "Already known: 44")
	}
	checkLessons()
	if d.read("me.profile") != released {
		t.Error("the profile was rewritten although it learned nothing")
	}

	d.write("new.txt", lunch)
	d.run(exitOK, "teach -profile me.profile -ham new.txt").says("Learned 1 message")
	checkLessons()
}
