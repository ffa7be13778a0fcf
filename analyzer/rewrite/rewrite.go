// Package rewrite gathers plainer versions of a sentence from rules and the model, and keeps the safe ones.
package rewrite

import (
	"cmp"
	"context"
	"slices"

	"plainly/analyzer/guard"
	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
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
	// swapped is the sentence with only the team's swaps that the candidate makes.
	swapped prose.Script
}

// Request is a sentence to rewrite.
type Request struct {
	// The sentence is parsed.
	*syntax.Sentence
	Prediction model.Prediction
	Sources    Sources
	// Fits reports whether a script can be written in the sentence's document. A change that cannot is left out.
	Fits func(prose.Script) bool
}

// Rewriter applies one team's rules, terms and swaps.
type Rewriter struct {
	Generator model.Generator
	Rules     *hint.Finder
	// Parse analyses a sentence that a fix has written.
	Parse func(ctx context.Context, language, text string) (*syntax.Sentence, error)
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
		versions, err := r.byRules(ctx, q)
		if err != nil {
			return nil, err
		}
		for _, version := range versions {
			found = append(found, Candidate{Script: version.Script, Text: version.Text(), Source: "rule", trust: 1, swapped: version.Swapped})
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

// byRules returns the rules' whole rewrites. A fix that the document or the guard refuses is left out.
func (r *Rewriter) byRules(ctx context.Context, q Request) (versions []hint.Version, err error) {
	versions = r.Rules.Rewrite(q.Sentence, hint.Rewriting{
		Parse: func(text string) *syntax.Sentence {
			s, failure := r.Parse(ctx, q.Language, text)
			if err = cmp.Or(err, failure); failure != nil {
				return language.Read(text, q.Language)
			}
			return s
		},
		Admits: func(version hint.Version) bool { return q.Fits(version.Script) && SafeByRules(q.Language, version) },
	})
	return versions, err
}

// extended adds a change to a candidate, if a word parts it from the others and the document and the guard allow the result.
func extended(q Request, c Candidate, change prose.Script) (prose.Script, bool) {
	made := prose.Diff(q.Text, c.Script.Text())
	for _, edit := range prose.Diff(q.Text, change.Text()) {
		near := prose.Span{Start: edit.Start - 1, End: edit.End + 1}
		if slices.ContainsFunc(made, func(e prose.Edit) bool { return e.Touches(near) }) {
			return prose.Script{}, false
		}
	}
	more, ok := c.Script.With(change)
	return more, ok && q.Fits(more) && SafeByRules(q.Language, hint.Version{Script: more, Swapped: c.swapped})
}

// SafeByRules reports whether a version that rules wrote keeps the sentence's meaning. Rules inflect their own
// words, so their forms are trusted. A team's swap is the team's word that the two phrases mean the same, so the
// version is compared with the sentence that has those swaps and no other change.
func SafeByRules(language string, version hint.Version) bool {
	source, text := version.Swapped.Text(), version.Text()
	return source == text || len(guard.Check(source, text, language, func(string) bool { return true })) == 0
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
