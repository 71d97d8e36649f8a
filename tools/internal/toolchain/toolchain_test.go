package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runInNode compiles a program in testdata, and returns all that it prints.
func runInNode(t *testing.T, name string) string {
	t.Chdir("../../..")
	wasm, err := Compile("./tools/internal/toolchain/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	goroot, err := goCommand("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(t.TempDir(), name+".wasm")
	if err := os.WriteFile(program, wasm, 0o600); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), program)
	node.Env = []string{} // Go's script has little room for it
	out, err := node.CombinedOutput()
	t.Logf("it ended with %v", err)
	return string(out)
}

func TestAProgramWithoutLineNumbersRunsAndNamesItsFunctions(t *testing.T) {
	out := runInNode(t, "crash")
	for _, want := range []string{"500500 on purpose\n", "main.giveUp()\n\t?:0"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in the output:\n%s", want, out)
		}
	}
}

func TestAProgramWithShortJumpsComputesTheSame(t *testing.T) {
	want, err := exec.Command("go", "run", "./testdata/busy").Output()
	if got := runInNode(t, "busy"); err != nil || got != string(want) {
		t.Errorf("got %q, want %q (%v)", got, want, err)
	}
}
