// Starts the Go program that this script's tag names, in the page or in the pad's frame.
// The site builder puts Go's runtime, Vugu's helper, start.js and input.js in front of this file.
(async () => {
  "use strict";
  const { wasm, text } = document.currentScript.dataset;
  if (document.documentElement.hidden) return; // on the way to another language
  const isPad = window.frameElement?.id === "pad-frame";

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

  // Vugu evals its helper, which the CSP forbids and which has already run. Any other caller gets the real eval.
  if (!isPad) {
    const realEval = window.eval;
    window.eval = (source) => {
      if (!String(source).includes("window.vuguRender=")) return realEval(source);
      window.eval = realEval;
    };
  }

  try {
    await runGo(wasm, text);
  } catch (error) {
    if (isPad) {
      parent.postMessage("pad failed", location.origin);
      return;
    }
    delete document.documentElement.dataset.ready;
    const status = document.getElementById("status");
    status.className = "failed";
    status.textContent = status.dataset.failed.replace("{1}", error.message);
  }
})();
