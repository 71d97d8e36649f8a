// Starts wasm/worker, whose name is the address of the page's catalogue. The page hears of a failure as the worker's error event.
runGo("{{asset "worker.wasm"}}", self.name).catch(reportError);
