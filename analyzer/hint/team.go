package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// phraseRules finds a team's phrases in any letter case, with each word in any of its forms. A team's words have no
// language, so they take that of the sentence.
func phraseRules(rule string, phrases []string) func(code string) *pattern.Rules {
	return language.Lazy(func(code string) *pattern.Rules {
		rules := pattern.New(language.Grammar(code))
		for _, phrase := range phrases {
			var words [][]string
			for _, t := range language.Read(phrase, code).Tokens {
				forms := []string{t.Lower}
				if t.Word {
					forms = append(forms, rules.Forms(t.Lower)...)
				}
				// A name or a term may take an ending, or start a compound, after a hyphen: "NAV-nak".
				if t.Word && rule != teamSwap {
					forms = append(forms, t.Lower+"-*")
				}
				words = append(words, forms)
			}
			if words != nil {
				rules.AddPhrase(pattern.Section{Rule: rule, Proven: true}, words, phrase)
			}
		}
		return rules
	})
}

// TermSpans returns the team's terms in a sentence, in order, and joined where they overlap.
func (f *Finder) TermSpans(s *syntax.Sentence) []prose.Span {
	matches := f.terms(s.Language).Search(s, provenEntry)
	slices.SortFunc(matches, func(a, b pattern.Match) int { return a.Target.From - b.Target.From })
	var spans []prose.Span
	for _, m := range matches {
		span := s.Span(m.Target)
		if last := len(spans) - 1; last >= 0 && spans[last].Overlaps(span) {
			spans[last].End = max(spans[last].End, span.End)
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}

// swapSpans returns the phrases that the team swaps. No built-in rule rewords one, even where the team's swap has no fix.
func (f *Finder) swapSpans(s *sentence) []prose.Span {
	if f.disabled[teamSwap] {
		return nil
	}
	var spans []prose.Span
	for _, m := range f.swaps(s.Language).Search(s.Sentence, provenEntry) {
		spans = append(spans, s.Span(m.Target))
	}
	return spans
}

// swapHint has a fix where the language can put the team's wording in the form that the sentence needs.
func (s *sentence) swapHint(m pattern.Match, plain string) Hint {
	h := s.matchHint(m)
	h.plain = strings.Join(strings.Fields(plain), " ")
	h.omit = h.plain == ""
	if !s.Parsed || s.rules.Swap == nil {
		return h
	}
	m.Rules = s.rules
	if inflected, ok := s.rules.Swap(m, m.Entry.Source, h.plain); ok {
		h.plain, h.Fix = inflected, s.fix(m.Target, s.Copy(m.Target).Reword(inflected))
	}
	return h
}
