package lsp

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer"
	"plainly/analyzer/buffer"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
)

var escapedLetters = regexp.MustCompile(`(%[89A-Fa-f][0-9A-Fa-f])+`)

// document is an open buffer. Its fields are guarded by the server's lock.
type document struct {
	// address is the URI as the client spells it, and key is what the protocol package rewrites that to.
	address, key uri.URI
	// path is empty for a buffer that is no file.
	path            string
	format          markup.Format
	settingsMistake string
	current         *snapshot
	round           analyzer.Round
	// checked is the version last checked, perhaps in part. Only checks use it, and they run one at a time.
	checked *analyzer.Document
	// stopAhead ends the work begun for the sentence that the cursor was last in.
	stopAhead func()
	ahead     prose.Span
	aheadIn   *snapshot
}

func (s *server) didOpen(raw []byte) (any, error) {
	params, err := decode[protocol.DidOpenTextDocumentParams](raw)
	if err != nil {
		return nil, err
	}
	var spelt struct{ TextDocument struct{ URI string } }
	if err := json.Unmarshal(raw, &spelt); err != nil {
		return nil, err
	}
	item := params.TextDocument
	d := &document{key: item.URI, address: uri.URI(spelt.TextDocument.URI), format: formatOf(item), stopAhead: func() {}}
	if s.client.eglot {
		d.address = uri.URI(escapedLetters.ReplaceAllStringFunc(spelt.TextDocument.URI, func(escaped string) string {
			letters, _ := url.PathUnescape(escaped) // The pattern matches only sound escapes.
			return letters
		}))
	}
	if item.URI.IsFile() {
		d.path = item.URI.FsPath()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if open := s.documents[item.URI]; open != nil {
		open.current.cancel()
	}
	s.documents[item.URI] = d
	s.Service.Reload()
	s.replace(d, item.Text, item.Version, s.analyzerFor(d))
	return nil, nil
}

// formatOf lets the extension decide where the editor says only "plain text", as `plainly check` would.
func formatOf(item protocol.TextDocumentItem) markup.Format {
	if format, known := markup.FormatOfLanguageID(string(item.LanguageID)); known && format != markup.Text {
		return format
	}
	if format, known := markup.FormatOfPath(item.URI.Path()); known && format != markup.DOCX {
		return format
	}
	return markup.Text
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[params.TextDocument.URI]
	if d == nil {
		return nil, fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	s.replace(d, changed(d.current.text, params.ContentChanges, s.client.unit), params.TextDocument.Version, d.current.analyzer)
	return nil, nil
}

func changed(text string, events []protocol.TextDocumentContentChangeEvent, unit prose.Unit) string {
	position := func(p protocol.Position) buffer.Position {
		return buffer.Position{Line: int(p.Line), Column: int(p.Character)}
	}
	b := buffer.New(text, unit)
	for _, event := range events {
		switch change := event.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			b = buffer.New(change.Text, unit)
		case *protocol.TextDocumentContentChangePartial:
			b.Replace(position(change.Range.Start), position(change.Range.End), change.Text)
		}
	}
	return b.String()
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d := s.documents[params.TextDocument.URI]; d != nil {
		d.current.cancel()
		delete(s.documents, params.TextDocument.URI)
		s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: d.address, Diagnostics: []protocol.Diagnostic{}})
	}
	return nil, nil
}

// replace cancels the work on a document's last snapshot, and starts checking a new one.
func (s *server) replace(d *document, text string, version int32, a *analyzer.Analyzer) {
	previous := d.current
	next := newSnapshot(s.life, d, text, version, a, s.Service.Excludes(d.path), s.client.unit)
	if d.current = next; previous != nil {
		previous.cancel()
	}
	s.background(func() {
		defer close(next.finished)
		// One check at a time: a burst of keystrokes then parses the document once or twice, not once for each.
		if previous != nil {
			<-previous.finished
		}
		s.check(next)
	})
}

// mapper turns offsets into the client's positions, and back.
type mapper struct {
	lines *prose.Lines
	unit  prose.Unit
}

func (m mapper) offset(p protocol.Position) int {
	return m.lines.Offset(int(p.Line), int(p.Character), m.unit)
}

func (m mapper) span(r protocol.Range) prose.Span {
	start, end := m.offset(r.Start), m.offset(r.End)
	return prose.Span{Start: min(start, end), End: max(start, end)}
}

func (m mapper) position(offset int) protocol.Position {
	line, column := m.lines.Position(offset, m.unit)
	return protocol.Position{Line: uint32(line), Character: uint32(column)}
}

func (m mapper) rangeOf(span prose.Span) protocol.Range {
	return protocol.Range{Start: m.position(span.Start), End: m.position(span.End)}
}

func (m mapper) edits(edits []prose.Edit) []protocol.TextEdit {
	converted := make([]protocol.TextEdit, len(edits))
	for i, edit := range edits {
		converted[i] = protocol.TextEdit{Range: m.rangeOf(edit.Span), NewText: edit.Text}
	}
	return converted
}
