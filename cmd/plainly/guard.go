package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"plainly/analyzer/guard"
	"plainly/analyzer/language"
	"plainly/cmd/plainly/report"
)

type guardRow struct {
	Source string
	// Rewrite may be empty, for a sentence that was deleted.
	Rewrite *string
	number  int
}

func (app *app) readPairs() ([]guardRow, error) {
	lines, err := app.readLines(nil)
	if err != nil {
		return nil, err
	}
	var pairs []guardRow
	err = eachRow("line ", lines, func(number int, pair guardRow) error {
		switch {
		case isBlank(pair.Source):
			return errors.New(`it has no "source" (see ` + "`plainly guard --help`)")
		case pair.Rewrite == nil:
			return errors.New(`it has no "rewrite" (see ` + "`plainly guard --help`)")
		}
		pair.number = number
		pairs = append(pairs, pair)
		return nil
	})
	return pairs, err
}

func (app *app) guardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "guard",
		Short: "Run the meaning guard on rewrites",
		Long:  `Read JSON lines of {"source": …, "rewrite": …} from standard input, and say what the guard objects to in each.`,
		Args:  cobra.NoArgs,
	}
	format := addFormat(cmd, "json")
	cmd.RunE = func(*cobra.Command, []string) error {
		if !language.Supported(app.flags.Language) {
			return errors.New("name the language with --lang")
		}
		pairs, err := app.readPairs()
		if err != nil {
			return err
		}
		found := make([][]guard.Difference, len(pairs))
		for i, pair := range pairs {
			if found[i], err = guard.CheckPassage(pair.Source, *pair.Rewrite, app.flags.Language); err != nil {
				return fmt.Errorf("line %d: %w", pair.number, err)
			}
		}
		return printOut(func(p *report.Printer) error {
			for i, pair := range pairs {
				changes := report.ChangesOf(found[i])
				if *format != "json" {
					p.Line(fmt.Sprintf("%d: %s", pair.number, report.Printable(changes.String())))
				} else if err := report.WriteJSON(p.Out, map[string]any{"changes": changes}); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cmd
}
