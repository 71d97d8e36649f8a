package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramWithoutLineNumbersRunsAndNamesItsFunctions(t *testing.T) {
	t.Chdir("../../..")
	wasm, err := Compile("./tools/internal/toolchain/testdata/crash")
	if err != nil {
		t.Fatal(err)
	}
	goroot, err := goCommand("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(t.TempDir(), "crash.wasm")
	if err := os.WriteFile(program, wasm, 0o600); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), program)
	node.Env = []string{} // Go's script has little room for it
	out, err := node.CombinedOutput()
	for _, want := range []string{"500500 on purpose\n", "main.giveUp()\n\t?:0"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("%q is not in the output (%v):\n%s", want, err, out)
		}
	}
}
