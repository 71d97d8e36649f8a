package e2e

import "testing"

func TestTeachingAndLinksInFirefox(t *testing.T) {
	t.Parallel()
	_, url := host(t, builtSite())
	f := startFirefox(t)
	f.call("WebDriver:Navigate", object{"url": url + "zh.html#digits?model=pixels"})
	f.waitFor(`html[data-ready][lang="zh-CN"] #digit-model [value=pixels][aria-pressed=true]`)

	f.call("WebDriver:Navigate", object{"url": url + "#teach"})
	f.waitFor(`html[data-ready][lang="en"]`)
	f.sendKeys("#mailbox-file", writeFile(t, "old.mbox.gz", gzipped([]byte(numberedBox(fromLine, 1, 30, "")))))
	f.waitFor("#mailbox-kind:not([hidden])")
	f.eval(`document.getElementById("mailbox-spam").click()`)
	f.waitFor("#mailbox-report b")
	says(t, decode[string](f.eval(`document.getElementById("mailbox-report").textContent`)), "Learned 30 messages")
	f.call("WebDriver:Refresh", object{})
	f.waitFor("#lessons li")
}
