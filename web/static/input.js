// Holds what the visitor does while the program loads, and plays it back when the program calls releaseInput.
(() => {
  "use strict";
  const listen = (types, listener, signal) => types.forEach((type) => addEventListener(type, listener, { capture: true, signal }));

  // Left to itself, the browser would show a dropped file, and so load the pictures in a message.
  // A drop's files and folders can be had only during the event, so they are kept on it.
  listen(["dragover", "drop"], (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dropped = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    }).filter(Boolean);
  });

  // So can the clipboard's contents.
  function copyOf(clipboard) {
    const copy = new DataTransfer();
    for (const type of ["text/plain", "text/html"]) copy.setData(type, clipboard.getData(type));
    for (const file of clipboard.files) copy.items.add(file);
    return copy;
  }

  const viewInSight = () => document.documentElement.dataset.view;
  let playing = false;
  // The lab is a program of its own, which may start later.
  const isForLab = (event) => viewInSight() === "lab" && (event.type === "drop" || event.target.closest?.("#lab"));
  window.releaseInput = hold((event) => !isForLab(event));
  window.releaseLabInput = hold(isForLab);

  // hold keeps back the events that isOwn picks, until the function that it returns is called.
  function hold(isOwn) {
    const held = [], loading = new AbortController();
    listen(["click", "input", "change", "paste", "drop", "pointerdown", "pointermove", "pointerup", "pointercancel"], (event) => {
      if (playing || !isOwn(event)) return;
      // The browser itself answers links and file choosers, and must not do so twice.
      if (event.type === "click" ? !event.target.closest("button") : event.type === "pointermove" && !event.buttons) return;
      event.stopPropagation();
      // The first render may replace what lies inside a control.
      const target = event.target.closest?.("button, input, [id]") ?? document.body;
      held.push({
        event, target, view: viewInSight(), box: target.getBoundingClientRect(),
        value: event.type === "input" && target.type !== "file" ? target.value : undefined,
        clipboardData: event.clipboardData && copyOf(event.clipboardData),
      });
    }, loading.signal);

    function show(view) {
      if (view === viewInSight()) return;
      location.replace("#" + view);
      dispatchEvent(new HashChangeEvent("hashchange"));
    }

    // A view that waits for a model is not built yet.
    async function built() {
      while ("waiting" in document.documentElement.dataset) await new Promise((resolve) => setTimeout(resolve, 20));
    }

    return async () => {
      const lastView = viewInSight();
      for (await built(); held.length; await built()) {
        const { event, target, view, box, value, clipboardData } = held.shift();
        show(view);
        await built();
        if (value !== undefined) target.value = value;
        const copy = new event.constructor(event.type, event instanceof DragEvent ? { bubbles: true } : event);
        // The page may have scrolled since.
        const { x, y } = target.getBoundingClientRect();
        const then = { clientX: event.clientX + x - box.x, clientY: event.clientY + y - box.y, dropped: event.dropped, clipboardData };
        for (const [name, value] of Object.entries(then)) if (value) Object.defineProperty(copy, name, { value });
        playing = true;
        target.dispatchEvent(copy);
        playing = false;
      }
      loading.abort();
      show(lastView);
    };
  }
})();
