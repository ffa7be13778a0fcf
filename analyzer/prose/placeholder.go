package prose

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// placeholderStarts holds the first byte of every kind of placeholder.
const placeholderStarts = "{$%<[#*(@:\xC2"

// The most bytes in a template's tag and in a bare name, which keeps the search for their ends linear.
const (
	longestTag  = 400
	longestName = 60
)

var (
	// tagDelimiters enclose a template's code. The longest come first.
	tagDelimiters = [][2]string{
		{"{{{", "}}}"}, {"{{", "}}"}, {"{%", "%}"}, {"{#", "#}"}, {"${", "}"}, {"#{", "}"}, {"%{", "}"}, {"<%", "%>"}, {"<?", "?>"}, {"*|", "|*"},
	}
	// nameDelimiters enclose a field's name. Those that prose uses too take no spaces.
	nameDelimiters = []struct {
		opener, closer string
		spaced         bool
	}{
		{"[[", "]]", true}, {"<<", ">>", true}, {"{", "}", true}, {"((", "))", true}, {"$(", ")", true}, {"[@", "]", true}, {"%%", "%%", false},
		{"%", "%", false}, {"<", ">", false}, {"«", "»", false}, {"#", "#", false}, {"@", "@", false}, {":", ":", false},
	}

	formatVerb = regexp.MustCompile(`^%(?:\d{1,2}\$|\(\w{1,40}\))?0?\d?(?:\.\d)?[sdifv@]`)
	statement  = regexp.MustCompile(`^(?:\{[%#]|<%[^=-]|\{\{[-~]? ?(?:[#/^!<%]|(?:if|else|end|range|with)\b)|<\?(?:xml|php (?:if|else|end|for|while|\})))`)
	otherwise  = regexp.MustCompile(`^\W+(?:php )?(?:else|elif|elsif|when)`)
)

// TagAt returns the length of the template's code that a text starts with, such as "{{ fee }}" or "<%= fee %>", or 0.
func TagAt(text string) int {
	if len(text) < len("${a}") || strings.IndexByte("{%#?|", text[1]) < 0 {
		return 0
	}
	text = text[:min(len(text), longestTag)]
	for _, pair := range tagDelimiters {
		if inner, ok := strings.CutPrefix(text, pair[0]); ok {
			if code, _, closed := strings.Cut(inner, pair[1]); closed && code != "" && !strings.Contains(code, pair[0]) {
				return len(pair[0]) + len(code) + len(pair[1])
			}
		}
	}
	return 0
}

// PlaceholderAt returns the length of the placeholder at an offset, or 0: a template's code,
// a field such as "{name}" or "«Name»", a variable such as "$name", or a format's "%s".
func PlaceholderAt(text string, at int) int {
	if strings.IndexByte(placeholderStarts, text[at]) < 0 {
		return 0
	}
	rest := text[at:]
	if length := TagAt(rest); length > 0 {
		return length
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	if strings.IndexByte("%$#@:", rest[0]) >= 0 && !outsideWord(before) {
		return 0
	}
	for _, d := range nameDelimiters {
		if inner, ok := strings.CutPrefix(rest, d.opener); ok {
			name := inner[:nameLength(inner, d.spaced)]
			if strings.HasPrefix(inner[len(name):], d.closer) && (d.opener == "{" || strings.ContainsFunc(name, unicode.IsLetter)) {
				return len(d.opener) + len(name) + len(d.closer)
			}
		}
	}
	first, _ := utf8.DecodeRuneInString(rest[1:])
	switch {
	case rest[0] == '$' && unicode.IsLetter(first):
		return 1 + len(strings.TrimRightFunc(rest[1:1+nameLength(rest[1:], false)], outsideWord))
	case rest[0] == '%' && first != ' ' && first != '%':
		verb := formatVerb.FindString(rest[:min(len(rest), longestName)])
		if next, _ := utf8.DecodeRuneInString(rest[len(verb):]); outsideWord(next) {
			return len(verb)
		}
	}
	return 0
}

func nameLength(text string, spaced bool) int {
	for i, r := range text {
		if i > longestName || outsideWord(r) && r != '_' && r != '.' && r != '-' && (!spaced || !strings.ContainsRune(" :,|!#$/", r)) {
			return i
		}
	}
	return len(text)
}

// Placeholders returns the placeholders of a text, in order. They are read as they are written, but are not words.
func Placeholders(text string) []Span {
	var spans []Span
	for i := 0; i < len(text); i++ {
		if c := text[i]; c >= 'a' && c <= 'z' || c == ' ' {
			continue
		}
		if length := PlaceholderAt(text, i); length > 0 {
			spans = append(spans, Span{i, i + length})
			i += length - 1
		}
	}
	return spans
}

// Unread returns a text's placeholders and then its opaque tokens.
func Unread(text string) []Span {
	spans := Placeholders(text)
	for done := 0; ; {
		found := strings.Index(text[done:], OpaqueToken)
		if found < 0 {
			return spans
		}
		done += found + len(OpaqueToken)
		spans = append(spans, Span{done - len(OpaqueToken), done})
	}
}

// WithoutPlaceholders returns a text of the same length in which every placeholder is a row of underscores.
func WithoutPlaceholders(text string) string { return filled(text, Placeholders(text), '_', '_') }

// Masked returns a text of the same length in which every placeholder and opaque token is a name.
// A name may start or end a sentence, and so may whatever they stand for.
func Masked(text string) string { return filled(text, Unread(text), 'Q', 'q') }

func filled(text string, spans []Span, first, filler byte) string {
	if spans == nil {
		return text
	}
	copied := []byte(text)
	for _, span := range spans {
		copied[span.Start] = first
		for i := span.Start + 1; i < span.End; i++ {
			copied[i] = filler
		}
	}
	return string(copied)
}

// printed returns what a placeholder leaves in the prose. A statement such as "{% if late %}" prints
// nothing, but keeps apart the texts that it chooses between. The earlier changes say what is printed before it.
func printed(text string, placeholder Span, earlier []change) string {
	written := placeholder.Of(text)
	if !statement.MatchString(written) {
		return written
	}
	start := placeholder.Start
	if last := len(earlier) - 1; last >= 0 && earlier[last].End == start && earlier[last].Text == "" {
		start = earlier[last].Start
	}
	before, _ := around(text, start)
	_, after := around(text, placeholder.End)
	if before != ' ' && !outsideWord(after) && (otherwise.MatchString(written) || strings.ContainsRune(".!?", before)) {
		return " "
	}
	return ""
}

// looseTokens returns the changes that hide the opaque tokens outside any sentence, such as a logo before a title.
func looseTokens(text string) []change {
	var changes []change
	for done := 0; ; {
		found := strings.Index(text[done:], OpaqueToken)
		if found < 0 {
			return changes
		}
		start := done + found
		rest := strings.TrimLeft(text[start:], OpaqueToken+" ")
		done = len(text) - len(rest)
		next, _ := utf8.DecodeRuneInString(rest)
		before, spaced := strings.CutSuffix(text[:start], " ")
		if (before == "" || strings.IndexByte(".!?", before[len(before)-1]) >= 0) && (rest == "" || unicode.IsUpper(next)) {
			end := done
			if !spaced && text[end-1] == ' ' {
				end--
			}
			changes = append(changes, change{Edit{Span: Span{start, end}}, Protected})
		}
	}
}
