package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/measure"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/syntax"
	"plainly/cmd/plainly/report"
)

// evalRow is a labelled sentence, or a pair.
type evalRow struct {
	Doc, Text, Label string
	Complex          string
	Plain            []string
	// Output, if given, is measured in place of Plainly's own rewrite.
	Output *string
}

func (app *app) evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval FILE…",
		Short: "Measure Plainly on labelled sentences, pairs or trees",
		Long: `Each file has JSON lines of {"text": …, "label": "complex" or "plain", "doc": …} or of {"complex": …, "plain": […]}.` +
			"\n" + `Sentences labelled "kept" are left out. A pair's "output", if it has one, is measured in place of Plainly's rewrite.` +
			"\nA file named *.conllu is a treebank in one language, on which the parser and the inflector are measured.",
		Args: cobra.MinimumNArgs(1),
	}
	format, sources := addFormat(cmd, "json"), addSources(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var given evalSets
		for _, path := range paths {
			if err := given.read(path, app.encoding); err != nil {
				return err
			}
		}
		if len(given.labelled)+len(given.pairs)+len(given.treebanks) == 0 {
			return errors.New("the files hold no labelled sentences, no pairs and no trees")
		}
		app.options.Heavy = len(given.labelled)+len(given.pairs) > heavyLines
		e := &evaluation{batch: &batch{app: app}}
		ctx := cmd.Context()
		if err := errors.Join(e.addLabels(ctx, given.labelled), e.addPairs(ctx, given.pairs, sources()), e.addTrees(ctx, given.treebanks)); err != nil {
			return err
		}
		return e.finish(printResult(*format, e.result))
	}
	return cmd
}

type evalSets struct {
	labelled, pairs []evalRow
	treebanks       [][]*syntax.Sentence
}

func (sets *evalSets) read(path, encoding string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	text, err := markup.Decode(file, encoding)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if strings.EqualFold(filepath.Ext(path), ".conllu") {
		trees, err := syntax.ReadCoNLLU(lineEnd.Split(text, -1))
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if len(trees) > 0 {
			sets.treebanks = append(sets.treebanks, trees)
		}
		return nil
	}
	return eachRow(path+":", lineEnd.Split(text, -1), func(_ int, row evalRow) error {
		switch {
		case slices.ContainsFunc(row.Plain, isBlank):
			return errors.New(`a text in "plain" is empty`)
		case row.Output != nil && isBlank(*row.Output):
			return errors.New(`"output" is empty: leave it out to measure Plainly's own rewrite`)
		case !isBlank(row.Complex) && len(row.Plain) > 0:
			sets.pairs = append(sets.pairs, row)
		case !isBlank(row.Text) && (row.Label == "complex" || row.Label == "plain"):
			sets.labelled = append(sets.labelled, row)
		case row.Label != "kept":
			return errors.New("it is neither a labelled sentence nor a pair (see `plainly eval --help`)")
		}
		return nil
	})
}

type evaluation struct {
	*batch
	result report.Evaluation
}

// score returns a line's score and wording, and whether it is hard.
func (e *evaluation) score(line report.Line) (score, wording float64, hard bool) {
	scored := line.Score()
	if scored.Score == nil {
		e.result.Unchecked++
		return 0, 0, false
	}
	return *scored.Score, *scored.Wording, scored.Verdict == analyzer.Hard
}

func (e *evaluation) addLabels(ctx context.Context, rows []evalRow) error {
	if len(rows) == 0 {
		return nil
	}
	texts, sentences := make([]string, len(rows)), make([]measure.Labelled, len(rows))
	for i, row := range rows {
		texts[i], sentences[i] = row.Text, measure.Labelled{Doc: row.Doc, Text: row.Text, Complex: row.Label == "complex"}
	}
	err := e.eachLine(ctx, texts, func(number int, line report.Line) error {
		// The labels say what an editor revised, which is what the wording predicts.
		_, sentences[number-1].Score, sentences[number-1].Hard = e.score(line)
		return nil
	})
	e.result.Labels = measure.Classify(sentences)
	return err
}

func (e *evaluation) addPairs(ctx context.Context, rows []evalRow, sources rewrite.Sources) error {
	if len(rows) == 0 {
		return nil
	}
	bar := newProgress()
	defer bar.clear()
	pairs := make([]measure.Pair, len(rows))
	for i, row := range rows {
		bar.show(float64(i)/float64(len(rows)), "rewriting")
		pair := &pairs[i]
		*pair = measure.Pair{Source: row.Complex, References: row.Plain}
		if row.Output != nil {
			pair.Output = *row.Output
		}
		err := e.eachLine(ctx, append([]string{row.Complex}, row.Plain...), func(number int, line report.Line) error {
			score, _, hard := e.score(line)
			if number > 1 {
				pair.ReferenceScores = append(pair.ReferenceScores, score)
				return nil
			}
			if pair.Score, pair.Hard = score, hard; pair.Output != "" {
				return nil
			}
			return addOffer(ctx, pair, line, sources)
		})
		if err != nil {
			return err
		}
	}
	e.result.Pairs = measure.Rewrite(pairs)
	return nil
}

func (e *evaluation) addTrees(ctx context.Context, treebanks [][]*syntax.Sentence) error {
	if len(treebanks) == 0 {
		return nil
	}
	a, err := e.service.For(here)
	if err == nil {
		e.result.Trees, err = a.MeasureParsing(ctx, treebanks...)
	}
	return err
}

func addOffer(ctx context.Context, pair *measure.Pair, line report.Line, sources rewrite.Sources) error {
	offers, err := line.Rewrite(ctx, sources)
	pair.Output = pair.Source
	for place, offer := range offers.Rewrites {
		if place == 0 {
			pair.Output = offer.Text
		}
		pair.FromModel = pair.FromModel || offer.Source == "model"
	}
	return err
}
