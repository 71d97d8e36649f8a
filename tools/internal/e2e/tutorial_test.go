package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bayeslab/tools/internal/drive"
)

func openStep(tab *drive.Tab, name string) {
	tab.Click(fmt.Sprintf(`#contents [href="#learn?step=%s"]`, name))
	tab.WaitFor(fmt.Sprintf("#step[data-step=%s]", name))
}

func press(tab *drive.Tab, id, keys string) {
	tab.Do(`document.getElementById(%s).focus()`, id)
	tab.Keys(keys)
}

func visitTutorial(t *testing.T, link string) (tab *drive.Tab, url string) {
	tab, url = visit(t, "learn"+link)
	tab.WaitFor("#step")
	return tab, url
}

func TestTutorialByKeyboard(t *testing.T) {
	tab, _ := visitTutorial(t, "")
	for _, c := range []struct{ step, slider, keys, before, after string }{
		{"area", "prior", kb.ArrowRight, "= 30%", "= 35%"},
		{"bayes", "prior", strings.Repeat(kb.ArrowLeft, 8), "= 90.9%", "= 9.2%"},
		{"naive", "first", kb.Home, "= 0.9032", "= 0.0230"},
		{"logarithms", "factors", kb.End, "×10⁻²²⁰", "all is lost"},
		{"smoothing", "pretend", kb.Home, "= 0.0357", "rules out"},
		{"echoes", "repeats", kb.ArrowLeft, "98.5%", "94.1%"},
	} {
		openStep(tab, c.step)
		tab.WaitText("#step-picture", c.before)
		press(tab, "step-"+c.slider, c.keys)
		tab.WaitText("#step-picture", c.after)
	}
	openStep(tab, "counting")
	tab.Click("#step-word [value=lunch]")
	tab.WaitText("#step-picture", "= 0%")
	press(tab, "exercise-answer", "0.3"+kb.Enter)
	tab.WaitText("#exercise-feedback", "Not yet")
	press(tab, "exercise-answer", strings.Repeat(kb.Backspace, 3)+"4/5"+kb.Enter)
	tab.WaitText("#exercise-feedback", "Right")
	press(tab, "step-next", kb.Enter)
	tab.Wait(`document.activeElement.textContent.includes("The naive step") && document.activeElement.id == "step-title"`)
	same(t, "the next exercise's answer", drive.Eval[string](tab, `document.getElementById("exercise-answer").value`), "")

	openStep(tab, "results")
	tab.Click("#result-model [value=pixels]")
	tab.Wait(`[...document.querySelectorAll("#confusion .right")].reduce((sum, cell) => sum + +cell.textContent, 0) == 8475`)
}

func TestAStepHasALinkAndStandsAlone(t *testing.T) {
	tab, url := visitTutorial(t, "?step=smoothing&pretend=0")
	tab.WaitText("#step-picture", "rules out")
	press(tab, "step-pretend", kb.End)
	tab.Wait(`location.hash == "#learn?pretend=100&step=smoothing"`)
	openStep(tab, "ladder")
	tab.WaitText("#step-picture", "84.75%")
	tab.Do("history.back()")
	tab.WaitText("#step-picture", "0 + 100")

	tab.Visit(url + "#learn?step=nowhere")
	tab.WaitText("#link-problem", "nowhere")
	tab.WaitFor("#step[data-step=area]")

	tab.Visit(url + "#learn?step=bayes&embed=1")
	tab.WaitFor("#step[data-step=bayes]")
	same(t, "links in sight", drive.Eval[int](tab, `[...document.querySelectorAll("#learn a")].filter(a => a.checkVisibility()).length`), 0)
}

func TestEveryStepIsAccessibleAndFits(t *testing.T) {
	tab, _ := visitTutorial(t, "")
	audit := auditor(t, tab)
	for _, link := range drive.Eval[[]string](tab, `[...document.querySelectorAll("#contents a")].map(a => a.hash)`) {
		name := strings.TrimPrefix(link, "#learn?step=")
		openStep(tab, name)
		audit(name)
	}
}
