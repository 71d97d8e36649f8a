package maillab

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/models/spam/experiment"
	"bayeslab/wasm/job/mailtrial"
	"bayeslab/web/lab/figure"
	"bayeslab/web/ui"
)

// mostKept is how many earlier runs the plot can tell apart.
const mostKept = 4

// side is one of the two kinds of error.
type side struct {
	name, class   string
	errors, total int
	mistakes      []mailtrial.Mistake
}

func (r *run) sides() []side {
	return []side{
		{"flagged", "against", r.Errors.Flagged, int(r.HeldBack.Ham), r.Flagged},
		{"missed", "for", r.Errors.Missed, int(r.HeldBack.Spam), r.Missed},
	}
}

func (s side) title() string { return say.Text(say.Key("maillab:errors." + s.name)) }

func (s side) share() string { return percent.Share(s.errors, s.total) }

func (s side) counts() string { return say.Text("maillab:of", s.errors, s.total) }

func (s side) listed() string {
	switch {
	case s.errors == 0:
		return say.Text("maillab:none")
	case s.errors > len(s.mistakes):
		return say.Text("maillab:some-listed", len(s.mistakes), s.errors)
	}
	return say.Text("maillab:all-listed")
}

func (r *run) unsure() string {
	if r.Unsure == 0 {
		return ""
	}
	return say.Text("maillab:unsure", r.Unsure)
}

func titleOf(m mailtrial.Mistake) string { return ui.Shorten(cmp.Or(m.Subject, m.Text), 90) }

func answerOf(m mailtrial.Mistake) string {
	if m.Verdict.Label == spam.Unsure {
		return say.Text("maillab:answer-unsure")
	}
	return percent.Probability(m.Verdict.P)
}

// words writes the clues, all as one piece of markup: forty messages have 600 of them.
func words(clues []spam.Clue) (html vugu.HTML) {
	for _, clue := range clues {
		html += ui.Markup(`<mark class="%s">%s <small>%.2f</small></mark>`, ui.Side(clue.P-0.5), clue.Token, clue.P)
	}
	return html
}

// others returns the kept runs that can be compared with the one that is shown.
func (c *Trial) others() []*run {
	return slices.DeleteFunc(slices.Clone(c.kept), func(r *run) bool { return r.set != c.set })
}

func (c *Trial) canKeep() bool {
	return c.shown != nil && !slices.ContainsFunc(c.kept, func(r *run) bool { return r.settings == c.shown.settings })
}

func (c *Trial) keep() {
	if c.canKeep() {
		c.kept = append(c.kept[max(0, len(c.kept)+1-mostKept):], c.shown)
	}
}

func letter(i int) string { return string(rune('A' + i)) }

// summary words a run's rules.
func (r *run) summary() string {
	choosing := farthest
	if r.rules.Highest {
		choosing = highest
	}
	return say.Text("maillab:summary", ui.Plain(r.rules.HamWeight), ui.ExactPercent(r.rules.Threshold), r.rules.Clues,
		say.Key("maillab:choose."+choosing), ui.Plain(r.rules.UnknownP), r.rules.LeastCount)
}

// table has a row for each threshold of each run, the one that is shown last.
func (c *Trial) table() [][]string {
	rows := [][]string{{"run", "set", "ham_weight", "clues", "highest", "unknown", "least_count", "threshold", "ham_flagged", "ham", "spam_missed", "spam"}}
	add := func(name string, r *run) {
		for i, point := range r.Curve {
			rows = append(rows, []string{
				name, r.set, ui.Plain(r.rules.HamWeight), strconv.Itoa(r.rules.Clues), strconv.FormatBool(r.rules.Highest),
				ui.Plain(r.rules.UnknownP), strconv.Itoa(r.rules.LeastCount), ui.Plain(experiment.Thresholds[i]),
				strconv.Itoa(point.Flagged), strconv.Itoa(int(r.HeldBack.Ham)), strconv.Itoa(point.Missed), strconv.Itoa(int(r.HeldBack.Spam)),
			})
		}
	}
	for i, r := range c.others() {
		add(letter(i), r)
	}
	add("latest", c.result())
	return rows
}

func (c *Trial) saveTable() { c.browser.Download("mail-errors.csv", figure.CSV(c.table())) }
