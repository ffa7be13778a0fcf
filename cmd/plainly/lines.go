package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/rewrite"
	"plainly/cmd/plainly/report"
)

const (
	// linesAtOnce is enough to keep every core busy, and few enough that results keep coming.
	linesAtOnce = 128
	heavyLines  = 3000
)

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

type lineFunc func(ctx context.Context, line report.Line) (result, error)

func (app *app) scoreCommand() *cobra.Command {
	return app.lineCommand("score", "Score a text, or each line of standard input",
		func(_ context.Context, line report.Line) (result, error) { return line.Score(), nil })
}

func (app *app) explainCommand() *cobra.Command {
	return app.lineCommand("explain", "Show which words make a sentence hard",
		func(ctx context.Context, line report.Line) (result, error) { return line.Explain(ctx) })
}

func (app *app) rewriteCommand() *cobra.Command {
	var sources func() rewrite.Sources
	cmd := app.lineCommand("rewrite", "Offer plainer versions that keep the meaning",
		func(ctx context.Context, line report.Line) (result, error) { return line.Rewrite(ctx, sources()) })
	sources = addSources(cmd)
	return cmd
}

func addSources(cmd *cobra.Command) func() rewrite.Sources {
	name := "both"
	addChoice(cmd, cmd.Flags(), &name, "source", "where rewrites come from", "both", "rule", "model")
	return func() rewrite.Sources {
		return map[string]rewrite.Sources{
			"both": rewrite.FromRules | rewrite.FromModel, "rule": rewrite.FromRules, "model": rewrite.FromModel,
		}[name]
	}
}

func (app *app) lineCommand(name, short string, handle lineFunc) *cobra.Command {
	cmd := &cobra.Command{
		Use: name + " [TEXT]", Short: short,
		Long: short + ".\nWithout TEXT it reads one text a line. With --format json it writes one JSON line for each, blank ones too.",
	}
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		texts, err := app.readLines(arguments)
		if err != nil {
			return err
		}
		app.options.Heavy = len(texts) > heavyLines
		b, out := &batch{app: app}, bufio.NewWriter(os.Stdout)
		p := newPrinter(out, true)
		err = b.eachLine(cmd.Context(), texts, func(number int, line report.Line) error {
			made, err := handle(cmd.Context(), line)
			if errors.Is(err, analyzer.ErrPastLimit) {
				b.failWith(fmt.Sprintf("line %d: %v", number, err))
			} else if err != nil {
				return err
			}
			return errors.Join(write(p, *format, made), out.Flush())
		})
		return b.finish(err)
	}
	return cmd
}

// readLines returns the arguments as one text, or else the lines of standard input.
func (app *app) readLines(arguments []string) ([]string, error) {
	if text := strings.Join(arguments, " "); len(arguments) > 0 && text != standardInput {
		if !utf8.ValidString(text) {
			return nil, errors.New("the text is not UTF-8: pipe it in, and name its encoding with --encoding")
		}
		return []string{text}, nil
	}
	if isTerminal(os.Stdin) {
		say("reading one text a line; end with Ctrl-D")
	}
	text, err := markup.Decode(os.Stdin, app.encoding)
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	lines := lineEnd.Split(text, -1)
	if last := len(lines) - 1; last >= 0 && lines[last] == "" {
		lines = lines[:last]
	}
	return lines, nil
}

// eachLine scores texts and hands them on in order. A line past a limit is named, and handed on unchecked.
func (b *batch) eachLine(ctx context.Context, texts []string, visit func(number int, line report.Line) error) error {
	a, err := b.service.For(here)
	if err != nil {
		return err
	}
	if err := b.ready(ctx); err != nil {
		return err
	}
	done := 0
	for chunk := range slices.Chunk(texts, linesAtOnce) {
		documents := make([]*analyzer.Document, len(chunk))
		for i, text := range chunk {
			if documents[i], err = a.SplitLine(text); err != nil {
				b.failWith(fmt.Sprintf("line %d: %v", done+i+1, err))
				documents[i] = &analyzer.Document{}
			}
		}
		if err := a.JudgeLines(ctx, documents); err != nil {
			return err
		}
		for i, text := range chunk {
			done++
			if err := visit(done, report.Line{Text: text, Analyzer: a, Document: documents[i]}); err != nil {
				return err
			}
		}
	}
	return nil
}
