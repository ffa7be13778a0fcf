package main

import (
	"github.com/spf13/cobra"

	"plainly/analyzer/audit"
	"plainly/cmd/plainly/report"
)

func (app *app) auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit PATH…",
		Short: "Find the habits that run through a collection of documents",
		Args:  cobra.MinimumNArgs(1),
	}
	out := addOutput(cmd, "json", "html")
	budget := cmd.Flags().Uint32("budget", 500, "explain a fixed sample of at most `N` sentences for the word lists")
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		app.options.Heavy = true
		b := &batch{app: app}
		paths := b.expand(arguments)
		if err := out.refusal(b.named); err != nil {
			return err
		}
		files, err := b.judge(cmd.Context(), paths)
		if err != nil {
			return err
		}
		inputs := make([]audit.Input, len(files))
		for i, file := range files {
			inputs[i] = audit.Input{Path: file.Path, Analyzer: file.Analyzer, Document: file.Document}
		}
		bar := newProgress()
		found, err := audit.Run(cmd.Context(), inputs, int(*budget), func(share float64) { bar.show(share, "explaining") })
		bar.clear()
		if err != nil {
			return err
		}
		return b.finish(b.deliver(cmd.Context(), out, files, func(p *report.Printer) error {
			if *out.format == "html" {
				return report.Audit{Audit: found}.WriteHTML(p.Out)
			}
			return write(p, *out.format, report.Audit{Audit: found})
		}))
	}
	return cmd
}
