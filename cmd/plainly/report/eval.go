package report

import (
	"fmt"

	"plainly/analyzer/measure"
)

// Evaluation is the result of `plainly eval`.
type Evaluation struct {
	// Unchecked counts the texts that got no score, and so count as 0.
	Unchecked int                     `json:"unchecked"`
	Labels    *measure.Classification `json:"labels,omitempty"`
	Pairs     *measure.Rewriting      `json:"pairs,omitempty"`
	Trees     *measure.Parsing        `json:"trees,omitempty"`
}

func percent(share *float64) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100**share)
}

// WriteText writes the figures for a terminal.
func (e Evaluation) WriteText(p *Printer) {
	line := func(format string, values ...any) { p.Line(fmt.Sprintf(format, values...)) }
	if c := e.Labels; c != nil {
		p.Line(p.Style(Bold, plural(c.Sentences, "labelled sentence")))
		line("  macro F1 at 0.5    %.3f (95%% interval by document: %.3f to %.3f)", c.MacroF1, c.Interval[0], c.Interval[1])
		line("  hard               precision %.3f, recall %.3f", c.Hard.Precision, c.Hard.Recall)
		line("  calibration error  %.3f", c.CalibrationError)
		p.heading("           flagged  not flagged")
		line("  complex  %7d  %11d", c.Confusion.ComplexFlagged, c.Confusion.ComplexMissed)
		line("  plain    %7d  %11d", c.Confusion.PlainFlagged, c.Confusion.PlainPassed)
		p.heading("  threshold  precision  recall")
		for _, cut := range c.Cuts {
			line("  %9.1f  %9.3f  %6.3f", cut.Threshold, cut.Precision, cut.Recall)
		}
		p.heading("  mean score  share complex  sentences")
		for _, bin := range c.Calibration {
			line("  %10.2f  %13.2f  %9d", bin.MeanScore, bin.Complex, bin.Sentences)
		}
		p.heading("The worst errors")
		for _, s := range c.Worst {
			p.Indented(2, Printable(fmt.Sprintf("%.2f, labelled %s: %s", s.Score, map[bool]string{true: "complex", false: "plain"}[s.Complex], s.Text)))
		}
		p.Line("")
	}
	if r := e.Pairs; r != nil {
		p.Line(p.Style(Bold, plural(r.Pairs, "pair")))
		line("  original scored above its rewrite  %.1f%%", 100*r.Ordered)
		line("  SARI                               %.1f (a copy: %.1f)", r.SARI, r.CopySARI)
		line("  with an offer                      %.1f%%", 100*r.Offered)
		line("  of the %4d hard ones              %.1f%%; from the model %.1f%%", r.Hard, 100*r.HardOffered, 100*r.HardFromModel)
		line("  words that a reference also        removed %.1f%%, added %.1f%%", 100*r.RemovedAgree, 100*r.AddedAgree)
		line("  offers that add a word             %.1f%%", 100*r.OffersAdding)
	}
	if t := e.Trees; t != nil {
		p.Line(p.Style(Bold, plural(t.Sentences, "tree")))
		line("  LAS; UAS        %s; %s (each word on the next: UAS %s)", percent(t.LAS), percent(t.UAS), percent(t.NextWord))
		line("  tags; features  %s; %s", percent(t.Tags), percent(t.Features))
		line("  lemmas          %s (the form itself: %s)", percent(t.Lemmas), percent(t.FormAsLemma))
		line("  inflector       answers %s, and is right in %s (the lemma itself: %s)",
			percent(t.Inflection.Answers), percent(t.Inflection.Right), percent(t.Inflection.Unchanged))
		p.heading("  confidence  sentences kept  main verb, subject, object and clauses all right")
		for _, cut := range t.Frames {
			line("  %10.2f  %14s  %s", cut.Confidence, percent(cut.Kept), percent(cut.Right))
		}
	}
	if e.Unchecked > 0 {
		line("%s unchecked and counted as plain; --lang scores all text.", plural(e.Unchecked, "text"))
	}
}
