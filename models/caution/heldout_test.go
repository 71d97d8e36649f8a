package caution

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bayeslab/models/email"
	"bayeslab/models/spam"
)

// alarms counts messages, and those that get Spam or Be careful, in groups such as "lang: zh".
type alarms map[string]struct{ raised, of int }

func (a alarms) add(group string, isRaised bool) {
	count := a[group]
	if count.of++; isRaised {
		count.raised++
	}
	a[group] = count
}

// heldOut judges a folder of model-written messages whose writer never saw the
// rules. It gives only totals, so that the rules cannot be fitted to its misses.
func heldOut(t *testing.T, folder string) (raised, of int) {
	model, counts := must(spam.Shipped("modern")), alarms{}
	for _, path := range must(filepath.Glob(filepath.Join("testdata", "heldout", folder, "*.txt"))) {
		for entry := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n%%"), "\n%%\n") {
			title, raw, _ := strings.Cut(strings.TrimSpace(entry), "\n")
			msg := must(email.Read([]byte(raw)))
			verdict := model.Judge(msg)
			a := Assess(msg, &verdict)
			for _, group := range append(strings.Split(title, " | ")[1:], "all") {
				counts.add(group, a.Headline <= Careful)
			}
			counts.add("Spam alone", a.Headline == Spam)
			counts.add("warnings alone", len(a.Warnings) > 0)
		}
	}
	t.Logf("%s, {raised of}: %v", folder, counts)
	if counts["all"].of < 200 {
		t.Fatalf("there are only %d %s", counts["all"].of, folder)
	}
	return counts["all"].raised, counts["all"].of
}

func TestHeldOutFrauds(t *testing.T) {
	if raised, of := heldOut(t, "frauds"); 100*raised < 90*of {
		t.Errorf("%d of %d get Spam or Be careful, and the target is 90%%", raised, of)
	}
}

// The target is 4%, which is 8 messages. It is missed, as docs/figures.md says, and this holds the figure published there.
func TestHeldOutTwins(t *testing.T) {
	const published = 14
	if raised, of := heldOut(t, "twins"); raised > published {
		t.Errorf("%d of %d get Spam or Be careful, and %d are published", raised, of, published)
	}
}
