package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"bayeslab/models/ink"
	"bayeslab/web/digits"
)

// firefox speaks Marionette, Firefox's own remote protocol: JSON, each message preceded by its length and a colon.
type firefox struct {
	t      *testing.T
	conn   net.Conn
	reader *bufio.Reader
}

type object = map[string]any

func startFirefox(t *testing.T) *firefox {
	program, err := exec.LookPath(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"))
	if err != nil {
		program = "firefox"
	}
	profile := filepath.Dir(writeFile(t, "user.js", `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);`))
	process := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+t.TempDir())
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer time.AfterFunc(20*time.Second, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait() // how it ends is not under test
	})
	f := &firefox{t: t}
	f.until("Firefox to listen", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+string(port))
		}
		return f.conn != nil
	})
	f.reader = bufio.NewReader(f.conn)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", object{})
	t.Cleanup(func() { f.call("Marionette:Quit", object{}) })
	return f
}

func (f *firefox) until(what string, done func() bool) {
	f.t.Helper()
	for start := time.Now(); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > 2*time.Minute {
			f.t.Fatal("gave up waiting for " + what)
		}
	}
}

func (f *firefox) receive() []byte {
	var size int
	must(fmt.Fscanf(f.reader, "%d:", &size))
	message := make([]byte, size)
	must(io.ReadFull(f.reader, message))
	return message
}

// call returns the value of a command's result.
func (f *firefox) call(command string, params object) json.RawMessage {
	f.t.Helper()
	request := must(json.Marshal([]any{0, 1, command, params}))
	must(fmt.Fprintf(f.conn, "%d:%s", len(request), request))
	reply := decode[[4]json.RawMessage](f.receive())
	if string(reply[2]) != "null" {
		f.t.Fatalf("%s: %s", command, reply[2])
	}
	return decode[struct{ Value json.RawMessage }](reply[3]).Value
}

func (f *firefox) eval(expression string) json.RawMessage {
	f.t.Helper()
	return f.call("WebDriver:ExecuteScript", object{"script": "return " + expression})
}

func (f *firefox) waitFor(selector string) {
	f.t.Helper()
	f.until(selector, func() bool { return decode[bool](f.eval(fmt.Sprintf("!!document.querySelector(%q)", selector))) })
}

// sendKeys types into an element, or gives a file input its file.
func (f *firefox) sendKeys(selector, text string) {
	f.t.Helper()
	for _, id := range decode[map[string]string](f.call("WebDriver:FindElement", object{"using": "css selector", "value": selector})) {
		f.call("WebDriver:ElementSendKeys", object{"id": id, "text": text})
	}
}

func (f *firefox) draw(drawing ink.Drawing) {
	f.t.Helper()
	pad := decode[struct{ X, Y, Width float64 }](f.eval(`document.getElementById("pad").getBoundingClientRect().toJSON()`))
	var steps []object
	for _, stroke := range drawing {
		for i, p := range stroke {
			steps = append(steps, object{"type": "pointerMove", "x": int(pad.X + p.X*pad.Width/digits.PadSide), "y": int(pad.Y + p.Y*pad.Width/digits.PadSide)})
			if i == 0 {
				steps = append(steps, object{"type": "pointerDown", "button": 0})
			}
		}
		steps = append(steps, object{"type": "pointerUp", "button": 0})
	}
	f.call("WebDriver:PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": steps}}})
}

func TestFirefox(t *testing.T) {
	t.Parallel()
	_, url := host(t, builtSite())
	f := startFirefox(t)
	f.call("WebDriver:Navigate", object{"url": url})
	f.waitFor("html[data-ready]")
	f.draw(sampleDrawing(seven))
	f.waitFor(`#digit-verdict[data-digit="7"]`)
	f.sendKeys("#picture-file", writeFile(t, "four.jpg", phonePhoto(four)))
	f.waitFor(`#digit-verdict[data-digit="4"]`)
	f.sendKeys("#picture-file", writeFile(t, "three.png", plainPNG(300, three, transparent, black)))
	f.waitFor(`#digit-verdict[data-digit="3"]`)

	f.call("WebDriver:Navigate", object{"url": url + "#mail"})
	f.sendKeys("#mail-input", sampleText("receipt.txt"))
	f.waitFor("#mail-verdict[data-verdict=ham]")
	same(t, "the first clue", decode[string](f.eval(`document.querySelector("#clues bdi").textContent`)),
		native("mail", samplePath("receipt.txt"))[0].Clues[0].Token)

	f.eval(`document.getElementById("teach-spam").click()`)
	f.waitFor("#mail-verdict[data-verdict=spam]")
	f.waitFor("#storage-problem:empty")
}
