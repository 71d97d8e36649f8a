package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/site"
)

// timeLab does something in the page, and gives the milliseconds until a selector matches after a change.
const timeLab = `new Promise((resolve) => {
	const start = performance.now();
	const observer = new MutationObserver(() => {
		if (!document.querySelector(%[2]q)) return;
		observer.disconnect();
		resolve(performance.now() - start);
	});
	observer.observe(document.getElementById("lab"), {subtree: true, childList: true, attributes: true});
	%[1]s;
})`

const (
	labResult = `#lab-result[data-total="10000"]`
	// labAtRest holds once the learning curve is whole and the stage has caught up.
	labAtRest = `document.querySelectorAll("#lab-curve circle").length === 14 && document.getElementById("lab-caption").textContent.includes("60,000")`
)

func press(selector string) string {
	return fmt.Sprintf("document.querySelector(%q).click()", selector)
}

func slide(selector string, stop int) string {
	return fmt.Sprintf(`const slider = document.querySelector(%q); slider.value = %d; slider.dispatchEvent(new Event("input"))`, selector, stop)
}

// inLab times an action up to its result on all 10,000 test digits.
func inLab(tab *drive.Tab, action string) work {
	return func() time.Duration {
		defer tab.Wait(labAtRest)
		return milliseconds(drive.Eval[float64](tab, fmt.Sprintf(timeLab, action, labResult)))
	}
}

func (b *bench) lab() {
	b.firstPictures()

	tab := drive.Launch(b)
	tab.Open(b.serveSite() + "#lab")
	tab.WaitFor("[data-lab-ready]")
	tab.Wait("navigator.serviceWorker.controller")
	note("the first Train, with its download from this machine", "%s", brief(inLab(tab, press("#lab-train"))()))
	tab.WaitFor("[data-lab-painted]")
	tab.Do(`window.held = [0]; new PerformanceObserver((tasks) => held.push(...tasks.getEntries().map((task) => task.duration))).observe({type: "longtask"})`)

	peer, peerCorrect := b.scikitLearn(b.write("train.csv", csv(mnist("train"))), b.write("test.csv", csv(mnist("t10k"))))
	b.race("Train again, from the press to the result", 5, inLab(tab, press("#lab-train")), "scikit-learn", peer, 8)
	note("correct", "%s, scikit-learn %d", tab.Attribute("#lab-result", "data-correct"), *peerCorrect)

	changes := func() time.Duration {
		var times []time.Duration
		for _, action := range []string{
			slide("#lab-smoothing", 0), press(`#lab-levels [value="4"]`), slide("#lab-smoothing", 5),
			press(`#lab-prior [value="equal"]`), press(`#lab-levels [value="8"]`), press(`#lab-prior [value="counted"]`),
		} {
			times = append(times, inLab(tab, action)())
		}
		return slices.Max(times)
	}
	b.within("a change of smoothing, levels or prior, worst of 6", changes(), 200*time.Millisecond)
	note("counting edges, with every stage shown", "%s", brief(inLab(tab, press(`#lab-measure [value="edges"]`))()))
	b.within("the same changes with edges", changes(), 200*time.Millisecond)

	// The browser reports only tasks of more than 50 ms.
	held := drive.Eval[[]float64](tab, "held")
	b.judge("tasks that held the page for over 50 ms", fmt.Sprintf("%d, the longest %s", len(held)-1, milliseconds(slices.Max(held))), "none", len(held) == 1)
}

// firstPictures presses Train as soon as a first visit is ready. The server keeps
// the pace, since the browser's own throttling passes over workers.
func (b *bench) firstPictures() {
	files := must(site.Handler("dist"))
	var dataRequests atomic.Int64
	line := &slowLine{bitsPerSecond: 9e6, latency: 60 * time.Millisecond}
	server := httptest.NewServer(line.carry(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/assets/data.") {
			dataRequests.Add(1)
		}
		files.ServeHTTP(w, r)
	})))
	b.Cleanup(server.Close)
	defer server.CloseClientConnections()

	tab := drive.Launch(b)
	tab.Open(server.URL + "/#lab")
	took := drive.Eval[float64](tab, fmt.Sprintf(timeLab, press("#lab-train"), "#lab-sheet path"))
	b.within("first class pictures at 9 Mbit/s and 60 ms", milliseconds(took), 2*time.Second)
	tab.WaitFor(labResult)
	note("its result, since the visit began", "%s", brief(milliseconds(drive.Eval[float64](tab, "performance.now()"))))
	tab.Visit("about:blank")

	tab = drive.Launch(b)
	dataRequests.Store(0)
	tab.Open(server.URL + "/")
	tab.Wait("navigator.serviceWorker.controller")
	b.judge("lab data fetched by a visit that never opens it", fmt.Sprint(dataRequests.Load(), " files"), "none", dataRequests.Load() == 0)
	tab.Visit("about:blank")
}
