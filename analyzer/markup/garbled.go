package markup

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"plainly/analyzer/prose"
)

const garbledAdvice = "its accented letters were lost or garbled, because it was opened or saved in the wrong encoding; " +
	"reopen the original in its own encoding, such as UTF-8, windows-1250 or windows-1257"

var errGarbled = errors.New("the text is not checked: " + garbledAdvice)

var codePages = []*charmap.Charmap{charmap.Windows1250, charmap.Windows1252, charmap.Windows1257}

// damage counts the letters that a wrong encoding has replaced: with U+FFFD, or with a pair such as "Ã©".
func damage(text string) int {
	count, previous := 0, ' '
	for _, r := range text {
		if r == utf8.RuneError || r >= utf8.RuneSelf && previous >= utf8.RuneSelf && isMisreadPair(previous, r) {
			count++
		}
		previous = r
	}
	return count
}

// isMisreadPair reports whether two characters are the UTF-8 of a Latin letter, read in a Windows code page.
func isMisreadPair(first, second rune) bool {
	return strings.ContainsRune("ÃĂĆÄÅĹ", first) && slices.ContainsFunc(codePages, func(page *charmap.Charmap) bool {
		b, ok := page.EncodeRune(second)
		return ok && !utf8.RuneStart(b)
	})
}

// isGarbled tells text in the wrong encoding from text with a stray bad character, by its damage and its bytes.
func isGarbled(damaged, size int) bool { return damaged >= 2 && damaged*100 >= size }

// dropGarbled leaves out the paragraphs whose score would be that of garbage, and fails where the whole text is such.
func (c *collector) dropGarbled() {
	damaged, size := 0, 0
	c.paragraphs = slices.DeleteFunc(c.paragraphs, func(p paragraph) bool {
		if p.Ignored {
			return false
		}
		own := damage(p.Text)
		for _, piece := range p.Pieces {
			// Code may show such characters on purpose.
			if piece.Kind == prose.Protected {
				own -= damage(piece.Prose.Of(p.Text))
			}
		}
		damaged, size = damaged+own, size+len(p.Text)
		garbled := isGarbled(own, len(p.Text))
		if garbled {
			c.notice(p.Pieces[0].Source.Start, "this paragraph is not checked: "+garbledAdvice)
		}
		return garbled
	})
	if isGarbled(damaged, size) {
		c.fail(errGarbled)
	}
}
