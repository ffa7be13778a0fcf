// Package view holds the JSON forms that the commands and the server's own requests share.
package view

import (
	"math"
	"strings"

	"plainly/analyzer"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
)

// Sentence is a sentence's result. Language, Score and Wording are null where it is unchecked.
type Sentence struct {
	Text     string           `json:"text"`
	Language *string          `json:"language"`
	Score    *float64         `json:"score"`
	Wording  *float64         `json:"wording"`
	Verdict  analyzer.Verdict `json:"verdict"`
}

// Of returns a sentence's result.
func Of(s *analyzer.Sentence) Sentence {
	if !s.Scored() {
		return Sentence{Text: s.Text, Verdict: analyzer.Unchecked}
	}
	return Sentence{s.Text, &s.Language, &s.Score, &s.Wording, s.Verdict}
}

// Word is a word's SHAP value.
type Word struct {
	Word  string  `json:"word"`
	Value float64 `json:"value"`
}

// Strategy is an advised strategy, in words too.
type Strategy struct {
	model.Strategy
	Advice string `json:"advice"`
}

// Cause is a reason why a sentence is hard, and the words where it lies.
type Cause struct {
	Name    string `json:"name"`
	Text    string `json:"text"`
	Message string `json:"message"`
	Advice  string `json:"advice"`
}

// Line is one line of a sentence's outline.
type Line struct {
	Depth int    `json:"depth"`
	Text  string `json:"text"`
}

// Why is what makes a sentence hard, and what to do about it, in words.
type Why struct {
	Causes     []Cause    `json:"causes"`
	Outline    []Line     `json:"outline"`
	Strategies []Strategy `json:"strategies"`
	// Advice is that of the causes or, where there are none, of the strategies.
	Advice []string `json:"advice"`
}

// Causes returns a sentence's causes, the main one first.
func Causes(a *analyzer.Analyzer, s *analyzer.Sentence, why analyzer.Why) []Cause {
	causes := []Cause{}
	for _, cause := range why.Causes {
		causes = append(causes, Cause{cause.Name, cause.Span.Of(s.Text), a.CauseMessage(s, cause), a.CauseAdvice(s, cause)})
	}
	return causes
}

// WhyOf puts a sentence's causes, outline and strategies in words.
func WhyOf(a *analyzer.Analyzer, s *analyzer.Sentence, why analyzer.Why) Why {
	worded := Why{Causes(a, s, why), []Line{}, []Strategy{}, []string{}}
	for _, cause := range worded.Causes {
		worded.Advice = append(worded.Advice, cause.Advice)
	}
	for _, line := range why.Outline {
		worded.Outline = append(worded.Outline, Line{line.Depth, line.Span.Of(s.Text)})
	}
	for _, strategy := range why.Strategies {
		worded.Strategies = append(worded.Strategies, Strategy{strategy, a.Say(s, strategy.Name)})
		if len(why.Causes) == 0 {
			worded.Advice = append(worded.Advice, a.Say(s, strategy.Name))
		}
	}
	return worded
}

// Short returns the line without the middle of a long one, for a place that shows the whole sentence beside it.
func (l Line) Short() string { return prose.Shortened(l.Text, 6) }

// Rewrite is a plainer version, and how it differs.
type Rewrite struct {
	Text   string         `json:"text"`
	Source string         `json:"source"`
	Score  float64        `json:"score"`
	Diff   []rewrite.Part `json:"diff"`
}

// RewriteOf returns a version of a text.
func RewriteOf(before string, c rewrite.Candidate) Rewrite {
	return Rewrite{c.Text, c.Source, c.Score, rewrite.Parts(before, c.Text)}
}

// Bar draws a SHAP value's size in one to ten blocks.
func Bar(value float64) string {
	return strings.Repeat("█", min(10, int(math.Ceil(math.Abs(value)*25))))
}
