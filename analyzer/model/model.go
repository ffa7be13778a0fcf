// Package model declares what the analyzer needs from trained models.
package model

import (
	"context"

	"plainly/analyzer/syntax"
)

// Prediction is the classifier's view of one sentence.
type Prediction struct {
	// Score is the calibrated probability that a reader will struggle, and Wording that an editor would revise the wording.
	Score, Wording float64
	// Hard is the score above which a sentence of this language is hard.
	Hard float64
	// Removal holds, for each field of the sentence, the probability that an editor would remove it.
	Removal []float32
	// Strategies are all the strategies, likeliest first.
	Strategies []Strategy
}

// Strategy is a way to revise a sentence, and the probability that it applies.
type Strategy struct {
	Name  string  `json:"name"`
	Score float64 `json:"score"`
}

// Classifier scores sentences. A result depends on its sentence and language alone.
type Classifier interface {
	// Predict scores sentences and remembers the results.
	Predict(ctx context.Context, language string, sentences []string) ([]Prediction, error)
	// Probe scores variants of a sentence that are not worth remembering.
	Probe(ctx context.Context, language string, variants []string) ([]float64, error)
}

// Parser finds the grammar of sentences. A result depends on its sentence alone.
type Parser interface {
	// Parse labels each sentence's tokens, so that they form a tree. The inflector chooses among likely lemmas and features.
	Parse(ctx context.Context, sentences []*syntax.Sentence, inflector func(language string) syntax.Inflector) error
}

// Proposal is a generator's replacement for a run of fields.
type Proposal struct {
	// First and End count the sentence's fields; End is exclusive.
	First, End  int
	Text        string
	Probability float64
	// Whole is set where the generator wrote the entire sentence anew.
	Whole bool
}

// Generator writes plainer wording.
type Generator interface {
	// Propose returns the replacements that it is confident of, starting at any of the given fields.
	Propose(ctx context.Context, language, sentence string, starts []int) ([]Proposal, error)
}
