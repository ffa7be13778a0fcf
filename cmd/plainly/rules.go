package main

import (
	"slices"

	"github.com/spf13/cobra"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/cmd/plainly/report"
)

func (app *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rules", Short: "List the rules, each with an example", Args: cobra.NoArgs}
	format := addFormat(cmd, "json", "markdown")
	cmd.RunE = func(*cobra.Command, []string) error {
		rules := slices.DeleteFunc(report.Rules(app.flags.MessageLanguage(app.flags.Language)), func(rule hint.Rule) bool {
			return language.Supported(app.flags.Language) && !slices.Contains(rule.Languages, app.flags.Language)
		})
		if *format != "markdown" {
			return printResult(*format, rules)
		}
		return printOut(func(p *report.Printer) error {
			rules.WriteMarkdown(p)
			return nil
		})
	}
	return cmd
}
