package analyzer

import (
	"context"

	"plainly/analyzer/model"
	"plainly/analyzer/shape"
	"plainly/analyzer/syntax"
)

const mostStrategies = 3

// Why is what the parse says about a scored sentence.
type Why struct {
	// Causes has the main one first. A sentence that is not flagged has none.
	Causes  []shape.Cause
	Outline []shape.Line
	// Strategies are those worth advising, likeliest first. A flagged sentence has at least one.
	Strategies []model.Strategy
}

// Why returns what is known without more work: all of it for a flagged sentence that Judge has seen, and else nothing.
func (s *Sentence) Why() Why {
	if s.own.why == nil {
		return Why{}
	}
	return *s.own.why
}

// Why parses a scored sentence, if need be, and says what makes it hard.
func (a *Analyzer) Why(ctx context.Context, s *Sentence) (Why, error) {
	if s.own.why != nil {
		return *s.own.why, nil
	}
	tree, err := a.reader.tree(ctx, s.Language, s.Text)
	if err != nil {
		return Why{}, err
	}
	return *whyOf(s, tree), nil
}

func whyOf(s *Sentence, read *syntax.Sentence) *Why {
	why := &Why{}
	if read.Parsed {
		measured := shape.Of(read)
		why.Outline = measured.Outline()
		if s.Verdict.Flagged() {
			why.Causes = measured.Causes()
		}
	} else if s.Verdict.Flagged() {
		why.Causes = []shape.Cause{shape.TooLong(read)}
	}
	for i, strategy := range s.Strategies[:min(mostStrategies, len(s.Strategies))] {
		if strategy.Score > 0.5 || i == 0 && s.Verdict.Flagged() {
			why.Strategies = append(why.Strategies, strategy)
		}
	}
	return why
}
