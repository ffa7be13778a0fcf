package markup

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

var entity = regexp.MustCompile(`^&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});?`)

// entityAt returns the character reference that a text starts with and what it stands for, or two empty strings.
func entityAt(text string) (reference, value string) {
	const longest = 34
	reference = entity.FindString(text[:min(len(text), longest)])
	value = html.UnescapeString(reference)
	if value == reference {
		return "", ""
	}
	// HTML reads "&notice" as "&not" and "ice".
	for len(value) > 1 && strings.HasSuffix(reference, value[len(value)-1:]) && html.UnescapeString(reference[:len(reference)-1]) == value[:len(value)-1] {
		reference, value = reference[:len(reference)-1], value[:len(value)-1]
	}
	return reference, value
}
