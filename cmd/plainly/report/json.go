package report

import (
	"io"
	"iter"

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
	Causes []view.Cause `json:"causes"`
	Hints  []jsonHint   `json:"hints"`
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
	byFile := map[*File][]Entry{}
	for _, e := range c.Entries() {
		byFile[e.File] = append(byFile[e.File], e)
	}
	files, sentences := make([]jsonFile, len(c.Files)), make([]iter.Seq[jsonSentence], len(c.Files))
	for i, file := range c.Files {
		files[i], sentences[i] = jsonFile{file.Path, []jsonSentence{}, []jsonNotice{}}, jsonSentences(byFile[file])
		for _, notice := range file.Notices {
			at := file.RangeOf(prose.Span{Start: notice.Offset, End: notice.Offset})
			files[i].Notices = append(files[i].Notices, jsonNotice{notice.Message, at.Start})
		}
	}
	return writeFilled(out, map[string]any{"files": files, "summary": c.Summary()}, "sentences", sentences...)
}

func jsonSentences(entries []Entry) iter.Seq[jsonSentence] {
	return func(yield func(jsonSentence) bool) {
		for _, e := range entries {
			sentence := jsonSentence{view.Of(e.Sentence), e.File.RangeOf(e.Source), view.Causes(e.File.Analyzer, e.Sentence, e.Why()), []jsonHint{}}
			for _, h := range e.Hints {
				sentence.Hints = append(sentence.Hints, jsonHint{h.Rule, e.File.Analyzer.HintMessage(e.Sentence, h), e.File.RangeOf(h.Source)})
			}
			if !yield(sentence) {
				return
			}
		}
	}
}
