package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"plainly/analyzer/markup"
	"plainly/cmd/plainly/report"
)

type checkOptions struct {
	report.Selection
	*output
	failOn string
}

func (app *app) checkCommand() *cobra.Command {
	b, options := &batch{app: app, stdinFormat: "txt"}, checkOptions{failOn: "hard"}
	cmd := &cobra.Command{
		Use:   "check [PATH…|-]",
		Short: "Find the sentences to revise in files and folders",
		Long: "Check text, Markdown, HTML, LaTeX, Org and Word files. Without a path, check what is piped in, or else this folder.\n" +
			"Exit 0 with no findings at or above --fail-on, 1 with some, 2 if a file could not be checked.",
		Example: "  plainly check --top 10 notices/\n  plainly check --format html -o report.html letter.docx\n" +
			"  plainly check --format docx -o commented.docx letter.docx",
		RunE: func(cmd *cobra.Command, arguments []string) error { return b.check(cmd.Context(), arguments, options) },
	}
	options.output = addOutput(cmd, "json", "sarif", "github", "html", "docx")
	flags := cmd.Flags()
	addChoice(cmd, flags, &options.failOn, "fail-on", "the mildest finding that gives exit status 1", "hard", "review", "hint", "never")
	addChoice(cmd, flags, &b.stdinFormat, "stdin-format", "how to read standard input", "txt", "md", "html", "tex", "org", "docx")
	flags.BoolVar(&options.All, "all", false, "list every sentence, with all its hints")
	flags.UintVar(&options.Top, "top", 0, "list only the `N` sentences to revise first")
	return cmd
}

func (b *batch) check(ctx context.Context, arguments []string, options checkOptions) error {
	implicit := len(arguments) == 0
	if implicit {
		arguments = []string{defaultInput()}
	}
	paths := b.expand(arguments)
	if *options.format == "docx" && (len(paths) != 1 || options.path == "") {
		return errors.New("--format docx needs one Word file, and -o with a name for its commented copy")
	}
	if err := options.refusal(b.named); err != nil {
		return err
	}
	b.service.AllHints = options.All
	files, err := b.judge(ctx, paths)
	if err != nil {
		return err
	}
	// A script's empty pipe must not pass for a clean folder.
	if implicit && arguments[0] == standardInput && b.size == 0 && len(b.failed) == 0 {
		return errors.New("nothing was piped in: name what to check, as in `plainly check .`")
	}
	if *options.format == "docx" && len(files) == 0 {
		return b.finish(nil)
	}
	checked := report.Check{Files: files, Selection: options.Selection, Version: version, Failed: len(b.failed)}
	err = b.deliver(ctx, options.output, files, func(p *report.Printer) error { return b.write(ctx, p, checked, *options.format) })
	if err != nil {
		return err
	}
	if len(b.failed) == 0 && checked.Summary().Reaches(options.failOn) {
		return exitStatus(exitFindings)
	}
	return b.finish(nil)
}

func defaultInput() string {
	if info, err := os.Stdin.Stat(); err == nil && info.Mode()&os.ModeCharDevice == 0 {
		return standardInput
	}
	return "."
}

func (b *batch) write(ctx context.Context, p *report.Printer, checked report.Check, format string) error {
	bar := newProgress()
	defer bar.clear()
	switch format {
	case "json":
		return checked.WriteJSON(p.Out)
	case "sarif":
		return checked.WriteSARIF(p.Out)
	case "github":
		return checked.WriteGitHub(p.Out)
	case "html":
		return checked.WriteHTML(ctx, p.Out, bar.show)
	case "docx":
		if file := checked.Files[0]; file.Format != markup.DOCX {
			return errors.New(file.Path + ": --format docx needs a Word (.docx) file; for other files use --format html")
		}
		return checked.WriteDOCX(ctx, p.Out, b.original, bar.show)
	}
	checked.WriteText(p)
	return nil
}
