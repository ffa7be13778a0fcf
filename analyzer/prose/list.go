package prose

import (
	"regexp"
	"strings"
)

// itemBreak starts an item of a vertical list in a script's new text.
const itemBreak = "\n- "

// laterSentence errs on the side of finding one: the cost is a rewrite not offered.
var laterSentence = regexp.MustCompile(`[.!?…]["”’»)]* ["„“‘«(\[]*[\p{Lu}\d]`)

// admitsList reports whether any list in the new text of a span can stand, as the last thing in the block.
func (b *Block) admitsList(window Span, text string) bool {
	last := strings.LastIndex(text, itemBreak)
	return last < 0 ||
		b.TakesList && window.End == len(b.Text) && !strings.HasPrefix(text, itemBreak) && !laterSentence.MatchString(text[last:])
}

// LineEnding returns the line ending that a text uses near an offset, or LF where it has one line.
func LineEnding(text string, offset int) string {
	at := strings.LastIndexAny(text[:offset], "\r\n")
	if ahead := strings.IndexAny(text[offset:], "\r\n"); ahead >= 0 {
		at = offset + ahead
	}
	switch {
	case at < 0:
		return "\n"
	case strings.HasPrefix(text[at:], "\r\n") || strings.HasSuffix(text[:at+1], "\r\n"):
		return "\r\n"
	default:
		return text[at : at+1]
	}
}
