package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"

	"bayeslab/tools/internal/drive"
	"bayeslab/tools/internal/fetch"
	"bayeslab/tools/internal/toolchain"
)

// Each side is a function that classifies all the digits, and returns its time and its score.
const (
	setUpOurs = `(async () => {
		const load = async name => new Uint8Array(await (await fetch(name)).arrayBuffer());
		[window.levels, window.labels] = [await load("levels"), await load("labels")];
		window.side = run => async () => {
			const answers = new Uint8Array(labels.length), start = performance.now();
			await run(answers);
			return [(performance.now() - start) / labels.length, answers.filter((d, i) => d == labels[i]).length];
		};
		const go = new Go();
		go.run((await WebAssembly.instantiateStreaming(fetch("probe.wasm"), go.importObject)).instance);
		window.ours = side(answers => classify(levels, answers));
	})()`
	// The peer's tensors are made beforehand, so that only its inference is timed.
	setUpPeer = `(async () => {
		await new Promise(onload => document.head.append(Object.assign(document.createElement("script"), {src: "ort/ort.wasm.min.js", onload})));
		ort.env.wasm.numThreads = 1;
		const session = await ort.InferenceSession.create("mnist.onnx", {executionProviders: ["wasm"]});
		const feeds = [...labels].map((_, i) => ({[session.inputNames[0]]:
			new ort.Tensor(Float32Array.from(levels.subarray(784 * i, 784 * i + 784), level => level / 7), [1, 1, 28, 28])}));
		window.peer = side(async answers => {
			for (const [i, feed] of feeds.entries()) {
				const scores = (await session.run(feed))[session.outputNames[0]].data;
				answers[i] = scores.indexOf(Math.max(...scores));
			}
		});
	})()`
)

func (b *bench) digitInChromium() {
	var levels, labels []byte
	for _, item := range mnist("t10k") {
		levels, labels = append(levels, item.Grid[:]...), append(labels, byte(item.Label))
	}
	b.write("levels", levels)
	b.write("labels", labels)
	b.write("probe.wasm", must(toolchain.Compile("./tools/internal/bench/probe", toolchain.AppFlags...)))
	b.write("go.js", must(toolchain.RuntimeScript()))
	b.write("index.html", []byte(`<!doctype html><script src="go.js"></script>`))
	server := httptest.NewServer(http.FileServer(http.Dir(b.dir)))
	defer server.Close()

	tab := drive.Launch(b)
	tab.Visit(server.URL)
	tab.Do(setUpOurs)
	correct := map[string]float64{}
	side := func(name string) work {
		return func() time.Duration {
			result := drive.Eval[[2]float64](tab, name+"()")
			correct[name] = result[1]
			return milliseconds(result[0])
		}
	}
	var peer work
	if err := b.placeONNX(); err != nil {
		note("onnxruntime-web is missing", "it needs npm, and git or `make bench ONNX=mnist.onnx` (see docs/figures.md): %v", err)
	} else {
		tab.Do(setUpPeer)
		peer = side("peer")
	}
	b.race("a digit in Chromium", 5, side("ours"), "onnxruntime-web", peer, 4)
	note("correct, of MNIST's 10,000 test digits", "%v", correct)
}

func (b *bench) placeONNX() (err error) {
	model := b.onnx
	if model == "" {
		if model, err = fetch.ONNXModel(); err != nil {
			return err
		}
	}
	b.write("mnist.onnx", must(os.ReadFile(model)))
	script, err := fetch.ONNXRuntime()
	if err != nil {
		return err
	}
	return os.Symlink(filepath.Dir(script), b.path("ort"))
}
