package report

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"plainly/analyzer"
	"plainly/analyzer/settings"
)

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	githubLevels   = map[settings.Severity]string{
		settings.Error: "error", settings.Warning: "warning", settings.Information: "notice", settings.Hint: "notice",
	}
)

// annotationsShown is how many annotations of each level GitHub shows for a step. It drops the rest in silence.
const annotationsShown = 10

type annotation struct {
	analyzer.RankedFinding
	file *File
}

// WriteGitHub writes the most important findings as workflow commands, which GitHub shows as annotations.
func (c Check) WriteGitHub(out io.Writer) error {
	listed := map[*File][]*analyzer.Sentence{}
	for _, e := range c.Entries() {
		listed[e.File] = append(listed[e.File], e.Sentence)
	}
	var all []annotation
	for _, file := range c.Files {
		for _, finding := range file.Analyzer.Ranked(file.Document, listed[file]) {
			all = append(all, annotation{finding, file})
		}
	}
	slices.SortStableFunc(all, func(a, b annotation) int { return analyzer.MoreImportant(a.RankedFinding, b.RankedFinding) })
	var lines strings.Builder
	counts, leftOut := map[string]int{}, 0
	for _, a := range all {
		level := githubLevels[a.Severity]
		if counts[level]++; counts[level] > annotationsShown {
			leftOut++
		} else {
			lines.WriteString(a.command(level))
		}
	}
	if leftOut > 0 {
		fmt.Fprintf(&lines, "Plainly left out %s of %d, because GitHub shows only %d of each level. The text, json and sarif formats list the rest.\n",
			plural(leftOut, "finding"), len(all), annotationsShown)
	}
	_, err := io.WriteString(out, lines.String())
	return err
}

func (a annotation) command(level string) string {
	at := a.file.RangeOf(a.Source)
	place := fmt.Sprintf("line=%d,endLine=%d", at.Start.Line, at.End.Line)
	// GitHub takes columns only within one line, and counts the last one in.
	if at.Start.Line == at.End.Line && at.Start.Column < at.End.Column {
		place += fmt.Sprintf(",col=%d,endColumn=%d", at.Start.Column, at.End.Column-1)
	}
	return fmt.Sprintf("::%s file=%s,%s,title=%s::%s\n", level, githubProperty.Replace(Printable(filepath.ToSlash(a.file.Path))), place,
		githubProperty.Replace(a.Code), githubMessage.Replace(Printable(a.Message)))
}
