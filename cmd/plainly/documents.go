package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
	"plainly/cmd/plainly/report"
	"plainly/cmd/plainly/walk"
)

const (
	standardInput = "-"
	// heavyBytes is the amount of text from which a GPU repays its start-up.
	heavyBytes       = 512 << 10
	readingGCPercent = 20
)

// batch reads and judges many documents, and carries on past those that fail.
type batch struct {
	*app
	// stdinFormat is the file extension that standard input is read as.
	stdinFormat string
	failed      map[string]bool
	// named holds every document that the arguments name, checked or not.
	named []string
	// original holds the bytes of the Word file last read, and size is the length of the last file of any format.
	original []byte
	size     int
}

func (b *batch) fail(path string, err error) {
	message := path + ": " + err.Error()
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Path == path {
		message = path + ": " + cause.Err.Error()
	}
	b.failWith(message)
}

func (b *batch) failWith(message string) {
	if b.failed == nil {
		b.failed = map[string]bool{}
	}
	if !b.failed[message] {
		b.failed[message] = true
		say(message)
	}
}

// finish returns the command's last error or, failing that, the exit status for failures that were already named.
func (b *batch) finish(err error) error {
	if err == nil && len(b.failed) > 0 {
		return exitStatus(exitFailure)
	}
	return err
}

// expand returns the documents that the arguments name, each once, less those that settings exclude.
func (b *batch) expand(arguments []string) []string {
	var paths []string
	var size int64
	seen := map[string]bool{}
	add := func(path string) {
		b.named = append(b.named, path)
		absolute, _ := filepath.Abs(path) // A failure shows again when the file is opened.
		if _, err := b.service.Layers.For(path); err != nil {
			b.failWith(err.Error())
		} else if !seen[absolute] && (path == standardInput || !b.service.Excludes(path)) {
			seen[absolute], paths = true, append(paths, path)
			if info, err := os.Stat(path); err == nil {
				size += info.Size()
			}
		}
	}
	for _, argument := range arguments {
		if info, err := os.Stat(argument); argument != standardInput && err == nil && info.IsDir() {
			walk.Documents(argument, walk.Visitor{Document: func(path string) {
				if !report.IsOwn(path) {
					add(path)
				}
			}, Unreadable: b.fail, Unsupported: func(path string) { say(path + " is skipped: convert it to .docx or text") }})
		} else {
			add(argument)
		}
	}
	b.options.Heavy = b.options.Heavy || size > heavyBytes
	b.loadsLate = size > heavyBytes || slices.Contains(paths, standardInput)
	return paths
}

func (b *batch) parse(path string) (*markup.Document, error) {
	input, name := os.Stdin, "stdin."+b.stdinFormat
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		input, name = file, path
	}
	format, known := markup.FormatOfPath(name)
	if !known {
		format = markup.Text
	}
	data, err := markup.Load(input, format)
	if err != nil {
		return nil, err
	}
	if b.size = len(data); format == markup.DOCX {
		b.original = data
	}
	return markup.ReadBytes(data, format, b.encoding)
}

// split reads a document and finds its sentences. It names a failure and returns nil.
func (b *batch) split(path string) *report.File {
	a, err := b.service.For(path)
	if err != nil {
		b.failWith(err.Error())
		return nil
	}
	// Reading makes much garbage and keeps little, so collecting it early halves the peak, and that of a refusal.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > heavyBytes {
		defer debug.SetGCPercent(debug.SetGCPercent(readingGCPercent))
	}
	parsed, err := b.parse(path)
	if err != nil {
		b.fail(path, err)
		return nil
	}
	document, err := a.Split(parsed)
	if err != nil {
		b.fail(path, err)
		return nil
	}
	file := report.NewFile(path, a, document)
	sayNotices(file, parsed.Notices)
	return file
}

func sayNotices(file *report.File, notices []markup.Notice) {
	for _, notice := range notices {
		line := file.RangeOf(prose.Span{Start: notice.Offset, End: notice.Offset}).Start.Line
		say(fmt.Sprintf("%s:%d: %s", file.Path, line, notice.Message))
	}
}

// judge returns the documents that could be read, with their findings. Its error is one that stops them all.
func (b *batch) judge(ctx context.Context, paths []string) ([]*report.File, error) {
	bar := newProgress()
	defer bar.clear()
	files := []*report.File{}
	for i, path := range paths {
		bar.clear()
		file := b.split(path)
		if file == nil {
			continue
		}
		said := len(file.Notices)
		err := file.Analyzer.Judge(ctx, file.Document, func(done, total int) {
			bar.show((float64(i)+float64(done)/float64(total))/float64(len(paths)), path)
		})
		if err != nil {
			return nil, err
		}
		bar.clear()
		sayNotices(file, file.Notices[said:])
		files = append(files, file)
	}
	if len(files) == 0 && len(b.failed) > 0 {
		return files, nil
	}
	return files, b.ready(ctx)
}
