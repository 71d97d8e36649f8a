// Starts wasm/worker. The page hears of a failure as the worker's error event.
runGo("{{asset "worker.wasm"}}").catch(reportError);
