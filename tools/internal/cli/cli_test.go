package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

// The tests run the real command: this same program, started with asCommand set.
const asCommand = "BAYESLAB_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(Main())
	}
	m.Run()
}

// Sample inputs, all model-written.
const (
	scam = "Subject: Claim your prize money now\n\nDear friend, you have won $1,000,000! Click here to claim your cash now. " +
		"This offer is 100% free and guaranteed. Send your bank account details today. To be removed from our list click here.\n"
	lunch = "Subject: Re: lunch\n\nHi Sam, I think the meeting notes are in the shared folder. " +
		"I'm not sure that I can make it on Thursday, but let me know what you think. Thanks, Jo\n"
	envelope = "From jo@example.com Mon May  4 09:00:00 2026\n"
	seven    = `{"strokes":[[[0,0],[50,0],[20,90]]],"label":7}` + "\n"
	one      = `{"strokes":[[[10,0],[10,90]]],"label":1}` + "\n"
)

// desk is a folder in which the command is run.
type desk struct {
	*testing.T
	dir string
}

func newDesk(t *testing.T, files map[string]string) desk {
	t.Parallel()
	d, tree := desk{t, t.TempDir()}, fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	d.check(os.CopyFS(d.dir, tree))
	return d
}

func (d desk) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d desk) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, name))
	d.check(err)
	return string(data)
}

func (d desk) write(name, content string) {
	d.Helper()
	d.check(os.WriteFile(filepath.Join(d.dir, name), []byte(content), 0o644))
}

// command prepares `tools line paths...`; line is split at its spaces.
func (d desk) command(line string, paths ...string) *exec.Cmd {
	self, err := os.Executable()
	d.check(err)
	cmd := exec.Command(self, append(strings.Fields(line), paths...)...)
	cmd.Args[0] = "tools"
	cmd.Dir, cmd.Env = d.dir, append(os.Environ(), asCommand+"=1")
	return cmd
}

// output is what a command printed, on both of its streams.
type output struct {
	desk
	text string
}

func (d desk) finish(cmd *exec.Cmd, wantStatus int) output {
	d.Helper()
	text, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != wantStatus {
		d.Fatalf("tools %s: %v, want exit status %d\n%s", cmd.Args[1:], err, wantStatus, text)
	}
	return output{d, string(text)}
}

func (d desk) run(wantStatus int, line string, paths ...string) output {
	d.Helper()
	return d.finish(d.command(line, paths...), wantStatus)
}

// says checks that the output holds these pieces, in this order.
func (o output) says(pieces ...string) {
	o.Helper()
	rest := o.text
	for _, piece := range pieces {
		var found bool
		if _, rest, found = strings.Cut(rest, piece); !found {
			o.Fatalf("%q is missing from:\n%s", piece, o.text)
		}
	}
}

// lines decodes the output's JSON Lines.
func lines[T any](o output) (values []T) {
	o.Helper()
	for line := range strings.Lines(o.text) {
		if strings.HasPrefix(line, "{") { // the rest is progress
			var value T
			o.check(json.Unmarshal([]byte(line), &value))
			values = append(values, value)
		}
	}
	return values
}

func TestHelp(t *testing.T) {
	d := newDesk(t, nil)
	for _, cmd := range commands {
		d.run(exitOK, "help").says(cmd.name, cmd.summary)
		help := d.run(exitOK, "help "+cmd.name)
		if help.says("Usage: tools "+cmd.name, cmd.about); cmd.usage != "" {
			help.says(cmd.about, "\n  -")
		}
	}
	d.run(exitOK, "mail a.eml --help").says("Usage: tools mail")
}

func TestVersion(t *testing.T) {
	d := newDesk(t, nil)
	for _, line := range []string{"version", "--version"} {
		d.run(exitOK, line).says("Bayeslab ", runtime.Version())
	}
}

func TestItSpeaksUnderTheNameByWhichItWasCalled(t *testing.T) {
	d := newDesk(t, nil)
	for line, status := range map[string]int{"help": exitOK, "help teach": exitOK, "guess": exitUsage, "mail": exitUsage, "serve nowhere": exitFailed} {
		cmd := d.command(line)
		cmd.Args[0] = filepath.Join("bin", "bayeslab")
		got := d.finish(cmd, status)
		if got.says("bayeslab"); strings.Contains(got.text, "tools") || strings.Contains(got.text, "%!") {
			t.Errorf("bayeslab %s said:\n%s", line, got.text)
		}
	}
}

func TestMistakesNameTheirCause(t *testing.T) {
	d := newDesk(t, map[string]string{"a.txt": lunch, "a.jsonl": seven})
	for line, want := range map[string]string{
		"":                                   "Usage: tools COMMAND",
		"guess":                              `no command "guess"`,
		"mail":                               "name at least one file",
		"mail -fast a.txt":                   "not defined: -fast",
		"mail -model strokes a.txt":          "one of the models modern, graham",
		"eval a.txt":                         "say digit or mail",
		"train mail .":                       "with -o",
		"train digit -model graham -o m .":   "strokes, pixels, binary",
		"teach -spam a.txt":                  "with -profile",
		"teach -profile p a.txt":             "exactly one of",
		"teach -profile p -spam -ham a.txt":  "exactly one of",
		"teach -profile p -digit 12 a.jsonl": "0 to 9",
	} {
		d.run(exitUsage, line).says(want)
	}
	for line, want := range map[string]string{
		"mail -model a.txt a.txt":          "a.txt: not a Bayeslab",
		"digit -profile none a.jsonl":      "none: no such file",
		"eval mail a.txt":                  "folders named ham and spam",
		"train digit -o nowhere/m a.jsonl": "nowhere: no such file",
		"teach -profile p -labelled a.txt": "folders named ham and spam",
		"models":                           "top of Bayeslab's repository",
		"serve nowhere":                    "no built site",
	} {
		d.run(exitFailed, line).says(want)
	}
}
