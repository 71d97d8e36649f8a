//go:build !js

package say

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed */*.txt
var files embed.FS

func builtIn() string { return Catalogue(Languages[0]) }

// Catalogue returns the entries of one of Languages, for Use.
func Catalogue(language string) string {
	var catalogue strings.Builder
	names, _ := fs.Glob(files, language+"/*.txt") // the pattern is sound, and the files are embedded
	for _, name := range names {
		content, _ := files.ReadFile(name)
		for line := range strings.Lines(string(content)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				catalogue.WriteString(line + "\n")
			}
		}
	}
	return catalogue.String()
}
