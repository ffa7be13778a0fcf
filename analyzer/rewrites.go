package analyzer

import (
	"context"
	"strings"

	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
)

// maxRewrites is how many versions a writer is offered.
const maxRewrites = 3

// Rewrite is a plainer version of a sentence, and the edits to the source that make it.
type Rewrite struct {
	rewrite.Candidate
	Edits []prose.Edit
}

// Fix is the safe edit that mends one hint.
type Fix struct {
	Hint Hint
	// Text is the sentence after the fix.
	Text  string
	Edits []prose.Edit
}

// rewriteKey names remembered candidates. They depend on the markup too, because a change that it forbids is left out.
type rewriteKey struct {
	language, text string
	sources        rewrite.Sources
	markup         string
}

// Rewrites returns the safe, plainer versions of a scored sentence from the sources that are asked for, best first.
func (a *Analyzer) Rewrites(ctx context.Context, d *Document, s *Sentence, sources rewrite.Sources) ([]Rewrite, error) {
	if d.Quotes(s.Source) {
		return nil, nil
	}
	if rewrites, known := a.RememberedRewrites(d, s, sources); known {
		return rewrites, nil
	}
	tree, err := a.reader.tree(ctx, s.Language, s.Text)
	if err != nil {
		return nil, err
	}
	candidates, err := a.rewriter.Candidates(ctx, rewrite.Request{
		Sentence: tree, Prediction: s.Prediction, Sources: sources,
		Fits: func(script prose.Script) bool {
			_, ok := d.sourceEdits(s, script)
			return ok
		},
	})
	if err != nil {
		return nil, err
	}
	a.rewrites.Add(d.rewriteKey(s, sources), candidates)
	return d.offers(s, candidates), nil
}

// RememberedRewrites returns what Rewrites would, if that takes no work.
func (a *Analyzer) RememberedRewrites(d *Document, s *Sentence, sources rewrite.Sources) ([]Rewrite, bool) {
	candidates, known := a.rewrites.Get(d.rewriteKey(s, sources))
	return d.offers(s, candidates), known
}

func (d *Document) rewriteKey(s *Sentence, sources rewrite.Sources) rewriteKey {
	span := prose.Span{Start: s.Offset, End: s.Offset + len(s.Text)}
	return rewriteKey{s.Language, strings.Clone(s.Text), sources, string(d.Format) + d.Blocks[s.Block].Markup(d.Source, span)}
}

func (d *Document) offers(s *Sentence, candidates []rewrite.Candidate) []Rewrite {
	var rewrites []Rewrite
	for _, candidate := range candidates {
		if edits, ok := d.sourceEdits(s, candidate.Script); ok && len(rewrites) < maxRewrites {
			rewrites = append(rewrites, Rewrite{candidate, edits})
		}
	}
	return rewrites
}

// Fixes returns the fixes of a sentence's hints that pass the meaning guard.
func (a *Analyzer) Fixes(d *Document, s *Sentence) []Fix {
	var fixes []Fix
	for _, h := range s.Hints {
		text := h.Fix.Text()
		if !h.HasFix() || !rewrite.SafeByRules(s.Language, h.Alone()) {
			continue
		}
		if edits, ok := d.sourceEdits(s, h.Fix); ok {
			fixes = append(fixes, Fix{h, text, edits})
		}
	}
	return fixes
}

// FixTitle says what a fix does, in the words that it changes.
func (a *Analyzer) FixTitle(s *Sentence, fix Fix) string {
	edits := prose.Diff(s.Text, fix.Text)
	old := prose.Span{Start: edits[0].Start, End: edits[len(edits)-1].End}
	changed := prose.Span{Start: old.Start, End: old.End + len(fix.Text) - len(s.Text)}
	before, after := strings.TrimSpace(old.Of(s.Text)), strings.TrimSpace(changed.Of(fix.Text))
	switch {
	case fix.Hint.Structural() || before == "":
		return a.Say(s, "action-rewrite", "{text}", strings.Join(strings.Fields(fix.Text), " "))
	case after == "":
		return a.Say(s, "action-remove", "{old}", before)
	}
	return a.Say(s, "action-replace", "{old}", before, "{new}", after)
}

func (d *Document) sourceEdits(s *Sentence, script prose.Script) ([]prose.Edit, bool) {
	edits, ok := d.Blocks[s.Block].SourceEdits(d.Source, s.Offset, script)
	return edits, ok && !d.ChangesQuotation(edits)
}
