package e2e

import "testing"

// The page takes Unicode's normal forms from the browser, and the command from a library.
func TestUnusualLettersGiveTheNativeAnswer(t *testing.T) {
	tab, _ := visit(t, "mail")
	const text = "Your ｆｒｅｅ ⓒⓐⓢⓗ 𝐩𝐫𝐢𝐳𝐞 is waiting at the oﬃce… café, crédit, wînnér ① ½ 안녕하세요 мой. Click hére to claim your mónéy."
	tab.Paste(text, "")
	for _, model := range []string{"modern", "graham"} {
		tab.Click("#mail-model [value=" + model + "]")
		sameMail(t, model, tab, native("mail", "-model", model, writeFile(t, "pasted.txt", text))[0])
	}
}
