package hint

import (
	"cmp"
	"slices"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Each limit is the largest count that is not a finding.
const (
	longSentenceWords      = 25
	provenSentenceWords    = 40
	longBracketWords       = 12
	longParagraphWords     = 150
	longParagraphSentences = 8
)

const (
	shortestHalf       = 5
	paragraphMarkWords = 4
)

// longSentence splits at the safe joint nearest the middle.
func (s *sentence) longSentence(joints []pattern.Match) []Hint {
	words := s.words
	if words <= longSentenceWords {
		return nil
	}
	h := s.newHint(longSentence, s.Span(s.All()))
	h.count, h.Proven = words, words > provenSentenceWords
	if joints == nil {
		return []Hint{h}
	}
	shorterHalf := func(m pattern.Match) int { return min(m.Mark.From, len(s.Tokens)-m.Mark.To) }
	slices.SortStableFunc(joints, func(a, b pattern.Match) int { return cmp.Compare(shorterHalf(b), shorterHalf(a)) })
	depths := s.bracketDepths()
	for _, m := range joints {
		if depths[m.Mark.From] > 0 || min(syntax.CountWords(s.Tokens[:m.Mark.From]), syntax.CountWords(s.Tokens[m.Mark.From:])) < shortestHalf {
			continue
		}
		if m.Entry.Recasts() {
			h.Fix = s.recast(m)
		} else if replacement, ok := m.Replacement(); ok && m.Entry.Replaces() {
			h.Fix = s.fix(m.Target, replacement)
		}
		if h.HasFix() {
			h.entry = m.Entry
			break
		}
	}
	return []Hint{h}
}

func (s *sentence) longBrackets() []Hint {
	var hints []Hint
	open := 0
	for i, depth := range s.bracketDepths() {
		if depth > 0 {
			continue
		}
		inside := s.Tokens[min(open+1, i):i]
		// The numbers of a reference do not make it long to read.
		words := syntax.CountWords(slices.DeleteFunc(slices.Clone(inside), func(t syntax.Token) bool { return t.Number() }))
		if words > longBracketWords && !s.isVerbatim(syntax.Run{From: open, To: i}) {
			h := s.newHint(longBracket, s.Span(syntax.Run{From: open, To: i + 1}))
			h.count = syntax.CountWords(inside)
			hints = append(hints, h)
		}
		open = i
	}
	return hints
}

// Paragraph returns a hint on the first words of a paragraph that is too long.
func (f *Finder) Paragraph(text, code string, sentences int) []Hint {
	words := prose.Words(text)
	// One long sentence has its own hint, and many very short ones are easy to read.
	long := sentences > 1 && len(words) > longParagraphWords || sentences > longParagraphSentences && len(words) > longParagraphWords*2/3
	if !long || f.disabled[longParagraph] || !language.Supported(code) {
		return nil
	}
	span := prose.Span{Start: words[0].Start, End: words[paragraphMarkWords-1].End}
	return []Hint{{Rule: longParagraph, Span: span, code: code, text: span.Of(text), count: len(words)}}
}
