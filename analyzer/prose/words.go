package prose

import (
	"strings"
	"unicode"
)

// Fields returns the runs of text between white space, punctuation included.
func Fields(text string) []Span {
	var fields []Span
	start := -1
	for i, r := range text {
		switch space := unicode.IsSpace(r); {
		case space && start >= 0:
			fields = append(fields, Span{start, i})
			start = -1
		case !space && start < 0:
			start = i
		}
	}
	if start >= 0 {
		fields = append(fields, Span{start, len(text)})
	}
	return fields
}

// Words returns the surface words: the fields that hold a letter or a digit, less the punctuation around them.
// A placeholder is no word.
func Words(text string) []Span {
	text = WithoutPlaceholders(text)
	fields := Fields(text)
	words := fields[:0]
	for _, field := range fields {
		if word := Core(text, field); word.Start < word.End {
			words = append(words, word)
		}
	}
	return words
}

// Core narrows a field to its first and last letter or digit. It is empty where the field has none.
func Core(text string, field Span) Span {
	rest := strings.TrimLeftFunc(field.Of(text), outsideWord)
	start := field.End - len(rest)
	return Span{start, start + len(strings.TrimRightFunc(rest, outsideWord))}
}

func outsideWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isShiftedDigit(r) && !unicode.IsMark(r)
}

// Shortened keeps a quotation to a line, with so many fields from each end of a long text.
func Shortened(text string, ends int) string {
	if fields := strings.Fields(text); len(fields) > 2*ends+2 {
		return strings.Join(fields[:ends], " ") + " … " + strings.Join(fields[len(fields)-ends:], " ")
	}
	return text
}
