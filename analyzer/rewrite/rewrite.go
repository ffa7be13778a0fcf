// Package rewrite gathers plainer versions of a sentence from rules and the model, and keeps the safe ones.
package rewrite

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"plainly/analyzer/guard"
	"plainly/analyzer/hint"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
)

// A longer sentence is not rewritten, because the guard cannot vouch for it.
const (
	maxWords = 150
	maxBytes = 2 << 10
)

// Sources says where candidates may come from.
type Sources uint8

// The sources, which combine with |.
const (
	FromRules Sources = 1 << iota
	FromModel
)

// Candidate is a version of a sentence.
type Candidate struct {
	// Script makes Text from the sentence.
	Script prose.Script
	Text   string
	// Source is "rule", or "model" where the model wrote any part.
	Source string
	// Score is that of its hardest sentence.
	Score float64
	// trust is the model's confidence in its part, and merit what candidates are ranked by.
	trust, merit float64
}

// Request is a sentence to rewrite.
type Request struct {
	Language, Text string
	Prediction     model.Prediction
	Sources        Sources
	// Fits reports whether a script can be written in the sentence's document. A change that cannot is left out.
	Fits func(prose.Script) bool
}

// Rewriter applies one team's rules, terms and swaps.
type Rewriter struct {
	Generator model.Generator
	Rules     *hint.Finder
	// Score returns the score of each text's hardest sentence.
	Score func(ctx context.Context, language string, texts []string) ([]float64, error)
}

// Candidates returns every version that passes the guard and scores plainer than the sentence, best first.
func (r *Rewriter) Candidates(ctx context.Context, q Request) ([]Candidate, error) {
	if len(q.Text) > maxBytes || len(prose.Words(q.Text)) > maxWords {
		return nil, nil
	}
	var found []Candidate
	if q.Sources&FromRules != 0 {
		for _, version := range r.byRules(q) {
			found = append(found, Candidate{Script: version, Text: version.Text(), Source: "rule", trust: 1})
		}
	}
	if q.Sources&FromModel != 0 {
		generated, err := r.byModel(ctx, q, found)
		if err != nil {
			return nil, err
		}
		for _, version := range generated {
			if !slices.ContainsFunc(found, func(c Candidate) bool { return c.Text == version.Text }) {
				found = append(found, version)
			}
		}
	}
	return r.rank(ctx, q.Language, q.Text, q.Prediction.Score, found)
}

// byRules returns the rules' whole rewrites. If the guard refuses them all, the fixes that it allows still count.
func (r *Rewriter) byRules(q Request) []prose.Script {
	unsafe := func(version prose.Script) bool { return !r.SafeByRules(q.Language, q.Text, version.Text()) }
	if versions := slices.DeleteFunc(r.Rules.Rewrite(q.Text, q.Language, q.Fits), unsafe); len(versions) > 0 {
		return versions
	}
	version := prose.Keep(q.Text)
	for _, h := range r.Rules.Sentence(q.Text, q.Language) {
		if h.HasFix() {
			version, _ = r.extended(q, version, h.Fix)
		}
	}
	if version.Text() == q.Text {
		return nil
	}
	return []prose.Script{version}
}

// extended adds a change to a version, if a word parts it from the others and the document and the guard allow the result.
func (r *Rewriter) extended(q Request, version, change prose.Script) (prose.Script, bool) {
	made := prose.Diff(q.Text, version.Text())
	for _, edit := range prose.Diff(q.Text, change.Text()) {
		near := prose.Span{Start: edit.Start - 1, End: edit.End + 1}
		if slices.ContainsFunc(made, func(e prose.Edit) bool { return e.Touches(near) }) {
			return version, false
		}
	}
	if more, ok := version.With(change); ok && q.Fits(more) && r.SafeByRules(q.Language, q.Text, more.Text()) {
		return more, true
	}
	return version, false
}

// SafeByRules reports whether a version that rules wrote keeps the sentence's meaning. Rules inflect their own
// words, so their forms are trusted. A team's swap is the team's word that two phrases mean the same, so the
// version may instead pass against the sentence with those swaps made. That excuses their words and no others.
func (r *Rewriter) SafeByRules(language, text, version string) bool {
	safe := func(source string) bool {
		return len(guard.Check(source, version, language, func(string) bool { return true })) == 0
	}
	if safe(text) {
		return true
	}
	swapped := r.withSwapsOf(language, text, version)
	return swapped != text && safe(swapped)
}

// withSwapsOf returns the text with the team's swaps made in the places that a version changes.
func (r *Rewriter) withSwapsOf(language, text, version string) string {
	swaps := r.Rules.Swaps(text, language)
	if len(swaps) == 0 {
		return text
	}
	// A word that moves to or from the start of a sentence changes its case, and is not swapped.
	changes := prose.Align(text, version)
	if lower := strings.ToLower(text); len(lower) == len(text) {
		changes = prose.Align(lower, strings.ToLower(version))
	}
	swapped := prose.Keep(text)
	for _, h := range swaps {
		// A wording that only adds to the phrase keeps it too.
		adds := h.Fix.Keeps(h.Span) && strings.Contains(version, h.Plain())
		if !h.HasFix() || changes.Keeps(h.Span) && !adds {
			continue
		}
		if more, ok := swapped.With(h.Fix); ok {
			swapped = more
		}
	}
	return swapped.Text()
}

func (r *Rewriter) rank(ctx context.Context, language, text string, score float64, found []Candidate) ([]Candidate, error) {
	texts := make([]string, len(found))
	for i, candidate := range found {
		texts[i] = candidate.Text
	}
	scores, err := r.Score(ctx, language, texts)
	if err != nil {
		return nil, err
	}
	for i := range found {
		found[i].Score = scores[i]
		found[i].merit = (score - scores[i]) * guard.Kept(text, found[i].Text) * found[i].trust
	}
	found = slices.DeleteFunc(found, func(c Candidate) bool { return c.Score >= score })
	slices.SortStableFunc(found, func(a, b Candidate) int { return cmp.Compare(b.merit, a.merit) })
	return found, nil
}
