package main

import (
	"github.com/spf13/cobra"

	"plainly/analyzer"
	"plainly/cmd/plainly/report"
)

type splitSentence struct {
	Text     string `json:"text"`
	Language string `json:"language"`
}

type splitText struct {
	Path      string          `json:"path,omitempty"`
	Sentences []splitSentence `json:"sentences"`
}

func (app *app) sentencesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sentences [PATH…]",
		Short: "Split documents, or each line of standard input, into sentences",
		Long:  "Show how Plainly splits text, without scoring it. With --format json it writes one line for each file, or each line of input.",
	}
	format := addFormat(cmd, "json")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		b := &batch{app: app}
		texts, err := b.splitAll(arguments)
		if err != nil {
			return err
		}
		return b.finish(printOut(func(p *report.Printer) error {
			for _, text := range texts {
				if err := write(p, *format, text); err != nil {
					return err
				}
			}
			return nil
		}))
	}
	return cmd
}

func (b *batch) splitAll(arguments []string) ([]splitText, error) {
	b.withoutModels = true
	var texts []splitText
	if len(arguments) > 0 {
		for _, path := range b.expand(arguments) {
			if file := b.split(path); file != nil {
				texts = append(texts, splitOf(path, file.Document))
			}
		}
		return texts, nil
	}
	a, err := b.service.For(here)
	if err != nil {
		return nil, err
	}
	lines, err := b.readLines(nil)
	for _, line := range lines {
		document, err := a.SplitLine(line)
		if err != nil {
			return nil, err
		}
		texts = append(texts, splitOf("", document))
	}
	return texts, err
}

func splitOf(path string, d *analyzer.Document) splitText {
	text := splitText{path, []splitSentence{}}
	for _, s := range d.Sentences {
		text.Sentences = append(text.Sentences, splitSentence{s.Text, s.Language})
	}
	return text
}

func (t splitText) WriteText(p *report.Printer) {
	for _, s := range t.Sentences {
		p.Line(report.Printable(s.Text))
	}
}
