package analyzer

import (
	"slices"
	"strings"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// addHints gives a flagged sentence all its hints, and any other only the proven ones, so that a page is never a
// wall of underlines.
func (a *Analyzer) addHints(d *Document, s *Sentence) {
	if !s.Exempt || a.AllHints && !d.Blocks[s.Block].Ignored {
		s.found = a.sentenceHints(s, a.showsAll(s))
		d.attach(s, s.found)
	}
}

// EveryHint returns all of a sentence's own hints, flagged or not, for a writer who asks about it.
func (a *Analyzer) EveryHint(d *Document, s *Sentence) []Hint {
	if a.showsAll(s) && !d.lone {
		return s.Hints
	}
	asked := Sentence{Block: s.Block, Offset: s.Offset}
	d.attach(&asked, a.sentenceHints(s, true))
	return asked.Hints
}

func (a *Analyzer) showsAll(s *Sentence) bool { return a.AllHints || s.Verdict.Flagged() }

func (a *Analyzer) sentenceHints(s *Sentence, all bool) []hint.Hint {
	// The clone keeps hints that later versions inherit from holding on to this version's text.
	if all {
		return a.finder.Sentence(strings.Clone(s.Text), s.Language)
	}
	return a.finder.Proven(strings.Clone(s.Text), s.Language)
}

// addDocumentHints adds the hints that look beyond one sentence.
func (a *Analyzer) addDocumentHints(d *Document) {
	for first, end := 0, 0; first < len(d.Sentences); first = end {
		s, shown := &d.Sentences[first], false
		for ; end < len(d.Sentences) && d.Sentences[end].Block == s.Block; end++ {
			shown = shown || a.showsAll(&d.Sentences[end])
		}
		if block := &d.Blocks[s.Block]; shown && s.Scored() && !block.Ignored {
			hints := a.finder.Paragraph(block.Text, s.Language, end-first)
			for i := range hints {
				hints[i].Span = prose.Span{End: min(hints[i].Span.End, len(s.Text))}
			}
			d.attach(s, hints)
		}
	}
	for _, code := range language.Codes() {
		var sentences []*Sentence
		var texts []string
		for i := range d.Sentences {
			if s := &d.Sentences[i]; s.Language == code && !d.Blocks[s.Block].Ignored {
				sentences, texts = append(sentences, s), append(texts, s.Text)
			}
		}
		if texts == nil {
			continue
		}
		for i, hints := range a.finder.Acronyms(texts, code) {
			if a.showsAll(sentences[i]) {
				d.attach(sentences[i], hints)
			}
		}
	}
}

// attach adds hints in the order of the text, except those that lie within code or an address,
// and those about the words of a quotation.
func (d *Document) attach(s *Sentence, hints []hint.Hint) {
	for _, h := range hints {
		source := d.ToSource(s, h.Span)
		if d.Quotes(source) {
			if !h.Structural() {
				continue
			}
			h.Fix = prose.Script{}
		}
		if !d.Blocks[s.Block].InProtectedPiece(h.Span.Shift(s.Offset)) {
			s.Hints = append(s.Hints, Hint{h, source})
		}
	}
	slices.SortStableFunc(s.Hints, func(a, b Hint) int { return a.Span.Start - b.Span.Start })
}
