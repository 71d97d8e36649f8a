// Starts wasm/lab as its own worker, so that one download serves both. See jobs.js.
self.dataFolder = "{{.Data}}";
runGo("{{asset "lab.wasm"}}", self.name).catch(reportError);
