// Package walk finds the documents in a folder.
package walk

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"plainly/analyzer/markup"
)

// Visitor receives what a walk finds.
type Visitor struct {
	Document func(path string)
	// Unsupported receives documents of a kind that must be converted first.
	Unsupported func(path string)
	Unreadable  func(path string, err error)
}

var unsupported = []string{".pdf", ".doc", ".rtf", ".odt"}

// Documents walks a folder. It honours .gitignore, and leaves out hidden files, Word's lock files and links to folders.
func Documents(folder string, w Visitor) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		w.Unreadable(folder, err)
		return
	}
	w.walk(folder, absolute, inherited(absolute))
}

func (w Visitor) walk(folder, absolute string, rs rules) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		w.Unreadable(folder, err)
	}
	rs = rs.entering(absolute)
	for _, entry := range entries {
		name := entry.Name()
		path, full := filepath.Join(folder, name), filepath.Join(absolute, name)
		_, known := markup.FormatOfPath(name)
		switch {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || rs.ignore(full, entry.IsDir()):
		case entry.IsDir():
			w.walk(path, full, rs)
		case known:
			w.file(path)
		case slices.Contains(unsupported, strings.ToLower(filepath.Ext(name))):
			w.Unsupported(path)
		}
	}
}

func (w Visitor) file(path string) {
	if info, err := os.Stat(path); err != nil {
		w.Unreadable(path, err)
	} else if info.Mode()&fs.ModeType == 0 {
		w.Document(path)
	}
}
