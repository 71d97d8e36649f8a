package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
)

func TestDownloadBudget(t *testing.T) {
	const budget = 1_850_000
	tab, url := visitWithPad(t, `new MutationObserver(() => window.readyAt ??= performance.now()).observe(document, {subtree: true, attributeFilter: ["data-ready"]})`)
	early := drive.Eval[[]string](tab, `performance.getEntriesByType("resource").filter(r => r.responseEnd <= readyAt).map(r => r.name)`)
	if !slices.ContainsFunc(early, func(name string) bool { return strings.Contains(name, "/app.") }) {
		t.Fatalf("the app is not among %q", early)
	}
	total := 0
	for _, name := range append(early, url+"index.html") {
		total += len(gzipped(must(os.ReadFile(filepath.Join(siteDir, strings.TrimPrefix(name, url))))))
	}
	if t.Logf("%d bytes, gzipped, come before the first verdict", total); total > budget {
		t.Errorf("the budget is %d", budget)
	}
}

func TestBackAndForward(t *testing.T) {
	tab, _ := visit(t, "digits")
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	show(tab, "mail")
	tab.Paste(sampleText("receipt.txt"), "")
	show(tab, "learn")
	for _, step := range []struct{ move, view, shows string }{
		{"back", "mail", "#mail-verdict[data-verdict=ham]"},
		{"back", "digits", `#digit-verdict[data-digit="7"]`},
		{"forward", "mail", "#mail-verdict[data-verdict=ham]"},
	} {
		tab.Do("history." + step.move + "()")
		tab.WaitFor(fmt.Sprintf(`[href="#%s"][aria-current=page]`, step.view))
		tab.Wait(`document.querySelector(%s)?.checkVisibility()`, step.shows)
		says(t, strings.ToLower(drive.Eval[string](tab, "document.title")), step.view)
		same(t, "views in sight", drive.Eval[int](tab, `[...document.querySelectorAll(".view")].filter(v => v.checkVisibility()).length`), 1)
	}
}

func TestFailedLoadSaysSo(t *testing.T) {
	for name, fail := range map[string]http.HandlerFunc{
		"missing": http.NotFound,
		"garbled": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>a proxy's page</html>") },
	} {
		files := builtSite()
		_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".wasm") {
				fail(w, r)
			} else {
				files.ServeHTTP(w, r)
			}
		}))
		tab := newTab(t)
		tab.Visit(url)
		tab.WaitFor("#status.failed")
		same(t, name, strings.Contains(tab.Text("#status"), "could not load"), true)
	}
}

// bothJobs draws a digit and pastes a scam.
func bothJobs(t *testing.T, tab *drive.Tab) {
	t.Helper()
	tab.Draw(drive.Mouse, sampleDrawing(seven))
	same(t, "the digit", shownDigit(tab), "7")
	show(tab, "mail")
	tab.Paste(sampleText("chinese.txt"), "")
	same(t, "the verdict", shownVerdict(tab), "spam")
}

func TestOnAPlainServerWithItsOwnPolicy(t *testing.T) {
	_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		http.FileServer(http.Dir(siteDir)).ServeHTTP(w, r)
	}))
	tab := newTab(t)
	tab.Open(url + "index.html")
	tab.WaitFor("[data-pad=painted]")
	bothJobs(t, tab)
	same(t, "the console", fmt.Sprint(tab.Faults()), "[]")
}

// redeployed builds a copy of the project after edit has changed it, and serves its archive.
func redeployed(t *testing.T, edit func(project string)) http.Handler {
	project := t.TempDir()
	must(command(projectRoot, "cp", "-R", "go.mod", "go.sum", "Makefile", "index.html", "README.md", "docs", "models", "tools", "wasm", "web", project))
	edit(project)
	must(command(project, "make", "dist"))
	public := t.TempDir()
	must(command(project, "tar", "-xzf", "bayeslab-site.tar.gz", "-C", public))
	return site.Files(public)
}

// This follows docs/hosting.md, with models that are wrong on purpose so that they cannot be mistaken for the stock ones.
func trainOwnModels(t *testing.T, project string) {
	data := t.TempDir()
	digits := strings.ReplaceAll(sampleText("digits.jsonl"), `"label":3`, `"label":7`)
	digits = strings.Replace(digits, `bar","label":7`, `bar","label":3`, 1)
	digits = strings.Join(slices.DeleteFunc(strings.Split(digits, "\n"), func(line string) bool { return !strings.Contains(line, "label") }), "\n")
	must(command(project, toolsProgram, "train", "digit", "-o", "models/digit/strokes.blob", writeFile(t, "mine.jsonl", digits)))
	for label, paths := range map[string][]string{"ham": realMail("spam-1", 150), "spam": realMail("easy-ham-1", 150)} {
		if err := os.CopyFS(filepath.Join(data, label), os.DirFS(filepath.Dir(writeFile(t, "mail.mbox", mbox(paths))))); err != nil {
			t.Fatal(err)
		}
	}
	must(command(project, toolsProgram, "train", "mail", "-o", "models/spam/modern.blob", data))
}

func TestOfflineAndANewDeploymentWithOwnModels(t *testing.T) {
	t.Parallel()
	var deployed atomic.Pointer[http.Handler]
	deployed.Store(new(builtSite()))
	server, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler := deployed.Load(); handler != nil {
			(*handler).ServeHTTP(w, r)
		} else {
			panic(http.ErrAbortHandler)
		}
	}))
	tab := drive.Launch(t)
	openOffline := func() {
		deployed.Store(nil)
		server.CloseClientConnections()
		drive.Call(tab, network.ClearBrowserCache, struct{}{})
		tab.Open(url)
		tab.WaitFor("[data-pad=painted]")
	}

	tab.Open(url)
	tab.Wait(`navigator.serviceWorker.controller`)
	if problems := drive.Call(tab, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors; len(problems) > 0 {
		t.Errorf("the site cannot be installed: %v", problems[0].ErrorID)
	}
	firstCache := drive.Eval[string](tab, `caches.keys().then(String)`)
	openOffline()
	bothJobs(t, tab)

	deployed.Store(new(redeployed(t, func(project string) { trainOwnModels(t, project) })))
	tab.Open(url)
	same(t, "the new deployment's reading of the sample 3", shownDigit(tab), "7")
	tab.Wait(`!(await caches.keys()).includes(%s)`, firstCache)
	openOffline()
	same(t, "the same, offline", shownDigit(tab), "7")
	show(tab, "mail")
	tab.Paste(string(must(os.ReadFile(realMail("easy-ham-1", 1)[0]))), "")
	same(t, "the new deployment's verdict on ham", shownVerdict(tab), "spam")
}

func TestTheOfflineCopyIsRebuiltAndFollowsAMove(t *testing.T) {
	var moved atomic.Bool
	files := builtSite()
	_, newHome := host(t, files)
	_, url := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if moved.Load() {
			http.Redirect(w, r, newHome+strings.TrimPrefix(r.URL.Path, "/"), http.StatusMovedPermanently)
		} else {
			files.ServeHTTP(w, r)
		}
	}))
	tab := newTab(t)
	tab.Open(url + "#teach")
	tab.Wait(`navigator.serviceWorker.controller`)
	const cached = `await caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)`
	whole := drive.Eval[int](tab, "(async () => "+cached+")()")

	tab.Do(`caches.keys().then(([name]) => caches.delete(name))`)
	tab.Open(url + "#teach")
	tab.Wait(cached+` >= %s`, whole)

	moved.Store(true)
	tab.Open(url + "#teach")
	same(t, "the address after the move", drive.Eval[string](tab, `location.href`), newHome+"#teach")
}

// replay draws and pastes as a busy visitor would in some minutes: each, 10 digits and 2 messages.
const replay = `(async (minutes, strokes, text) => {
	const pad = document.getElementById("pad"), box = document.getElementById("mail-input");
	const go = async view => { location.hash = view; await new Promise(done => setTimeout(done, 20)) };
	for (let minute = 0; minute < minutes; minute++) {
		await go("digits");
		const {x, y, width} = pad.getBoundingClientRect();
		const send = (type, p, lean) => pad.dispatchEvent(new PointerEvent(type,
			{pointerId: 1, bubbles: true, clientX: x + (p.X + lean * p.Y) * width / 700, clientY: y + p.Y * width / 560}));
		for (let n = 0; n < 10; n++) {
			document.getElementById("clear").click();
			const lean = Math.random() / 5;
			for (const stroke of strokes) {
				stroke.forEach((p, i) => send(i ? "pointermove" : "pointerdown", p, lean));
				send("pointerup", stroke.at(-1), lean);
			}
			await new Promise(done => setTimeout(done));
		}
		await go("mail");
		for (let n = 0; n < 2; n++) {
			box.value = (text + Math.random()).repeat(20);
			box.dispatchEvent(new Event("input"));
		}
	}
})(%s, %s, %s)`

func TestAnHourOfUseDoesNotGrowMemory(t *testing.T) {
	t.Parallel()
	_, url := host(t, builtSite())
	tab := drive.Launch(t) // a visit this long repays optimised code, which the shared browser does without
	tab.Inject(drive.WatchMemory)
	tab.Open(url)
	tab.WaitFor("[data-pad=painted]")
	after := func(minutes int) drive.Memory {
		for range minutes {
			tab.Do(replay, 1, sampleDrawing(four), sampleText("scam.txt"))
		}
		return tab.Memory()
	}
	warm, late := after(15), after(60)
	same(t, "the console", fmt.Sprint(tab.Faults()), "[]")
	same(t, "the replay's last drawing", shownDigit(tab), "4")
	if t.Logf("after 15 minutes %+v, and an hour later %+v", warm, late); late.Total() > warm.Total()*11/10 {
		t.Error("memory grew by more than a tenth")
	}
}
