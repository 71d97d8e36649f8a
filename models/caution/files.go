package caution

import (
	"path"
	"slices"
	"strings"

	"bayeslab/models/email"
	"bayeslab/models/say"
)

var riskyFiles = []struct {
	endings []string
	fact    say.Key
}{
	{strings.Fields(".exe .scr .com .pif .bat .cmd .msi .msix .js .jse .vbs .vbe .wsf .hta .ps1 .jar .lnk .url .reg .cpl .chm .apk .xll .one"),
		"caution:program"},
	{strings.Fields(".docm .dotm .xlsm .xlam .xlsb .pptm"), "caution:macros"},
	{strings.Fields(".iso .img .vhd .vhdx .ace .cab"), "caution:disk-image"},
	{strings.Fields(".html .htm .shtml .xhtml .svg"), "caution:web-page"},
}

var (
	programEndings  = strings.Fields(".exe .scr .msi .apk .vbs .hta .bat .lnk")
	documentEndings = strings.Fields(".pdf .doc .docx .xls .xlsx .jpg .png")
	archiveEndings  = strings.Fields(".zip .rar .7z")
)

// checkFiles warns of a risky file that is attached, or that a link in a letter downloads.
func (a *Assessment) checkFiles(msg *email.Message, said cue) {
	if said&bulk == 0 {
		for _, link := range msg.Links {
			if file, _, _ := strings.Cut(link.URL, "?"); slices.Contains(programEndings, strings.ToLower(path.Ext(file))) {
				a.warn(RiskyFile, "caution:download", path.Base(file))
			}
		}
	}
	for _, name := range msg.Attachments {
		lower := strings.ToLower(strings.TrimRight(name, ". ")) // Windows ignores these at the end
		ending := path.Ext(lower)
		for _, risky := range riskyFiles {
			if slices.Contains(risky.endings, ending) {
				a.warn(RiskyFile, risky.fact, name)
			}
		}
		if slices.Contains(archiveEndings, ending) && slices.Contains(documentEndings, path.Ext(strings.TrimSuffix(lower, ending))) {
			a.warn(RiskyFile, "caution:false-document", name)
		}
	}
}
