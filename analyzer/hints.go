package analyzer

import (
	"context"
	"slices"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// ownHints are the hints that depend on one sentence alone, so that a later version of the document can inherit them.
type ownHints struct {
	found    []hint.Hint
	acronyms hint.Acronyms
	// why is set for a flagged sentence at the complete depth.
	why *Why
	// depth says how far the search has gone.
	depth depth
}

type depth uint8

const (
	notSearched depth = iota
	// wordsOnly means that a parse may add to the hints.
	wordsOnly
	complete
	// skipped means that the document had MaxFindings before this sentence.
	skipped
)

// MaxFindings bounds a document's memory. Past it, sentences get their verdicts and no hints.
const MaxFindings = 100_000

func (s *Sentence) findings() int {
	if s.Verdict.Flagged() {
		return len(s.Hints) + 1
	}
	return len(s.Hints)
}

// noteSkipped tells where the hints end, if they do.
func (d *Document) noteSkipped() {
	if first := slices.IndexFunc(d.Sentences, func(s Sentence) bool { return s.own.depth == skipped }); first >= 0 && !d.notedSkipped {
		// Other versions of this document share what was read.
		read := *d.Document
		read.Notices = append(slices.Clip(read.Notices), markup.Notice{
			Offset: d.Sentences[first].Source.Start, Message: "there are too many findings, so the rest of the document has verdicts but no hints",
		})
		d.Document, d.notedSkipped = &read, true
	}
}

// addHints gives a flagged sentence all its hints, a short, stiff one those about its wording, and any other only the proven
// ones, so that a page is never a wall of underlines. Below the complete depth it parses nothing.
func (a *Analyzer) addHints(ctx context.Context, d *Document, sentences []*Sentence, wanted depth) error {
	var waiting []*Sentence
	var trees []*syntax.Sentence
	for _, s := range sentences {
		if !s.Scored() || s.own.depth >= wanted {
			continue
		}
		read := a.Read(s)
		if s.own.depth == notSearched {
			s.own.acronyms = a.finder.Acronyms(read)
		}
		switch {
		case s.Exempt && (!a.AllHints || d.Blocks[s.Block].Ignored):
			s.own.depth = complete
		case len(read.Tokens) > maxParsedTokens || !s.Verdict.Flagged() && !a.finder.WantsParse(read, a.reach(s)):
			a.setHints(d, s, read, complete)
		case wanted == complete || read.Parsed:
			waiting, trees = append(waiting, s), append(trees, read)
		default:
			a.setHints(d, s, read, wordsOnly)
		}
	}
	if err := a.reader.parse(ctx, trees); err != nil {
		return err
	}
	for i, s := range waiting {
		a.setHints(d, s, trees[i], complete)
	}
	return nil
}

func (a *Analyzer) setHints(d *Document, s *Sentence, read *syntax.Sentence, reached depth) {
	if s.own.depth, s.own.found = reached, a.finder.Within(read, a.reach(s)); reached == complete && s.Verdict.Flagged() {
		s.own.why = whyOf(s, read)
	}
	s.Hints = d.placed(s, slices.Concat(s.own.found, s.wider))
}

// EveryHint returns all of a sentence's own hints, flagged or not, for a writer who asks about it.
func (a *Analyzer) EveryHint(ctx context.Context, d *Document, s *Sentence) ([]Hint, error) {
	if a.showsAll(s) && s.own.depth == complete {
		return s.Hints, nil
	}
	tree, err := a.reader.tree(ctx, s.Language, s.Text)
	if err != nil {
		return nil, err
	}
	return d.placed(s, a.finder.Sentence(tree)), nil
}

func (a *Analyzer) showsAll(s *Sentence) bool { return a.AllHints || s.Verdict.Flagged() }

const (
	// stiff is the wording from which a short sentence that is easy enough still gets the hints about its words.
	stiff          = 0.6
	stiffMostWords = 25
)

func (a *Analyzer) reach(s *Sentence) hint.Reach {
	switch {
	case a.showsAll(s):
		return hint.Every
	case s.Wording > stiff && s.Words <= stiffMostWords && !s.Exempt:
		return hint.Wording
	}
	return hint.Proven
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
			d.addWider(s, hints)
		}
	}
	for _, code := range language.Codes() {
		var sentences []*Sentence
		var texts []string
		var acronyms []hint.Acronyms
		for i := range d.Sentences {
			if s := &d.Sentences[i]; s.Language == code && !d.Blocks[s.Block].Ignored {
				sentences, texts, acronyms = append(sentences, s), append(texts, s.Text), append(acronyms, s.own.acronyms)
			}
		}
		for i, hints := range hint.UndefinedAcronyms(texts, acronyms) {
			if a.showsAll(sentences[i]) {
				d.addWider(sentences[i], hints)
			}
		}
	}
}

func (d *Document) addWider(s *Sentence, hints []hint.Hint) {
	if len(hints) > 0 {
		s.wider = append(s.wider, hints...)
		s.Hints = d.placed(s, slices.Concat(s.own.found, s.wider))
	}
}

// placed returns hints in the order of the text, except those that lie within code or an address,
// and those about the words of a quotation.
func (d *Document) placed(s *Sentence, hints []hint.Hint) []Hint {
	var placed []Hint
	for _, h := range hints {
		source := d.ToSource(s, h.Span)
		if d.Quotes(source) {
			if !h.Structural() {
				continue
			}
			h.Fix = prose.Script{}
		}
		if !d.Blocks[s.Block].InProtectedPiece(h.Span.Shift(s.Offset)) {
			placed = append(placed, Hint{h, source})
		}
	}
	slices.SortStableFunc(placed, func(a, b Hint) int { return a.Span.Start - b.Span.Start })
	return placed
}
