package analyzer

import (
	"slices"
	"strings"
	"unicode"

	"plainly/analyzer/prose"
)

// termWords is the longest phrase that is offered as a term.
const termWords = 4

// TermsAt returns what a writer might accept as a term at a span of the source: the words that the span touches and,
// for a bare cursor, the words of the hints there. It offers none where that could not change a finding.
func (a *Analyzer) TermsAt(d *Document, s *Sentence, span prose.Span) []string {
	var spans []prose.Span
	for _, h := range s.Hints {
		if span.Start == span.End && h.Source.Touches(span) {
			spans = append(spans, h.Source)
		}
	}
	if s.Verdict.Flagged() || slices.ContainsFunc(s.Hints, func(h Hint) bool { return h.Source.Overlaps(span) }) {
		spans = append(spans, span)
	}
	var terms []string
	for _, span := range spans {
		if term := a.termAt(d, s, span); strings.ContainsFunc(term, unicode.IsLetter) && !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	return terms
}

func (a *Analyzer) termAt(d *Document, s *Sentence, span prose.Span) string {
	words := slices.DeleteFunc(prose.Words(s.Text), func(word prose.Span) bool {
		source := d.ToSource(s, word)
		return !source.Overlaps(span) && (span.Start < span.End || !source.Touches(span))
	})
	if len(words) == 0 || len(words) > termWords {
		return ""
	}
	term := prose.Span{Start: words[0].Start, End: words[len(words)-1].End}
	protected := slices.ContainsFunc(d.Blocks[s.Block].Pieces, func(p prose.Piece) bool {
		return p.Kind == prose.Protected && p.Prose.Start < p.Prose.End && p.Prose.Overlaps(term.Shift(s.Offset))
	})
	accepted := slices.ContainsFunc(a.finder.TermSpans(a.Read(s)), func(known prose.Span) bool {
		return known.Start <= term.Start && term.End <= known.End
	})
	if protected || accepted {
		return ""
	}
	return term.Of(s.Text)
}
