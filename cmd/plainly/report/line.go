package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer"
	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/view"
)

// Line is one text given to score, explain or rewrite.
type Line struct {
	Text     string
	Analyzer *analyzer.Analyzer
	*analyzer.Document
}

// Scored is the result of `plainly score`: the line's text, with the result of its hardest sentence.
type Scored struct {
	view.Sentence
	hardest *analyzer.Sentence
}

// Score returns a line's result.
func (l Line) Score() Scored {
	hardest := &analyzer.Sentence{}
	if scored := l.Hardest(); len(scored) > 0 {
		hardest = scored[0]
	}
	result := Scored{view.Of(hardest), hardest}
	result.Text = l.Text
	return result
}

// WriteText writes the verdict and the text on one line.
func (s Scored) WriteText(p *Printer) {
	p.Line(p.verdict(s.Verdict, s.hardest.Score) + "\t" + Printable(strings.Join(strings.Fields(s.Text), " ")))
}

// Explained is the result of `plainly explain`.
type Explained struct {
	Scored
	Base  *float64    `json:"base"`
	Words []view.Word `json:"words"`
	view.Why

	line        Line
	explanation analyzer.Explanation
	hints       []analyzer.Hint
}

// Explain explains a line's hardest sentence. With an error, the result still holds the score.
func (l Line) Explain(ctx context.Context) (*Explained, error) {
	result := &Explained{Scored: l.Score(), Words: []view.Word{}, Why: view.WhyOf(l.Analyzer, nil, analyzer.Why{}), line: l}
	if !result.hardest.Scored() {
		return result, nil
	}
	why, err := l.Analyzer.Why(ctx, result.hardest)
	if err != nil {
		return result, err
	}
	result.Why = view.WhyOf(l.Analyzer, result.hardest, why)
	if result.explanation, err = l.Analyzer.Explain(ctx, result.hardest); err != nil {
		return result, err
	}
	if result.hints, err = l.Analyzer.EveryHint(ctx, l.Document, result.hardest); err != nil {
		return result, err
	}
	result.Base = &result.explanation.Base
	for _, word := range result.explanation.Words {
		result.Words = append(result.Words, view.Word{Word: word.Text, Value: word.Value})
	}
	return result, nil
}

// WriteText writes the sentence with red and blue words, its causes and outline, the words' bars, the hints and the advice.
func (e *Explained) WriteText(p *Printer) {
	if e.Base == nil {
		e.Scored.WriteText(p)
		return
	}
	a, s := e.line.Analyzer, e.hardest
	words := slices.Concat(e.explanation.TowardHard(6), e.explanation.TowardPlain(3))
	var coloured strings.Builder
	for _, r := range runs(s.Text, words) {
		coloured.WriteString(p.Style(styleOf(r.Value), r.Text))
	}
	p.Line(p.verdict(s.Verdict, s.Score))
	p.Indented(2, coloured.String())
	if s.Verdict.Flagged() {
		for _, cause := range e.Causes {
			p.Indented(2, p.Style(Bold, Printable(cause.Message)))
		}
		for _, line := range e.Outline {
			p.Line("    " + p.Style(Dim, "│ ") + strings.Repeat("  ", line.Depth) + Printable(line.Short()))
		}
	}
	for _, word := range words {
		p.Line(fmt.Sprintf("    %+.2f %s %s", word.Value, p.Style(styleOf(word.Value), fmt.Sprintf("%-10s", view.Bar(word.Value))), Printable(word.Text)))
	}
	for _, h := range e.hints {
		p.Indented(4, p.Style(Cyan, h.Rule)+": "+Printable(a.HintMessage(s, h)))
	}
	for _, advice := range e.Advice {
		p.Indented(4, "→ "+advice)
	}
	p.Line("")
}

func styleOf(value float64) string {
	switch {
	case value > 0:
		return Bold + ";" + Red
	case value < 0:
		return Bold + ";" + Blue
	}
	return ""
}

// Rewritten is the result of `plainly rewrite`.
type Rewritten struct {
	Scored
	Rewrites []view.Rewrite `json:"rewrites"`
}

// Rewrite returns versions of the whole line: the first takes each sentence's best rewrite, the second each
// sentence's second best, and so on.
func (l Line) Rewrite(ctx context.Context, sources rewrite.Sources) (*Rewritten, error) {
	result := &Rewritten{l.Score(), []view.Rewrite{}}
	offers, versions := make([][]analyzer.Rewrite, len(l.Sentences)), 0
	for i := range l.Sentences {
		if s := &l.Sentences[i]; s.Scored() {
			var err error
			if offers[i], err = l.Analyzer.Rewrites(ctx, l.Document, s, sources); err != nil {
				return result, err
			}
			versions = max(versions, len(offers[i]))
		}
	}
	for place := range versions {
		whole := rewrite.Candidate{Source: "rule"}
		var edits []prose.Edit
		for i, own := range offers {
			if len(own) == 0 {
				whole.Score = max(whole.Score, l.Sentences[i].Score)
				continue
			}
			chosen := own[min(place, len(own)-1)]
			edits, whole.Score = append(edits, chosen.Edits...), max(whole.Score, chosen.Score)
			if chosen.Source != "rule" {
				whole.Source = chosen.Source
			}
		}
		// A line is no plainer while its hardest sentence stands.
		if whole.Text = prose.Apply(l.Source, edits); whole.Score < result.hardest.Score {
			result.Rewrites = append(result.Rewrites, view.Rewrite{
				Text: whole.Text, Source: whole.Source, Score: whole.Score, Diff: rewrite.PartsOf(l.Source, edits),
			})
		}
	}
	return result, nil
}

// WriteText writes each version as a word diff.
func (r *Rewritten) WriteText(p *Printer) {
	r.Scored.WriteText(p)
	for i, version := range r.Rewrites {
		p.Line(p.Style(Bold, fmt.Sprintf("  %d.", i+1)) + p.Style(Dim, fmt.Sprintf(" %s, %s", version.Source, decimal(version.Score))))
		p.Indented(5, p.diff(version.Diff))
	}
	if len(r.Rewrites) == 0 && r.hardest.Scored() {
		p.Line(p.Style(Dim, "  No safe rewrite."))
	}
	p.Line("")
}
