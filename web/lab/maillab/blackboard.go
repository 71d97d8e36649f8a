package maillab

import (
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"bayeslab/models/email"
	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/web/ui"
)

// Blackboard trains the filter on six messages, and shows every step of its verdict on a seventh.
type Blackboard struct {
	writing
	knobs *Knobs

	model   *spam.Model // nil if there is too little to count
	verdict spam.Verdict
	rows    []row
}

// writing is what is on the board.
type writing struct {
	spam, ham [3]string
	judged    string
}

// The two examples give the same numbers. The Chinese is divided into words, as textbooks write it.
var (
	english = writing{
		[3]string{"win free money now", "free pills, cheap pills", "claim your free prize today"},
		[3]string{"lunch today at noon", "are you free for lunch", "bring money for lunch"},
		"win free money today, friend",
	}
	chinese = writing{
		[3]string{"中奖 免费 领取 现金", "免费 药品 特价 药品", "今天 免费 领取 大奖"},
		[3]string{"今天 中午 吃饭", "食堂 免费 吃饭", "吃饭 记得 带 现金"},
		"中奖 免费 现金 今天 朋友",
	}
)

// row is a word of the judged message.
type row struct {
	spam.Word
	isClue bool
}

func newBlackboard() *Blackboard {
	c := &Blackboard{writing: english, knobs: newKnobs("board", false)}
	if speaksChinese() {
		c.writing = chinese
	}
	return c
}

func speaksChinese() bool { return strings.HasPrefix(say.Language(), "zh") }

// Compute trains and judges afresh, which takes microseconds. Vugu calls it before each build.
func (c *Blackboard) Compute() {
	var examples []counting.Example
	for i, text := range slices.Concat(c.spam[:], c.ham[:]) {
		examples = append(examples, counting.Example{Message: &email.Message{Text: text}, Spam: i < len(c.spam)})
	}
	rules := c.knobs.rules()
	model, err := counting.Words(examples, rules, nil).Model(rules)
	if c.model, c.verdict, c.rows = model, (spam.Verdict{}), nil; err != nil {
		return
	}
	c.verdict = model.Judge(&email.Message{Text: c.judged})
	words := model.Lookup(" " + c.judged)
	for _, clue := range c.verdict.Clues {
		if i := slices.IndexFunc(words, func(w spam.Word) bool { return w.Token == clue.Token }); i >= 0 {
			c.rows, words = append(c.rows, row{words[i], true}), slices.Delete(words, i, i+1)
		}
	}
	for _, word := range words {
		c.rows = append(c.rows, row{word, false})
	}
}

func (c *Blackboard) problem() string {
	switch {
	case c.model == nil:
		return say.Text("maillab:board-too-little")
	case len(c.verdict.Clues) == 0:
		return say.Text("maillab:board-no-words")
	}
	return ""
}

// rates writes how often the word occurs for each message, in spam and in ham.
func (c *Blackboard) rates(r row) (inSpam, inHam vugu.HTML) {
	if !r.Known {
		return "–", "–"
	}
	rules, messages := c.model.Rules(), c.model.Messages()
	bad, good := rules.Rates(spam.Count{Spam: uint32(r.Spam), Ham: uint32(r.Ham)}, messages)
	rate := func(above string, uses float64, messages uint32, rate float64) vugu.HTML {
		sign := "="
		if uses > float64(messages) {
			sign = "→"
		}
		return ui.Markup("%s %s %s", ui.Fraction(above, say.Thousands(int(messages))), sign, ui.Figure(rate))
	}
	return rate(say.Thousands(r.Spam), float64(r.Spam), messages.Spam, bad),
		rate(ui.Plain(rules.HamWeight)+" × "+say.Thousands(r.Ham), rules.HamWeight*float64(r.Ham), messages.Ham, good)
}

func (c *Blackboard) spamRate(r row) vugu.HTML {
	rate, _ := c.rates(r)
	return rate
}

func (c *Blackboard) hamRate(r row) vugu.HTML {
	_, rate := c.rates(r)
	return rate
}

// remark says why a word's p is not simply its fraction, or why it has no part in the verdict.
func (r row) remark() string {
	switch {
	case !r.isClue:
		return say.Text("maillab:row-unused")
	case !r.Known:
		return say.Text("maillab:row-unknown")
	case r.Spam == 0 || r.Ham == 0:
		return say.Text("maillab:row-limited")
	}
	return ""
}

// products returns Πp and Π(1−p), written out and as numbers.
func (c *Blackboard) products() (written [2]string, values [2]float64) {
	var factors [2][]string
	values = [2]float64{1, 1}
	for _, clue := range c.verdict.Clues {
		for side, factor := range [2]float64{clue.P, 1 - clue.P} {
			factors[side], values[side] = append(factors[side], ui.Figure(factor)), values[side]*factor
		}
	}
	for side := range written {
		written[side] = strings.Join(factors[side], " × ") + " = " + ui.Figure(values[side])
	}
	return written, values
}

func (c *Blackboard) combined() vugu.HTML {
	written, values := c.products()
	return ui.Markup(`<dl class="products"><dt class="for">Πp</dt><dd>%s</dd><dt class="against">Π(1−p)</dt><dd>%s</dd></dl><p class="formula">P = %s = <b>%s</b></p>`,
		written[0], written[1], ui.Share(ui.Figure(values[0]), ui.Figure(values[1])), percent.Probability(c.verdict.P))
}

// answer goes by P alone. Judge would call so short a message "unsure".
func (c *Blackboard) answer() vugu.HTML {
	if c.problem() != "" {
		return ""
	}
	p, threshold := percent.Probability(c.verdict.P), c.knobs.threshold
	if c.verdict.P > threshold.Value() {
		return ui.HTML("maillab:board-spam", p, threshold.Shown())
	}
	return ui.HTML("maillab:board-ham", p, threshold.Shown())
}

func typed(event vugu.DOMEvent) string { return event.PropString("target", "value") }
