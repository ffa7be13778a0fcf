package hint

import (
	"cmp"
	"slices"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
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
func (s *sentence) longSentence(joints []match) []Hint {
	words := s.words
	if words <= longSentenceWords {
		return nil
	}
	h := s.newHint(longSentence, spanOf(s.tokens))
	h.count, h.Proven = words, words > provenSentenceWords
	if joints == nil {
		return []Hint{h}
	}
	shorterHalf := func(m match) int { return min(m.mark.from, len(s.tokens)-m.mark.to) }
	slices.SortStableFunc(joints, func(a, b match) int { return cmp.Compare(shorterHalf(b), shorterHalf(a)) })
	depths := s.bracketDepths()
	for _, m := range joints {
		if depths[m.mark.from] > 0 || min(countWords(s.tokens[:m.mark.from]), countWords(s.tokens[m.mark.from:])) < shortestHalf {
			continue
		}
		if replacement, ok := s.render(m); ok && m.entry.replacement != nil {
			if h.Fix = s.fix(m.target, replacement); h.HasFix() {
				h.entry = m.entry
				break
			}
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
		inside := s.tokens[min(open+1, i):i]
		// The numbers of a reference do not make it long to read.
		words := countWords(slices.DeleteFunc(slices.Clone(inside), token.number))
		if words > longBracketWords && !s.isVerbatim(run{open, i}) {
			h := s.newHint(longBracket, s.span(run{open, i + 1}))
			h.count = countWords(inside)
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
