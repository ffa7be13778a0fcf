package report

import (
	"fmt"
	"strings"
)

// WriteText writes the report for a terminal.
func (c Check) WriteText(p *Printer) {
	for _, entry := range c.Entries() {
		entry.writeText(p)
	}
	total := c.Summary()
	if total.Files == 0 {
		p.Line("No documents were checked.")
		return
	}
	var counts []string
	if total.Hard > 0 {
		counts = append(counts, p.Style(Bold+";"+Red, fmt.Sprintf("%d hard", total.Hard)))
	}
	if total.Review > 0 {
		counts = append(counts, p.Style(Yellow, fmt.Sprintf("%d to review", total.Review)))
	}
	if total.Hints > 0 {
		counts = append(counts, plural(total.Hints, "hint"))
	}
	if counts == nil {
		counts = []string{p.Style(Green, "no findings")}
	}
	if total.Unchecked > 0 {
		counts = append(counts, fmt.Sprintf("%d unchecked (another language)", total.Unchecked))
	}
	p.Line(fmt.Sprintf("%s in %s: %s.", plural(total.Sentences, "sentence"), plural(total.Files, "file"), strings.Join(counts, ", ")))
}

func (e Entry) place() string {
	start := e.File.RangeOf(e.Source).Start
	return fmt.Sprintf("%s:%d:%d", e.File.Path, start.Line, start.Column)
}

func (e Entry) writeText(p *Printer) {
	a, heading := e.File.Analyzer, p.verdict(e.Verdict, e.Score)
	if !e.Verdict.Flagged() && len(e.Hints) > 0 {
		heading = p.Style(Cyan, "hint") + " " + decimal(e.Score)
	}
	p.Line(p.Style(Bold, e.place()) + ": " + heading)
	p.Indented(2, Printable(e.Text))
	if e.Verdict.Flagged() {
		if causes := e.Why().Causes; len(causes) > 0 {
			p.Indented(4, Printable(a.CauseMessage(e.Sentence, causes[0])))
		}
		p.Indented(4, p.Style(Dim, "→ "+a.Advice(e.Sentence)))
	}
	for _, h := range e.Hints {
		p.Indented(4, p.Style(Cyan, h.Rule)+": "+Printable(a.HintMessage(e.Sentence, h)))
	}
	p.Line("")
}
