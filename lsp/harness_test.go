package lsp

import (
	"context"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"

	"plainly/analyzer"
	"plainly/analyzer/settings"
	"plainly/inference"
	"plainly/lsp/lsptest"
)

type object = lsptest.Object

const (
	hardEnglish  = "In the event that the applicant, having been notified of the deficiencies identified by the authority, fails to furnish the requisite documentation prior to the commencement of the assessment, the application shall be deemed to have been withdrawn."
	plainEnglish = "You can apply online or at any of our offices."
)

var engine = inference.New(context.Background(), inference.Options{})

type editor struct {
	*lsptest.Client
	t      *testing.T
	served chan error
	pipe   io.WriteCloser
}

func connect(t *testing.T, models analyzer.Models) *editor {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	e := &editor{lsptest.New(clientIn, clientOut), t, make(chan error, 1), clientOut}
	pipe := struct {
		io.ReadCloser
		io.Writer
	}{serverIn, serverOut}
	go func() {
		e.served <- Serve(t.Context(), pipe, Config{Service: analyzer.NewService(func() analyzer.Models { return models }, settings.Settings{}), Log: func(string) {}})
	}()
	t.Cleanup(func() { _, _ = clientOut.Close(), serverOut.Close() })
	return e
}

func realModels() analyzer.Models {
	return analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: engine.Rewriter}
}

func start(t *testing.T, capabilities object) *editor {
	return connect(t, realModels()).initialize(object{"capabilities": capabilities})
}

func (e *editor) initialize(params object) *editor {
	require.NoError(e.t, e.Call("initialize", params, nil))
	e.Notify("initialized", object{})
	return e
}

func encoding(name string) object {
	return object{"general": object{"positionEncodings": []string{name}}}
}

// settled waits until a document is fully checked, and returns the last diagnostics published for it.
func (e *editor) settled(uri string) lsptest.Published {
	require.NoError(e.t, e.Call("plainly/sentences", lsptest.In(uri), nil))
	var last lsptest.Published
	for _, message := range e.Unread {
		var published lsptest.Published
		if message.Method == "textDocument/publishDiagnostics" && json.Unmarshal(message.Params, &published) == nil && published.URI == uri {
			last = published
		}
	}
	require.Equal(e.t, uri, last.URI)
	return last
}

func codes(published lsptest.Published) (all []string) {
	for _, d := range published.Diagnostics {
		all = append(all, d.Code)
	}
	return all
}

func (e *editor) shown() string {
	message, err := e.Await(func(m lsptest.Message) bool { return m.Method == "window/showMessage" })
	require.NoError(e.t, err)
	var params struct{ Message string }
	require.NoError(e.t, json.Unmarshal(message.Params, &params))
	return params.Message
}

var lineBreak = regexp.MustCompile(`\r\n|\r|\n`)

func width(text, unit string) int {
	return map[string]int{"utf-8": len(text), "utf-16": len(utf16.Encode([]rune(text))), "utf-32": len([]rune(text))}[unit]
}

// positionOf and offsetOf are the reference editor's, written apart from the server's mapper.
func positionOf(text string, offset int, unit string) lsptest.Position {
	lines := lineBreak.Split(text[:offset], -1)
	return lsptest.Position{Line: len(lines) - 1, Character: width(lines[len(lines)-1], unit)}
}

func offsetOf(text string, at lsptest.Position, unit string) int {
	for offset := range text {
		if positionOf(text, offset, unit) == at {
			return offset
		}
	}
	return len(text)
}

func covered(text string, r lsptest.Range, unit string) string {
	return text[offsetOf(text, r.Start, unit):offsetOf(text, r.End, unit)]
}

func rangeOf(text, part string) lsptest.Range {
	start := strings.Index(text, part)
	return lsptest.Range{Start: positionOf(text, start, "utf-16"), End: positionOf(text, start+len(part), "utf-16")}
}

type textEdit struct {
	Range   lsptest.Range
	NewText string
}

func applied(text string, edits []textEdit) string {
	result := text
	for _, edit := range slices.Backward(edits) {
		result = result[:offsetOf(text, edit.Range.Start, "utf-16")] + edit.NewText + result[offsetOf(text, edit.Range.End, "utf-16"):]
	}
	return result
}
