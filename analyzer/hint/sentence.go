package hint

import (
	"regexp"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

// A sentence is a text made ready for matching.
type sentence struct {
	text, code string
	tokens     []token
	// first is the token after any opening clause number or bullet.
	first int
	words int
	rules *ruleSet
	// verbatim spans may move in a fix, but not change: quotations, addresses and names.
	verbatim []prose.Span
	// terms may move too, and get no hint.
	terms []prose.Span
}

var clauseNumber = regexp.MustCompile(`^(?:(?:\(?(?:\d{1,3}[a-z]?|[a-z]{1,2}|[ivx]{1,4})\)|\d+(?:\.\d+)+\.?|[-–•*]) )+`)

func newSentence(text, code string, rules *ruleSet) *sentence {
	s := &sentence{text: text, code: code, tokens: tokenise(text), rules: rules, words: len(prose.Words(text))}
	for label := len(clauseNumber.FindString(text)); s.first < len(s.tokens) && s.tokens[s.first].Start < label; {
		s.first++
	}
	return s
}

func (s *sentence) span(r run) prose.Span { return spanOf(s.tokens[r.from:r.to]) }

func (s *sentence) textOf(r run) string {
	if r.from == r.to {
		return ""
	}
	return s.span(r).Of(s.text)
}

func (s *sentence) findVerbatim() {
	s.verbatim = s.quotations()
	for i, t := range s.tokens {
		if t.address() || s.isName(i) {
			s.verbatim = append(s.verbatim, t.Span)
		}
	}
}

// isName reports whether a token is part of a name or of a capitalised defined term.
func (s *sentence) isName(i int) bool {
	t := s.tokens[i]
	if !t.capitalised() {
		return false
	}
	if allUpper(t.text) || !s.opensClause(i) {
		return true
	}
	// Where defined terms are in title case, only the next word tells "Additional Services" from "Additional services".
	return s.rules.classes["@opener"] != nil && !s.rules.is("@opener", t.lower) &&
		i+1 < len(s.tokens) && s.tokens[i+1].capitalised()
}

func (s *sentence) opensClause(i int) bool {
	return i <= s.first || s.tokens[i-1].text == ":" && (i+1 == len(s.tokens) || !s.tokens[i+1].capitalised())
}

var closingQuotes = map[string]string{`"`: `"”`, "“": `”"`, "„": `”“"`, "«": "»", "»": "«", "‘": "’'", "'": "'’", "`": "`"}

// quotations finds the text in quotation marks. A quotation may begin or end in another sentence.
func (s *sentence) quotations() []prose.Span {
	var spans []prose.Span
	start, closers := 0, ""
	for _, t := range s.tokens {
		if t.word {
			continue
		}
		opens := t.Start == 0 || strings.IndexByte(" ([", s.text[t.Start-1]) >= 0
		closes := t.End == len(s.text) || strings.IndexByte(" .,;:!?)]-", s.text[t.End]) >= 0
		switch {
		case closers != "":
			if strings.Contains(closers, t.text) {
				spans, closers = append(spans, prose.Span{Start: start, End: t.End}), ""
			}
		case closingQuotes[t.text] != "" && (opens || !closes):
			start, closers = t.Start, closingQuotes[t.text]
		case t.text == "”" || t.text == "“" || t.text == `"`:
			spans = append(spans, prose.Span{End: t.End})
		}
	}
	if closers != "" {
		spans = append(spans, prose.Span{Start: start, End: len(s.text)})
	}
	return spans
}

// isVerbatim reports whether every word of a run is quoted or a name.
func (s *sentence) isVerbatim(r run) bool {
	return !slices.ContainsFunc(s.tokens[r.from:r.to], func(t token) bool {
		return t.word && !slices.ContainsFunc(s.verbatim, t.Overlaps)
	})
}

// bracketDepths gives, for each token, how many brackets are open around it.
func (s *sentence) bracketDepths() []int {
	depths := make([]int, len(s.tokens))
	depth := 0
	for i, t := range s.tokens {
		if t.text == ")" || t.text == "]" {
			depth = max(0, depth-1)
		}
		depths[i] = depth
		if t.text == "(" || t.text == "[" {
			depth++
		}
	}
	return depths
}
