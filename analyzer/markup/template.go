package markup

import (
	"strings"

	"plainly/analyzer/prose"
)

// maskTags writes letters over a template's code in a copy of its text, so that no parser takes
// the "<", "*" or "|" inside it for markup. The copy keeps its length and its lines.
func maskTags(text string, masked []byte) {
	for i := 0; i < len(text); i++ {
		next := strings.IndexAny(text[i:], "{<")
		if next < 0 {
			return
		}
		i += next
		length := prose.TagAt(text[i:])
		if strings.HasPrefix(text[i:], "<<") {
			length = prose.PlaceholderAt(text, i)
		}
		if tag := text[i : i+length]; length == 0 || strings.ContainsAny(tag, "`\r\n") || strings.Contains(tag, "</") || strings.Contains(tag, "-->") {
			continue
		}
		// Punctuation at either end keeps the emphasis around it working.
		copy(masked[i:], "{"+strings.Repeat("x", length-2)+"}")
		i += length - 1
	}
}
