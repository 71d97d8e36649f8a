// Starts the Go program that this script's tag names, in the page or in the pad's frame.
// The site builder puts Go's runtime, Vugu's helper, start.js and input.js in front of this file.
(() => {
  "use strict";
  const { wasm, lab, text } = document.currentScript.dataset;
  if (document.documentElement.hidden) return; // on the way to another language
  const isPad = window.frameElement?.matches("#pad-frame, #lab-frame");

  // Ebitengine asks for frames without end. Grant one for each scene that arrives, so that an idle page is idle.
  if (isPad) {
    const request = requestAnimationFrame.bind(window);
    let held, wanted;
    const grant = () => {
      if (!held || !wanted) return;
      request(held);
      held = wanted = undefined;
    };
    window.requestAnimationFrame = (frame) => { held = frame; grant(); };
    addEventListener("message", () => { wanted = true; grant(); });
  }

  if (isPad) {
    runGo(wasm).catch(() => parent.postMessage("pad failed", location.origin));
    return;
  }

  // Each Vugu program evals its helper, which the CSP forbids and which has already run. Any other caller gets the real eval.
  const realEval = window.eval;
  let starting = 0;
  async function start(program) {
    starting++;
    window.eval = (source) => {
      if (!String(source).includes("window.vuguRender=")) return realEval(source);
      if (--starting === 0) window.eval = realEval;
    };
    try {
      await runGo(program, text);
    } catch (error) {
      delete document.documentElement.dataset.ready;
      const status = document.getElementById("status");
      status.className = "failed";
      status.textContent = status.dataset.failed.replace("{1}", error.message);
    }
  }
  start(wasm);

  // The lab's program loads when its view is first in sight.
  function startLab() {
    if (document.documentElement.dataset.view !== "lab") return;
    removeEventListener("hashchange", startLab);
    start(lab);
  }
  addEventListener("hashchange", startLab);
  startLab();
})();
