// Plainly marks the sentences that citizens will not follow, says why, and offers plainer ones.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"plainly/cmd/plainly/report"
)

// version is set by the release build.
var version = "0.1.0"

// The exit statuses other than 0.
const (
	exitFindings    = 1
	exitFailure     = 2
	exitInterrupted = 130
)

// exitStatus ends the command with a status, once everything has been said.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() { os.Exit(run()) }

func run() int {
	// The live heap is a few megabytes, so at the default the collector would run all the time.
	debug.SetGCPercent(200)
	// The largest documents keep hundreds of megabytes alive, and three times that would pass 1 GiB.
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), 600<<20))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	app := &app{}
	defer app.close()
	defer stop()

	done := make(chan error, 1)
	go func() { done <- app.rootCommand().ExecuteContext(ctx) }()
	select {
	case <-ctx.Done():
		// A read of standard input cannot be cancelled, so the command is not waited for.
		app.writing.Lock()
		return exitInterrupted
	case err := <-done:
		if status, ok := errors.AsType[exitStatus](err); ok {
			return int(status)
		} else if err != nil {
			say(err.Error())
			return exitFailure
		}
		return 0
	}
}

// say writes a line to standard error.
func say(message string) { fmt.Fprintln(os.Stderr, "plainly: "+report.Printable(message)) }

func (app *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "plainly",
		Short: "A plain-language assistant for official Hungarian, Lithuanian and English",
		Long: "Plainly marks the sentences that most need revising, says why, and offers plainer versions.\n" +
			"It runs on this machine, and your text never leaves it.",
		Example:          "  plainly check letter.docx notices/\n  plainly explain \"The fee shall be remitted forthwith.\"",
		Version:          version,
		SilenceUsage:     true,
		SilenceErrors:    true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) { app.start(cmd.Context()) },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see `%s --help`)", err, cmd.CommandPath())
	})
	app.addFlags(root)
	root.AddCommand(
		app.checkCommand(), app.scoreCommand(), app.explainCommand(), app.rewriteCommand(), app.serveCommand(),
		app.auditCommand(), app.compareCommand(), app.evalCommand(), app.sentencesCommand(), app.parseCommand(), app.guardCommand(),
		app.rulesCommand(), app.doctorCommand(), app.initCommand(), versionCommand(),
	)
	return root
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		Run: func(*cobra.Command, []string) { fmt.Println("plainly version " + version) },
	}
}
