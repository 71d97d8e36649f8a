package fetch

import (
	"io"
	"path/filepath"
)

// What the browser tests and the benchmark need. None of it reaches the site.

var axe = dataSet{
	"axe-core",
	npmPackage("axe-core@4.14.1"),
	[]string{"axe.min.js"},
	"6649e34c770b7899972d764bb38d407f9144c5713e2c091ce161e852e0de36ad",
}

var onnxRuntime = dataSet{
	"onnxruntime-web",
	npmPackage("onnxruntime-web@1.31.1"),
	[]string{"dist/ort.wasm.min.js", "dist/ort-wasm-simd-threaded.mjs", "dist/ort-wasm-simd-threaded.wasm"},
	"ee03301a8379eb339edaaaa40cacd4b42437c60c12802d3771f8f5a78750d63d",
}

var onnxDemo = dataSet{
	"onnxruntime-web-demo",
	gitCommit{"https://github.com/microsoft/onnxruntime-web-demo", "35239ea55876779fae9829654ce60fb352b252d7"},
	[]string{"public/mnist.onnx"},
	"6296a66db470b5f7b884ed383ba60ee1a7c3f2c892ee20665df21a76b1f0236b",
}

// Axe returns the script of axe-core, the accessibility checker.
func Axe() (file string, err error) { return axe.firstFile() }

// ONNXRuntime returns onnxruntime-web's script, which has its WebAssembly beside it.
func ONNXRuntime() (file string, err error) { return onnxRuntime.firstFile() }

// ONNXModel returns the digit network of ONNX Runtime Web's demo.
func ONNXModel() (file string, err error) { return onnxDemo.firstFile() }

func (s dataSet) firstFile() (string, error) {
	dir, err := s.find("", io.Discard)
	return filepath.Join(dir, s.patterns[0]), err
}
