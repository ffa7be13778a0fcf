package syntax

import "strings"

// Table is lines in byte order, each a word and then any fields after a space. It is searched as it lies, because
// building a map would cost more than all the look-ups.
type Table string

// LookUp returns what follows a word on its line, or false where it has none.
func (t Table) LookUp(word string) (fields string, found bool) {
	for lines := string(t); lines != ""; {
		start := strings.LastIndexByte(lines[:len(lines)/2], '\n') + 1
		line, after, _ := strings.Cut(lines[start:], "\n")
		switch key, fields, _ := strings.Cut(line, " "); {
		case key == word:
			return fields, true
		case key < word:
			lines = after
		default:
			lines = lines[:start]
		}
	}
	return "", false
}
