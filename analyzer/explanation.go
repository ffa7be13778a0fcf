package analyzer

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"plainly/analyzer/explain"
	"plainly/analyzer/prose"
)

const (
	// The longest sentence that is explained takes some seconds.
	maxExplainedWords = 300
	maxExplainedBytes = 3 << 10
	// leastValue is the smallest push that is worth a writer's attention.
	leastValue = 0.01
)

// Word is a word and its push toward hard (above zero) or plain.
type Word struct {
	Text  string
	Span  prose.Span
	Value float64
	// accepted is set for an address, or a word of the team's terms.
	accepted bool
}

// Explanation shares a sentence's score out: Base and the words' values add up to it.
type Explanation struct {
	Base  float64
	Words []Word
}

// Explainable reports whether a scored sentence is within the limits for an explanation.
func (s *Sentence) Explainable() bool {
	return s.Words <= maxExplainedWords && len(s.judged) <= maxExplainedBytes
}

// Explain returns the SHAP values of a scored sentence.
func (a *Analyzer) Explain(ctx context.Context, s *Sentence) (Explanation, error) {
	key := sentenceKey{language: s.Language, text: strings.Clone(s.Text)}
	if known, ok := a.explanations.Get(key); ok {
		return known, nil
	}
	e, err := a.explain(ctx, s, explain.Budget)
	if err == nil {
		a.explanations.Add(key, e)
	}
	return e, err
}

// ExplainRoughly is Explain on a third of the budget, for values that will be averaged over many sentences.
func (a *Analyzer) ExplainRoughly(ctx context.Context, s *Sentence) (Explanation, error) {
	return a.explain(ctx, s, explain.Budget/3)
}

func (a *Analyzer) explain(ctx context.Context, s *Sentence, budget int) (Explanation, error) {
	if !s.Explainable() {
		return Explanation{}, fmt.Errorf("%w: a sentence of more than %d words or %d KiB is not explained", ErrPastLimit, maxExplainedWords, maxExplainedBytes>>10)
	}
	base, values, err := explain.Words(s.judged, budget, func(variants []string) ([]float64, error) {
		return a.classifier.Probe(ctx, s.Language, variants)
	})
	if err != nil {
		return Explanation{}, err
	}
	e, spans, terms := Explanation{Base: base}, prose.Words(s.Text), a.accepted(s)
	termsLeftOut := len(values) < len(spans)
	for _, span := range spans {
		word := Word{Text: strings.Clone(span.Of(s.Text)), Span: span, accepted: len(prose.Words(outside(s.Text, span, terms))) == 0}
		if len(values) > 0 && (!word.accepted || !termsLeftOut) {
			word.Value, values = values[0], values[1:]
		}
		e.Words = append(e.Words, word)
	}
	return e, nil
}

// TowardHard returns up to count words that make the sentence harder, strongest first.
func (e Explanation) TowardHard(count int) []Word { return first(e.Pushing(1, leastValue), count) }

// TowardPlain returns up to count words that make the sentence plainer, strongest first.
func (e Explanation) TowardPlain(count int) []Word { return first(e.Pushing(-1, leastValue), count) }

// Pushing returns the words whose value times sign is above least, strongest first, less the accepted ones.
func (e Explanation) Pushing(sign, least float64) []Word {
	words := slices.DeleteFunc(slices.Clone(e.Words), func(w Word) bool { return w.accepted || sign*w.Value <= least })
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
	return words
}

func first(words []Word, count int) []Word { return words[:min(count, len(words))] }
