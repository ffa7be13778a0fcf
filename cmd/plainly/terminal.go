package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"plainly/cmd/plainly/report"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// newPrinter returns a printer that uses colour and wraps lines only on a terminal.
func newPrinter(out io.Writer, toStdout bool) *report.Printer {
	p := &report.Printer{Out: out}
	if toStdout && isTerminal(os.Stdout) {
		p.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		p.Width, _, _ = term.GetSize(int(os.Stdout.Fd())) // Zero turns wrapping off.
	}
	return p
}

// printOut gives write a printer for standard output.
func printOut(write func(p *report.Printer) error) error {
	out := bufio.NewWriter(os.Stdout)
	return errors.Join(write(newPrinter(out, true)), out.Flush())
}

// result is a command's outcome, which can be written as text or as JSON.
type result interface{ WriteText(p *report.Printer) }

func write(p *report.Printer, format string, r result) error {
	if format == "json" {
		return report.WriteJSON(p.Out, r)
	}
	r.WriteText(p)
	return nil
}

func printResult(format string, r result) error {
	return printOut(func(p *report.Printer) error { return write(p, format, r) })
}

// progress is a bar on standard error. It shows only on a terminal, and only once the work has taken a while.
type progress struct {
	next    time.Time
	enabled bool
	shown   bool
}

func newProgress() *progress {
	return &progress{next: time.Now().Add(time.Second), enabled: isTerminal(os.Stderr)}
}

func (p *progress) show(share float64, label string) {
	if !p.enabled || time.Now().Before(p.next) {
		return
	}
	const width = 24
	filled := int(share * width)
	fmt.Fprintf(os.Stderr, "\r\x1b[K%s%s %3.0f%% %.40s", strings.Repeat("█", filled), strings.Repeat("░", width-filled), 100*share, report.Printable(label))
	p.next, p.shown = time.Now().Add(100*time.Millisecond), true
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.shown = false
	}
}
