// Starts the Go program that this script's tag names, in the page or in the pad's frame.
// The site builder puts Go's runtime and Vugu's helper in front of this file.
(async () => {
  "use strict";
  const { wasm } = document.currentScript.dataset;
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

  // Vugu evals its helper, which the CSP forbids and which has already run.
  window.eval = () => {};

  try {
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Not every static server knows WebAssembly's media type.
    const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(typed, go.importObject);
    await go.run(instance);
    throw new Error("the program stopped");
  } catch (error) {
    if (isPad) {
      parent.postMessage("pad failed", location.origin);
      return;
    }
    delete document.documentElement.dataset.ready;
    const status = document.getElementById("status");
    status.className = "failed";
    status.textContent = `Bayeslab could not load: ${error.message}. Reload the page to try again.`;
  }
})();
