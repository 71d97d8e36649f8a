package mailbox

import (
	"path"
	"strings"

	"bayeslab/models/folder"
)

// layout holds the paths of the Maildirs among some files.
type layout map[string]bool

// layoutOf knows a Maildir by its mail: a page is not told of empty folders. A
// folder that is merely called "new" does not make one.
func layoutOf(files []folder.File) layout {
	maildirs := layout{}
	for _, file := range files {
		dir, name := path.Split(file.Path)
		above, part := path.Split(strings.TrimSuffix(dir, "/"))
		if part == "cur" || (part == "new" || part == "tmp") && isMaildirName(name) {
			maildirs[above] = true
		}
	}
	return maildirs
}

// isMaildirName reports whether name starts with the time of a delivery, as in 1741000000.M1P2.host.
func isMaildirName(name string) bool {
	seconds, rest, _ := strings.Cut(name, ".")
	return len(seconds) >= 9 && strings.Trim(seconds, "0123456789") == "" && len(rest) > len("emlx")
}

// isClutter reports whether the file at a path is one that a mail program keeps beside the mail.
func (maildirs layout) isClutter(file string) bool {
	dir, name := path.Split(file)
	above, part := path.Split(strings.TrimSuffix(dir, "/"))
	if part == "tmp" && maildirs[above] || maildirs[dir] && path.Ext(name) != ".eml" && !strings.Contains(name, ".mbox") {
		return true // a delivery that is not finished, or the server's own
	}
	switch name = strings.ToLower(name); path.Ext(name) {
	case ".json", ".js", ".ini", ".db", ".sqlite", ".msf", ".wdseml", ".mozeml", ".plist", ".emlxpart":
		return true
	}
	switch name {
	case "msgfilterrules.dat", "popstate.dat", "filterlog.html", "junklog.html", // Thunderbird
		"table_of_contents",    // Apple Mail
		"archive_browser.html", // Google Takeout
		"maildirfolder", "maildirsize", "subscriptions":
		return true
	}
	_, inAppleMailbox, _ := strings.Cut(dir, ".mbox/")
	return strings.HasPrefix(name, "dovecot") && path.Ext(name) != ".eml" && path.Ext(name) != ".mbox" ||
		strings.Contains(dir, "/courierimap") || strings.Contains(dir, "/MailData/") ||
		strings.Contains("/"+inAppleMailbox, "/Attachments/")
}

// isMailboxName tells a mailbox's name from that of a message that was saved with its separator line.
func isMailboxName(file string) bool {
	switch path.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz")) {
	case "", ".mbox", ".mbx":
		return true
	}
	return false
}

// chosenName returns the name of the file or folder that was chosen, as it is shown.
func chosenName(file folder.File) string {
	chosen, _, _ := strings.Cut(file.Path, "/")
	below := len(file.Path) - len(chosen)
	if below >= len(file.Name) {
		return chosen
	}
	return file.Name[:len(file.Name)-below]
}
