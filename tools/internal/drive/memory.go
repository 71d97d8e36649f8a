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
		(top.memories ??= []).push(result.instance.exports.mem);
		return result;
	};
}`

// Memory is what a page holds, in bytes.
type Memory struct {
	WASM   int // of both programs. It never shrinks, so it is also their peak.
	Script int // JavaScript's heap and buffers, and the DOM
}

// Total adds the kinds of memory.
func (m Memory) Total() int { return m.WASM + m.Script }

// Memory collects garbage, and measures what is left.
func (tab *Tab) Memory() Memory {
	tab.t.Helper()
	Call(tab, heapprofiler.CollectGarbage, struct{}{})
	heap := Call(tab, runtime.GetHeapUsage, struct{}{})
	return Memory{
		WASM:   Eval[int](tab, `memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)`),
		Script: int(heap.UsedSize + heap.EmbedderHeapUsedSize + heap.BackingStorageSize),
	}
}
