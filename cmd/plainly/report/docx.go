package report

import (
	"context"
	"io"
	"slices"
	"strings"

	"plainly/analyzer/markup"
	"plainly/analyzer/view"
)

// docxInFull is how many of the hardest sentences get the slow work: their top words, and the model's rewrites.
const docxInFull = 60

// WriteDOCX writes a copy of the one Word file, with a comment on each flagged sentence.
func (c Check) WriteDOCX(ctx context.Context, out io.Writer, original []byte, progress Progress) error {
	entries := c.flagged()
	if c.Top > 0 {
		entries = entries[:min(uint(len(entries)), c.Top)]
	}
	found, err := details(ctx, entries, docxInFull, progress)
	if err != nil {
		return err
	}
	var comments []markup.DocxComment
	for _, d := range found {
		a, s := d.File.Analyzer, d.Sentence
		lines := []string{a.Lead(s, s.Why()) + " " + a.Advice(s)}
		for _, line := range view.WhyOf(a, s, s.Why()).Outline {
			lines = append(lines, "│ "+strings.Repeat("\u2003", line.Depth)+line.Short())
		}
		if words := a.TopWordsLine(s, d.explanation); words != "" {
			lines = append(lines, words)
		}
		for _, h := range s.Hints {
			lines = append(lines, "• "+a.HintMessage(s, h))
		}
		for _, offer := range d.rewrites {
			lines = append(lines, strings.Split(a.Say(s, "action-rewrite", "{text}", offer.Text), "\n")...)
		}
		comments = append(comments, markup.DocxComment{Span: s.Source, Quote: s.Text, Lines: lines})
	}
	slices.SortFunc(comments, func(a, b markup.DocxComment) int { return a.Span.Start - b.Span.Start })
	commented, err := markup.Comment(original, comments)
	if err == nil {
		_, err = out.Write(commented)
	}
	return err
}
