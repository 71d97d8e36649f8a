// Starts wasm/digitreader. See jobs.js.
runGo("{{asset "digitreader.wasm"}}", self.name).catch(reportError);
