package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"slices"
)

// longestLine is well above the longest sentence, which a text report quotes on one line.
const longestLine = 1 << 20

// lineShape describes a report by its lines. Reports carry no mark, so every line must be one that Plainly writes.
type lineShape struct{ first, every, last *regexp.Regexp }

const (
	entryLine      = `.+:\d+:\d+: (unchecked|(hard|review|hint|no findings) \d\.\d\d)`
	summaryLine    = `No documents were checked\.|\d+ sentences? in \d+ files?: (no findings|\d+ (hard|to review|hints?))(, \d+ [a-z ()]+)*\.`
	auditOpening   = `\d+ sentences? in \d+ documents?\. The word lists are drawn from \d+ of them\.`
	featuresLine   = `Surface features +flagged +others +Cohen's d`
	auditHeading   = `Words that make [a-z ]+|Documents, by need of revision|Hints|` + featuresLine
	annotationLine = `::(error|warning|notice) file=[^,]+,line=\d+,endLine=\d+(,col=\d+,endColumn=\d+)?,title=[a-z0-9-]+::.*|Plainly left out \d+ .*`
)

func shapeOf(first, every, last string) lineShape {
	whole := func(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }
	return lineShape{whole(first), whole(every), whole(last)}
}

var lineShapes = []lineShape{
	shapeOf(entryLine+"|"+summaryLine, "|  .*|"+entryLine+"|"+summaryLine, summaryLine),
	shapeOf(auditOpening, "|  .*|"+auditOpening+"|"+auditHeading, featuresLine+`|  .*\.\d\d`),
	shapeOf(annotationLine, annotationLine, annotationLine),
}

func (s lineShape) fits(r io.Reader) bool {
	lines, last := bufio.NewScanner(r), ""
	lines.Buffer(nil, longestLine)
	for pattern := s.first; lines.Scan(); pattern = s.every {
		if last = lines.Text(); !pattern.MatchString(last) {
			return false
		}
	}
	return lines.Err() == nil && s.last.MatchString(last)
}

// IsOwn reports whether a file is a report of `check` or `audit`, which is no document to check and may be replaced.
// A commented Word copy is a document, and so is not one.
func IsOwn(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false // An unreadable file is named when it is checked.
	}
	defer func() { _ = file.Close() }()
	fromStart := func() io.Reader { return io.NewSectionReader(file, 0, 1<<62) }
	start, _ := io.ReadAll(io.LimitReader(file, 128))
	switch {
	case bytes.HasPrefix(start, []byte("<!doctype html>")):
		return bytes.Contains(start, []byte(`<meta name="generator" content="Plainly">`))
	case ownJSONStart.Match(start):
		return isOwnJSON(fromStart())
	}
	return slices.ContainsFunc(lineShapes, func(s lineShape) bool { return s.fits(fromStart()) })
}

var ownJSONStart = regexp.MustCompile(`^\{"(files|sentences|\$schema)":`)

func isOwnJSON(r io.Reader) bool {
	var found struct {
		Summary   struct{ Hard, Review, Unchecked *int }
		Explained *int
		HardWords []struct{} `json:"hard_words"`
		Runs      []struct {
			Tool struct{ Driver struct{ Name string } }
		}
	}
	decoder := json.NewDecoder(r)
	if decoder.Decode(&found) != nil || decoder.More() {
		return false
	}
	return found.Summary.Hard != nil && found.Summary.Review != nil && found.Summary.Unchecked != nil ||
		found.Explained != nil && found.HardWords != nil ||
		len(found.Runs) == 1 && found.Runs[0].Tool.Driver.Name == toolName
}
