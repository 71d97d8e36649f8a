// Runs a Go program, with its catalogue of text if it shows any. It fails when the program ends: none of them should.
async function runGo(programURL, catalogueURL) {
  "use strict";
  const get = async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  };
  // Not every static server knows WebAssembly's media type.
  const typed = (response) => new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const [{ instance }, catalogue] = await Promise.all([
    get(programURL).then((response) => WebAssembly.instantiateStreaming(typed(response), go.importObject)),
    catalogueURL && get(catalogueURL).then((response) => response.text()),
  ]);
  self.catalogue = catalogue;
  await go.run(instance);
  throw new Error("exit");
}
