// Package folder decides which files of a folder count. The page and the command
// each list files in their own way, and leave that decision to it.
package folder

import (
	"io"
	"slices"
	"strings"
)

// File is a file that a person chose, on its own or within a folder.
type File struct {
	Name string // as it is shown to them
	// Path leads to the file from what was chosen, whose own name it starts with,
	// and has slashes on every system: "Inbox", or "mail/spam/1.eml".
	Path string
	// Above is the name of the folder that holds what was chosen, if it is known.
	Above string
	Open  func() (io.ReadCloser, error)
}

// IsChosen reports whether the file itself was chosen, and not a folder that holds it.
func (f File) IsChosen() bool { return !strings.Contains(f.Path, "/") }

// Contents returns the files that count.
func Contents(files []File) []File {
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !Counts(f.Path) })
}

// Counts reports whether the file at a [File.Path] is one that a person put there.
// Hidden files and those that systems leave behind are not, unless they were chosen.
func Counts(path string) bool {
	names := strings.Split(path, "/")[1:]
	for i, name := range names {
		// A Maildir's subfolders are hidden ones, such as .Junk/cur.
		isSubfolder := i == len(names)-3 && (names[i+1] == "cur" || names[i+1] == "new")
		if strings.HasPrefix(name, ".") && !isSubfolder {
			return false
		}
		switch strings.ToLower(name) {
		case "thumbs.db", "desktop.ini", "__macosx", "@eadir", "icon\r":
			return false
		}
	}
	return true
}

// MayHold reports whether the folder at path is worth listing: a file that counts may lie in it.
func MayHold(path string) bool { return Counts(path+"/file") || Counts(path+"/cur/file") }
