package drive

import (
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
)

// WatchMemory is a script for Inject, which Memory needs.
const WatchMemory = `{
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => {
		const result = await instantiate(...args);
		((self.top ?? self).memories ??= []).push(result.instance.exports.mem);
		return result;
	};
	new BroadcastChannel("memory").onmessage = event => self.workerMemory = Math.max(self.workerMemory ?? 0, event.data);
}`

// WatchWorkerMemory goes in front of the worker's script, where Inject cannot reach. With it, Memory counts the worker too.
const WatchWorkerMemory = WatchMemory + `{
	const channel = new BroadcastChannel("memory"), post = postMessage;
	self.postMessage = (...args) => (channel.postMessage(memories[0].buffer.byteLength), post(...args));
}
`

// Memory is what a page holds, in bytes.
type Memory struct {
	WASM   int // of all the programs. It never shrinks, so it is also their peak.
	Script int // JavaScript's heap and buffers, and the DOM
}

// Total adds the kinds of memory.
func (m Memory) Total() int { return m.WASM + m.Script }

// Memory collects garbage, and measures what is left.
func (tab *Tab) Memory() Memory {
	tab.t.Helper()
	Call(tab, heapprofiler.CollectGarbage, struct{}{})
	return tab.MemoryInUse()
}

// MemoryInUse is Memory with the garbage, and does not hold up the page.
func (tab *Tab) MemoryInUse() Memory {
	tab.t.Helper()
	heap := Call(tab, runtime.GetHeapUsage, struct{}{})
	return Memory{
		WASM:   Eval[int](tab, `memories.reduce((sum, memory) => sum + memory.buffer.byteLength, self.workerMemory ?? 0)`),
		Script: int(heap.UsedSize + heap.EmbedderHeapUsedSize + heap.BackingStorageSize),
	}
}
