package prose

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// UpperFirst returns the script with a capital as the first letter of its new text.
func (s Script) UpperFirst() Script { return s.mapFirst(unicode.ToUpper) }

// LowerFirst returns the script with a small first letter.
func (s Script) LowerFirst() Script { return s.mapFirst(unicode.ToLower) }

func (s Script) mapFirst(change func(rune) rune) Script {
	r, size := utf8.DecodeRuneInString(s.Text())
	if change(r) == r {
		return s
	}
	return s.Edit(Edit{Span{0, size}, string(change(r))})
}

// Trim returns the script without the characters of cutset at the ends of its new text.
func (s Script) Trim(cutset string) Script { return s.Slice(trimmed(s.Text(), cutset)) }

func trimmed(text, cutset string) Span {
	rest := strings.TrimLeft(text, cutset)
	return Span{0, len(strings.TrimRight(rest, cutset))}.Shift(len(text) - len(rest))
}

// The group of each expression is what a seam leaves over.
var leftOvers = []*regexp.Regexp{
	regexp.MustCompile(` ( +)`),
	regexp.MustCompile(`( )[,;:.!?)\]\n](?: |$|\x{2029}|-)`),
	regexp.MustCompile(`(,)[,.;:)]`),
	regexp.MustCompile(`[;:](,)`),
	regexp.MustCompile(`\((,? )`),
}

// Tidy returns the script without the spaces and commas that moves and deletions leave over: a second space,
// a space before a mark, a comma beside another mark, and spaces at the ends. What the writer typed so stays.
func (s Script) Tidy() Script {
	for _, leftOver := range leftOvers {
		var edits []Edit
		for _, match := range leftOver.FindAllStringSubmatchIndex(s.Text(), -1) {
			if !s.inherits(Span{match[0], match[1]}) {
				edits = append(edits, Edit{Span: Span{match[2], match[3]}})
			}
		}
		s = s.Edit(edits...)
	}
	return s.Trim(" ")
}

// inherits reports whether a span of the new text lies in one step, whose old text had it already.
func (s Script) inherits(span Span) bool {
	at := 0
	for _, step := range s.steps {
		if (Span{at, at + len(step.Text)}).Contains(span) {
			return strings.Contains(step.From.Of(s.old), span.Shift(-at).Of(step.Text))
		}
		at += len(step.Text)
	}
	return false
}
