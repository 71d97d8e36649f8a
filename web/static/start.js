// Runs a Go program, and fails when it ends: none of them should.
async function runGo(url) {
  "use strict";
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not every static server knows WebAssembly's media type.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(typed, go.importObject);
  await go.run(instance);
  throw new Error("the program stopped");
}
