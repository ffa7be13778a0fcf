package report

import (
	"io"

	"plainly/analyzer/prose"
	"plainly/analyzer/view"
)

type jsonHint struct {
	Rule    string `json:"rule"`
	Message string `json:"message"`
	Range
}

type jsonSentence struct {
	view.Sentence
	Range
	Hints []jsonHint `json:"hints"`
}

type jsonNotice struct {
	Message string   `json:"message"`
	Start   Position `json:"start"`
}

type jsonFile struct {
	Path      string         `json:"path"`
	Sentences []jsonSentence `json:"sentences"`
	Notices   []jsonNotice   `json:"notices"`
}

// WriteJSON writes the report for programs.
func (c Check) WriteJSON(out io.Writer) error {
	files, byFile := []*jsonFile{}, map[*File]*jsonFile{}
	for _, file := range c.Files {
		byFile[file] = &jsonFile{file.Path, []jsonSentence{}, []jsonNotice{}}
		for _, notice := range file.Notices {
			at := file.RangeOf(prose.Span{Start: notice.Offset, End: notice.Offset})
			byFile[file].Notices = append(byFile[file].Notices, jsonNotice{notice.Message, at.Start})
		}
		files = append(files, byFile[file])
	}
	for _, e := range c.Entries() {
		sentence := jsonSentence{view.Of(e.Sentence), e.File.RangeOf(e.Source), []jsonHint{}}
		for _, h := range e.Hints {
			sentence.Hints = append(sentence.Hints, jsonHint{h.Rule, e.File.Analyzer.HintMessage(e.Sentence, h), e.File.RangeOf(h.Source)})
		}
		byFile[e.File].Sentences = append(byFile[e.File].Sentences, sentence)
	}
	return WriteJSON(out, map[string]any{"files": files, "summary": c.Summary()})
}
