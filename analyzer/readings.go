package analyzer

import (
	"regexp"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

// longestField is far beyond any word. The rest of a pasted key or address says nothing about the prose.
const longestField = 120

// address matches a web or e-mail address, or a site's name.
var address = regexp.MustCompile(`[\w-]{2}\.[a-zA-Z]{2}|://`)

// readings returns the texts to score for a sentence; the lowest score counts. Reading it without its accepted
// spans is what keeps them from ever being the reason for a finding.
func (a *Analyzer) readings(s *Sentence) []string {
	text := s.Text
	readings := []string{reading(text, nil)}
	if accepted := a.accepted(s); len(accepted) > 0 {
		readings = append(readings, reading(text, accepted))
	}
	return readings
}

// accepted returns what a writer cannot be asked to change: addresses, and the team's terms.
func (a *Analyzer) accepted(s *Sentence) []prose.Span {
	text := s.Text
	var spans []prose.Span
	if len(a.Settings.Terms) > 0 {
		spans = a.finder.TermSpans(a.Read(s))
	}
	for _, word := range prose.Words(text) {
		if written := word.Of(text); strings.ContainsAny(written, ".:") && address.MatchString(written) {
			spans = append(spans, word)
		}
	}
	return spans
}

func reading(text string, terms []prose.Span) string {
	var kept []string
	// What cannot be read is left out, so that a placeholder's name never weighs on a score.
	terms = append(prose.Unread(text), terms...)
	slices.SortFunc(terms, func(a, b prose.Span) int { return a.Start - b.Start })
	for _, field := range prose.Fields(text) {
		rest := outside(text, field, terms)
		if len(rest) > longestField {
			rest = strings.ToValidUTF8(rest[:longestField], "")
		}
		if len(rest) == field.End-field.Start || len(prose.Words(rest)) > 0 {
			kept = append(kept, rest)
		}
	}
	return ordinaryCase(strings.Join(kept, " "))
}

// outside returns the part of a span's text that is in none of the terms.
func outside(text string, span prose.Span, terms []prose.Span) string {
	rest := ""
	for _, term := range terms {
		if term.Overlaps(span) {
			rest += text[span.Start:max(span.Start, term.Start)]
			span.Start = min(span.End, term.End)
		}
	}
	return rest + span.Of(text)
}

// ordinaryCase lowers a sentence written in capitals, which the tokenizer would otherwise cut into letters.
func ordinaryCase(text string) string {
	if strings.ToUpper(text) != text {
		return text
	}
	for i := range text {
		if i > 0 {
			return text[:i] + strings.ToLower(text[i:])
		}
	}
	return text
}
