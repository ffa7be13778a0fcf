package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"plainly/analyzer/settings"
)

func (app *app) initCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "init", Short: "Write a commented " + settings.FileName + " in this folder", Args: cobra.NoArgs}
	schema := cmd.Flags().Bool("schema", false, "print the file's JSON schema instead")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *schema {
			content, err := settings.Schema()
			fmt.Println(string(content))
			return err
		}
		if _, err := os.Lstat(settings.FileName); err == nil {
			return errors.New(settings.FileName + " exists already, and is left as it is")
		}
		err := app.replaceFile(cmd.Context(), settings.FileName, strings.NewReader(settings.Template))
		if err == nil {
			fmt.Println("Wrote " + settings.FileName)
		}
		return err
	}
	return cmd
}
