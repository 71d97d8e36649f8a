package e2e

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/fetch"
	"bayeslab/web"
)

// prefersChinese is a script that sets the browser's languages.
const prefersChinese = `Object.defineProperty(navigator, "languages", {value: ["fr", "zh-TW", "en"]})`

// visitInChinese is visit for the Chinese edition.
func visitInChinese(t *testing.T, view string) (tab *drive.Tab, url string) {
	handler, _ := holding(extras)
	tab, url = watchedTab(t, handler)
	tab.Open(url + "zh.html#" + view)
	return tab, url
}

// goTo follows a step that loads another page, during which the tab cannot be asked anything.
func goTo(tab *drive.Tab, tag string, step func()) {
	step()
	tab.WaitAcrossPages(`document.querySelector(%s)`, `html[data-ready][lang="`+tag+`"]`)
}

func TestTheLanguageFollowsTheBrowserAndThenTheSwitch(t *testing.T) {
	handler, _ := holding(extras)
	tab, url := watchedTab(t, handler, prefersChinese,
		`requestAnimationFrame(() => { if (document.documentElement.lang == "en" && document.body?.checkVisibility()) sessionStorage.sawEnglish = 1 })`)
	goTo(tab, "zh-CN", func() { tab.Do(`location = %s`, url+"#digits?model=pixels") })
	same(t, "English was painted first", drive.Eval[bool](tab, `"sawEnglish" in sessionStorage`), false)
	says(t, drive.Eval[string](tab, "document.title"), "数字")
	tab.Click("#digit-teach button:last-child")
	tab.WaitFor("#digit-thanks:not(:empty)")

	goTo(tab, "en", func() { tab.Click("#language") })
	says(t, fragment(tab), "model=pixels")
	tab.Open(url + "#teach")
	same(t, "the remembered language", tab.Attribute("html", "lang"), "en")
	tab.WaitText("#lesson-count", "1 lesson")
}

func TestTheChineseEditionWorksOfflineWithoutTheEnglishText(t *testing.T) {
	var offline atomic.Bool
	var asked sync.Map
	files := builtSite()
	server, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if asked.Store(r.URL.Path, true); offline.Load() {
			panic(http.ErrAbortHandler)
		}
		files.ServeHTTP(w, r)
	}))
	tab := newTab(t)
	tab.Open(url + "zh.html#teach")
	tab.Wait(`navigator.serviceWorker.controller`)
	for path := range asked.Range {
		if path := path.(string); slices.Contains([]string{"/", "/index.html"}, path) || strings.Contains(path, "/en.") {
			t.Errorf("the Chinese edition fetched %s", path)
		}
	}
	offline.Store(true)
	server.CloseClientConnections()
	drive.Call(tab, network.ClearBrowserCache, struct{}{})
	tab.Open(url + "#teach")
	same(t, "the language offline", tab.Attribute("html", "lang"), "zh-CN")
	learnMailbox(tab, "spam", samplePath("scam.txt"))
	tab.WaitFor("#lessons li")
}

// untranslated finds the text and accessible names in sight that hold a catalogue's key or an unfilled
// field, or four English words in a row. Mail and code are marked as not to be translated.
const untranslated = `[...document.querySelectorAll("body *")]
	.filter(e => e.checkVisibility() && !e.closest("[translate=no], code, bdi, [lang=en]"))
	.flatMap(e => [...[...e.childNodes].map(n => n.data), e.ariaLabel, e.title, e.placeholder])
	.filter(text => /\b[a-z]+:[a-z]|\{\d|([A-Za-z]{2,},? ){3}[A-Za-z]{2,}/.test(text ?? ""))`

func TestEveryViewInChineseIsTranslatedAccessibleAndFits(t *testing.T) {
	tab, _ := visitInChinese(t, "digits")
	tab.Do(string(must(os.ReadFile(must(fetch.Axe())))))
	audit := func(state string) {
		for width, theme := range map[int64]string{320: "light", 1280: "dark"} {
			tab.Theme(theme)
			tab.Resize(width, 800, 1)
			for _, check := range []string{untranslated, violations, overflowing} {
				for _, problem := range drive.Eval[[]string](tab, check) {
					t.Errorf("%s, %d px: %s", state, width, problem)
				}
			}
		}
	}
	for _, view := range web.Views {
		show(tab, string(view))
		tab.WaitFor("#" + string(view) + " h1")
		audit(string(view))
	}
	show(tab, "teach")
	learnMailbox(tab, "gmail", writeTree(t, map[string]string{"spam/1": numberedBox(fromLine, 1, 30, ""), "2.eml": numbered(0, "")}))
	tab.Click("#lessons button")
	tab.WaitFor("[data-undone]")
	tab.Click("#share")
	audit("a lesson that is undone, and the Share panel")
}
