package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// A sentence is a syntax.Sentence with what hints may not touch.
type sentence struct {
	*syntax.Sentence
	// first is the token after any opening clause number or bullet.
	first int
	words int
	rules *pattern.Rules
	// verbatim spans may move in a fix, but not change: quotations, addresses and names.
	verbatim []prose.Span
	// terms may move too, and get no hint.
	terms []prose.Span
}

func (f *Finder) prepare(s *syntax.Sentence) *sentence {
	return &sentence{Sentence: s, first: s.First(), words: len(prose.Words(s.Text)), rules: f.rules(s.Language)}
}

func (s *sentence) findVerbatim() {
	s.verbatim = s.quotations()
	for i, t := range s.Tokens {
		if t.Address() || s.isName(i) {
			s.verbatim = append(s.verbatim, t.Span)
		}
	}
}

// isName reports whether a token is part of a name or of a capitalised defined term.
func (s *sentence) isName(i int) bool {
	t := s.Tokens[i]
	if !t.Capitalised() {
		return false
	}
	if syntax.AllUpper(t.Text) || !s.opensClause(i) {
		return true
	}
	// Where defined terms are in title case, only the next word tells "Additional Services" from "Additional services".
	return s.rules.Defines("@opener") && !s.rules.Is("@opener", t.Lower) &&
		i+1 < len(s.Tokens) && s.Tokens[i+1].Capitalised()
}

func (s *sentence) opensClause(i int) bool {
	return i <= s.first || s.Tokens[i-1].Text == ":" && (i+1 == len(s.Tokens) || !s.Tokens[i+1].Capitalised())
}

var closingQuotes = map[string]string{`"`: `"”`, "“": `”"`, "„": `”“"`, "«": "»", "»": "«", "‘": "’'", "'": "'’", "`": "`"}

// quotations finds the text in quotation marks. A quotation may begin or end in another sentence.
func (s *sentence) quotations() []prose.Span {
	var spans []prose.Span
	start, closers := 0, ""
	for _, t := range s.Tokens {
		if t.Word {
			continue
		}
		opens := t.Start == 0 || strings.IndexByte(" ([", s.Text[t.Start-1]) >= 0
		closes := t.End == len(s.Text) || strings.IndexByte(" .,;:!?)]-", s.Text[t.End]) >= 0
		switch {
		case closers != "":
			if strings.Contains(closers, t.Text) {
				spans, closers = append(spans, prose.Span{Start: start, End: t.End}), ""
			}
		case closingQuotes[t.Text] != "" && (opens || !closes):
			start, closers = t.Start, closingQuotes[t.Text]
		case t.Text == "”" || t.Text == "“" || t.Text == `"`:
			spans = append(spans, prose.Span{End: t.End})
		}
	}
	if closers != "" {
		spans = append(spans, prose.Span{Start: start, End: len(s.Text)})
	}
	return spans
}

// isVerbatim reports whether every word of a run is quoted or a name.
func (s *sentence) isVerbatim(r syntax.Run) bool {
	return !slices.ContainsFunc(s.In(r), func(t syntax.Token) bool {
		return t.Word && !slices.ContainsFunc(s.verbatim, t.Overlaps)
	})
}

// bracketDepths gives, for each token, how many brackets are open around it.
func (s *sentence) bracketDepths() []int {
	depths := make([]int, len(s.Tokens))
	depth := 0
	for i, t := range s.Tokens {
		if t.Text == ")" || t.Text == "]" {
			depth = max(0, depth-1)
		}
		depths[i] = depth
		if t.Text == "(" || t.Text == "[" {
			depth++
		}
	}
	return depths
}
