//go:build unix

package cli

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (d desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d desk) names() (names []string) {
	entries, err := os.ReadDir(d.dir)
	d.check(err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestNewFilesRespectTheUmaskAndOldOnesNeverWiden(t *testing.T) {
	d := newDesk(t, map[string]string{"a.txt": lunch, "a.jsonl": seven + one})
	for _, step := range []struct {
		umask, line, file string
		want              fs.FileMode
	}{
		{"077", "train digit -model pixels a.jsonl -o", "private.blob", 0o600},
		{"022", "train digit -model pixels a.jsonl -o", "private.blob", 0o600},
		{"022", "train digit -model pixels a.jsonl -o", "public.blob", 0o644},
		{"077", "train digit -model pixels a.jsonl -o", "public.blob", 0o600},
		{"000", "teach -ham a.txt -profile", "me", 0o600},
	} {
		tools := d.command(step.line, step.file)
		cmd := exec.Command("sh", append([]string{"-c", "umask " + step.umask + `; exec "$0" "$@"`, tools.Path}, tools.Args[1:]...)...)
		cmd.Dir, cmd.Env = tools.Dir, tools.Env
		d.finish(cmd, exitOK)
		info, err := os.Stat(d.path(step.file))
		if d.check(err); info.Mode() != step.want {
			t.Errorf("umask %s; tools %s %s: got %v, want %v", step.umask, step.line, step.file, info.Mode(), step.want)
		}
	}
}

func TestWhatMustNotBeWrittenIsRefusedBeforeTheWork(t *testing.T) {
	d := releasedDesk(t)
	profile := d.read("me.profile")
	d.write("locked", profile)
	d.check(os.Chmod(d.path("locked"), 0o400))
	d.check(os.Symlink("gone", d.path("dangling")))
	d.check(os.Mkdir(d.path("shut"), 0o500))
	before := d.names()

	const train, teach = "train mail missing -o ", "teach -spam missing -profile "
	for line, want := range map[string]string{
		train + "me.profile":                 "me.profile: not a Bayeslab mail model, so it is left as it is",
		train + "pixels.blob":                "not a Bayeslab mail model",
		train + "mail/ham.mbox":              "not a Bayeslab mail model",
		"train digit missing -o modern.blob": "not a Bayeslab digit model",
		teach + "modern.blob":                "not a Bayeslab profile",
		teach + "locked":                     "locked is read-only",
		"profile -merge missing locked":      "locked is read-only",
		teach + "dangling":                   "a link to a file that does not exist",
		train + "dangling":                   "a link to a file that does not exist",
		teach + "shut/me":                    "the folder of shut/me is read-only",
		train + "shut/m":                     "the folder of shut/m is read-only",
		train + "mail":                       "not an ordinary file",
	} {
		got := d.run(exitFailed, line)
		if got.says(want); strings.Contains(got.text, "missing") {
			t.Errorf("tools %s read its input first:\n%s", line, got.text)
		}
	}
	if d.read("me.profile") != profile || d.read("locked") != profile || !slices.Equal(d.names(), before) {
		t.Errorf("a file was changed or made; there are now %q", d.names())
	}
	d.run(exitOK, "profile locked").says("4 lessons")
}

func TestALinkedProfileStaysALink(t *testing.T) {
	d := newDesk(t, map[string]string{"a.txt": lunch, "b.txt": scam})
	d.run(exitOK, "teach -profile me -ham a.txt")
	d.check(os.Symlink("me", d.path("link")))
	d.run(exitOK, "teach -profile link -spam b.txt")
	d.run(exitOK, "profile me").says("2 lessons")
}

func TestTheNextCommandRemovesWhatAKilledOneLeft(t *testing.T) {
	d := newDesk(t, map[string]string{"a.txt": lunch})
	d.run(exitOK, "teach -profile me -ham a.txt")
	for _, line := range []string{"teach -profile me -ham a.txt", "teach -profile me -spam a.txt", "profile me", "mail -profile me a.txt"} {
		d.write(".me.lock", "")
		d.write(".me.draft", d.read("me")[:20])
		if d.run(exitOK, line); !slices.Equal(d.names(), []string{"a.txt", "me"}) {
			t.Errorf("tools %s left %q", line, d.names())
		}
	}
}
