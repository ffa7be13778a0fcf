package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"plainly/analyzer/shape"
)

func (app *app) parseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "parse [TEXT]", Short: "Show the grammar of a text, or of each line of standard input",
		Long:    "Write each sentence's lemmas, tags, features and tree as CoNLL-U. Without TEXT it reads one text a line.",
		Example: `  plainly parse --lang hu "A kérelmet be kell nyújtani."`,
	}
	tokenized := cmd.Flags().Bool("tokenized", false, "take each line as one sentence, with spaces between its tokens")
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		texts, err := app.readLines(arguments)
		if err != nil {
			return err
		}
		a, err := app.service.For(here)
		if err != nil {
			return err
		}
		b, out, done := &batch{app: app}, bufio.NewWriter(os.Stdout), 0
		for chunk := range slices.Chunk(texts, linesAtOnce) {
			lines, err := a.ParseLines(cmd.Context(), chunk, *tokenized)
			if err != nil {
				return err
			}
			for _, line := range lines {
				if done++; line.Refusal != nil {
					b.failWith(fmt.Sprintf("line %d: %v", done, line.Refusal))
				}
				for i, s := range line.Sentences {
					_, _ = fmt.Fprintf(out, "# sent_id = %d-%d\n# shape = %s\n%s", done, i+1, shape.Of(s), s.CoNLLU()) // Flush reports a failure.
				}
			}
			if err := out.Flush(); err != nil {
				return err
			}
		}
		return b.finish(nil)
	}
	return cmd
}
