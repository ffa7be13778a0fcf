package main

import (
	"errors"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"plainly/lsp"
)

func (app *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			pipe := struct {
				io.ReadCloser
				io.Writer
			}{os.Stdin, os.Stdout}
			debug.SetGCPercent(100)   // A server lives long, so its memory matters more than a command's.
			app.engine(cmd.Context()) // The classifier loads while the editor is still starting up.
			config := lsp.Config{Service: app.service, Version: version, Log: say}
			err := lsp.Serve(cmd.Context(), pipe, config)
			if errors.Is(err, lsp.ErrNoShutdown) {
				return exitStatus(1) // The protocol asks for this status.
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", true, "use standard input and output, the only transport")
	return cmd
}
