package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"plainly/analyzer/safefile"
	"plainly/cmd/plainly/report"
)

// extensionFormats lists the formats that each telling extension may hold. Any other extension may hold them all.
var extensionFormats = map[string][]string{
	".txt": {"text", "github"}, ".md": {"text"}, ".markdown": {"text"},
	".json": {"json", "sarif"}, ".sarif": {"sarif"}, ".html": {"html"}, ".htm": {"html"}, ".xhtml": nil, ".docx": {"docx"},
	".doc": nil, ".docm": nil, ".dot": nil, ".dotx": nil, ".odt": nil, ".rtf": nil, ".pdf": nil, ".epub": nil, ".tex": nil, ".org": nil,
	".xls": nil, ".xlsx": nil, ".ods": nil, ".csv": nil, ".ppt": nil, ".pptx": nil, ".odp": nil,
	".xml": nil, ".toml": nil, ".yaml": nil, ".yml": nil, ".zip": nil, ".gz": nil, ".png": nil, ".jpg": nil, ".jpeg": nil, ".svg": nil,
}

// output is where a report goes: standard output, or the file that -o names.
type output struct {
	path   string
	format *string
	force  bool
}

// addOutput adds -o, --force and --format, which is text unless one of the others is asked for.
func addOutput(cmd *cobra.Command, formats ...string) *output {
	o := &output{format: addFormat(cmd, formats...)}
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write the report to a `file`")
	cmd.Flags().BoolVar(&o.force, "force", false, "let -o replace a file that is not Plainly's own report")
	return o
}

func (o *output) isFile() bool { return o.path != "" && !safefile.IsStream(o.path) }

// refusal says why the report may not go where it was sent, if there is a reason.
func (o *output) refusal(inputs []string) error {
	existing, err := os.Stat(o.path)
	if err == nil && existing.Mode().IsRegular() && isAmong(existing, inputs) {
		return fmt.Errorf("%s is one of the documents to check, and is never overwritten: choose another name for -o", o.path)
	}
	if !o.isFile() {
		return nil
	}
	if err := o.extensionRefusal(); err != nil {
		return err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(o.path)); err != nil {
			return fmt.Errorf("cannot write %s: there is no folder %s", o.path, filepath.Dir(o.path))
		}
		return nil
	case err != nil:
		return err
	case existing.IsDir():
		return fmt.Errorf("%s is a folder: give -o the name of a file", o.path)
	case o.force || existing.Size() == 0 || report.IsOwn(o.path) || report.IsUntouchedCopy(o.path):
		return nil
	}
	return fmt.Errorf("%s is not a report as Plainly wrote it, and is left as it is: choose another name for -o, or add --force to replace it", o.path)
}

func (o *output) extensionRefusal() error {
	extension := strings.ToLower(filepath.Ext(o.path))
	formats, telling := extensionFormats[extension]
	if !telling || slices.Contains(formats, *o.format) {
		return nil
	}
	advice := "choose another name for -o"
	if formats != nil {
		advice += ", or use --format " + formats[0]
	}
	return fmt.Errorf("%s: a %s file cannot hold a report in the %s format: %s", o.path, extension, *o.format, advice)
}

func isAmong(file fs.FileInfo, paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool {
		other, err := os.Stat(path)
		if path == standardInput {
			other, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(file, other)
	})
}

// deliver writes the report on some files. A file is touched only once the whole report is ready.
func (b *batch) deliver(ctx context.Context, o *output, files []*report.File, write func(p *report.Printer) error) error {
	if o.path == "" {
		return printOut(write)
	}
	wasRead := func(file *report.File) bool { return file.Path != standardInput || file.Source != "" }
	if o.isFile() && !slices.ContainsFunc(files, wasRead) {
		say("no document was read, so " + o.path + " is not written")
		return nil
	}
	// The report is passed on as it is written, because it can be many times larger than its documents.
	reader, writer := io.Pipe()
	defer func() { _ = reader.Close() }()
	go func() {
		out := bufio.NewWriter(writer)
		err := write(newPrinter(out, false))
		if err == nil {
			err = out.Flush()
		}
		writer.CloseWithError(err)
	}()
	content := bufio.NewReader(reader)
	if _, err := content.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if !o.isFile() {
		return writeStream(o.path, content)
	}
	// Someone may have saved a file there while the documents were being checked.
	if err := o.refusal(b.named); err != nil {
		return err
	}
	return b.replaceFile(ctx, o.path, content)
}

func (app *app) replaceFile(ctx context.Context, path string, content io.Reader) error {
	app.writing.Lock()
	defer app.writing.Unlock()
	return safefile.Replace(ctx, path, content)
}

// writeStream adds to a stream, which may lead to a file that the shell has opened with >>.
func writeStream(path string, content io.Reader) error {
	if target, err := os.Stat(path); err == nil {
		// Opening it anew would lose the shell's place in a file, and fails for a socket.
		if own, err := os.Stdout.Stat(); err == nil && os.SameFile(own, target) {
			_, err = io.Copy(os.Stdout, content)
			return err
		}
	}
	stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(stream, content)
	return errors.Join(err, stream.Close())
}
