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

// Rewrites returns the safe, plainer versions of a scored sentence, best first. Asked for rules alone, it still
// returns the model's versions if they are remembered.
func (a *Analyzer) Rewrites(ctx context.Context, d *Document, s *Sentence, sources rewrite.Sources) ([]Rewrite, error) {
	if d.Quotes(s.Source) {
		return nil, nil
	}
	key := sentenceKey{s.Language, strings.Clone(s.Text), true}
	candidates, known := a.rewrites.Get(key)
	if !known && sources == rewrite.FromRules {
		key.variant = false
		candidates, known = a.rewrites.Get(key)
	}
	if !known {
		var err error
		if candidates, err = a.rewriter.Candidates(ctx, s.Language, key.text, s.Prediction, sources); err != nil {
			return nil, err
		}
		a.rewrites.Add(key, candidates)
	}
	var rewrites []Rewrite
	for _, candidate := range candidates {
		if edits, ok := d.sourceEdits(s, candidate.Text); ok && len(rewrites) < maxRewrites {
			rewrites = append(rewrites, Rewrite{candidate, edits})
		}
	}
	return rewrites, nil
}

// Fixes returns the fixes of a sentence's hints that pass the meaning guard.
func (a *Analyzer) Fixes(d *Document, s *Sentence) []Fix {
	var fixes []Fix
	for _, h := range s.Hints {
		text := prose.Apply(s.Text, h.Fix)
		if text == s.Text || !a.rewriter.SafeByRules(s.Language, s.Text, text) {
			continue
		}
		if edits, ok := d.sourceEdits(s, text); ok {
			fixes = append(fixes, Fix{h, text, edits})
		}
	}
	return fixes
}

// FixTitle says what a fix does, in the words that it changes.
func (a *Analyzer) FixTitle(s *Sentence, fix Fix) string {
	edits := rewrite.Diff(s.Text, fix.Text)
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

func (d *Document) sourceEdits(s *Sentence, text string) ([]prose.Edit, bool) {
	edits := rewrite.Diff(s.Text, text)
	for i := range edits {
		edits[i].Span = edits[i].Shift(s.Offset)
	}
	edits, ok := d.Blocks[s.Block].SourceEdits(d.Source, edits)
	return edits, ok && !d.ChangesQuotation(edits)
}
