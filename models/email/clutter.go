package email

import (
	"path"
	"slices"
	"strings"
)

// IsClutter reports whether a name is one that systems and mail programs leave beside mail.
func IsClutter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{".json", ".js", ".msf", ".plist", ".ini", ".db"}, path.Ext(name)) ||
		slices.Contains([]string{"__macosx", "table_of_contents"}, name)
}
