package main

import (
	"fmt"
	"time"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/models/spam"
	"bayeslab/models/spam/counting"
	"bayeslab/models/spam/experiment"
	"bayeslab/tools/internal/drive"
)

// usualExamples is the usual size of a person's labelled mail, which is also tried ten times as large.
const usualExamples = 500

// mailLab times the lab's mail half and the tutorial.
func (b *bench) mailLab() {
	var examples []counting.Example
	folders := map[int]string{1: b.path("1"), 10: b.path("10")}
	for i, m := range assassinMail()[:10*usualExamples] {
		examples = append(examples, counting.Example{Message: m.msg, Spam: m.label == spam.Spam})
		for factor := range folders {
			if i < factor*usualExamples {
				b.write(fmt.Sprintf("%d/%s/%d.txt", factor, m.label, i), []byte("Subject: "+m.msg.Subject+"\n\n"+m.msg.Text))
			}
		}
	}
	rules := spam.GrahamsRules()
	b.scales("a trial on 500 messages", 3, func(factor int) work {
		return timed(func() { must(must(experiment.Divide(examples[:factor*usualExamples])).Try(rules)) })
	})
	b.scales("tools train mail: the same, with other rules", 3, func(factor int) work {
		return timed(func() { b.run("train", "mail", "-ham-weight", "1.5", "-o", b.path("own.blob"), folders[factor]) })
	})

	url, tab := b.serveSite(), drive.Launch(b)
	tab.Open(url + "#lab?bench=mail")
	tab.WaitFor("[data-lab-ready]")
	b.within("the page: a letter on the blackboard", keystroke(tab, "board-judged", "#board-words", "x", kb.Backspace), 100*time.Millisecond)
	note("the page: the English set, fetched and tried", "%s", brief(timed(func() {
		tab.Click("#maillab-part [value=trial]")
		tab.WaitFor("#trial-plot svg")
	})()))
	b.within("the page: a change of its rules", keystroke(tab, "trial-ham", "#trial-plot", kb.ArrowLeft, kb.ArrowRight), 200*time.Millisecond)
	b.scales("the page: 500 messages of one's own", 1, func(factor int) work {
		return timed(func() {
			tab.Do(`document.querySelector("#trial-plot svg").id = "old"`)
			tab.Drop(folders[factor])
			tab.WaitFor("#trial-plot svg:not(#old)")
		})
	})
	note("the page: a change of rules on 5,000", "%s", brief(keystroke(tab, "trial-ham", "#trial-plot", kb.ArrowLeft, kb.ArrowRight)))
	tab.Click(`nav [href^="#learn"]`)
	b.within("the page: a slider of the tutorial", keystroke(tab, "step-prior", "#step-picture", kb.ArrowLeft, kb.ArrowRight), 100*time.Millisecond)
}

// keystroke returns the time from a key in a control to a change in what it controls. The second key undoes the first.
func keystroke(tab *drive.Tab, id, effect string, keys ...string) time.Duration {
	tab.Wait(`document.getElementById(%s)?.checkVisibility()`, id)
	tab.Do(`document.getElementById(%s).focus()`, id)
	pressed := 0
	return best(6, func() time.Duration {
		tab.Do(`window.took = new Promise(resolve => {
			let start;
			addEventListener("keydown", () => start = performance.now(), {once: true, capture: true});
			new MutationObserver(() => resolve(performance.now() - start)).observe(document.querySelector(%s), {childList: true, subtree: true});
		}); undefined`, effect)
		tab.Keys(keys[pressed%len(keys)])
		pressed++
		return milliseconds(drive.Eval[float64](tab, "took"))
	})[0]
}
