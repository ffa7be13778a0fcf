// Package markup reads documents into blocks of prose that map back to their source.
package markup

import (
	"fmt"
	"path/filepath"
	"strings"

	"plainly/analyzer/prose"
)

// Format is a kind of document.
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	HTML     Format = "html"
	LaTeX    Format = "latex"
	Org      Format = "org"
	DOCX     Format = "docx"
)

var formatOfExtension = map[string]Format{
	".txt": Text, ".text": Text,
	".md": Markdown, ".markdown": Markdown, ".mdown": Markdown, ".mkd": Markdown,
	".html": HTML, ".htm": HTML, ".xhtml": HTML,
	".tex": LaTeX, ".latex": LaTeX, ".ltx": LaTeX,
	".org":  Org,
	".docx": DOCX,
}

var formatOfLanguageID = map[string]Format{
	"plaintext": Text, "text": Text, "plain-text": Text,
	"markdown": Markdown, "gfm": Markdown,
	"html": HTML, "xhtml": HTML, "mhtml": HTML,
	"latex": LaTeX, "tex": LaTeX, "plaintex": LaTeX,
	"org": Org,
}

// FormatOfPath returns the format that a path's extension names, in any letter case.
func FormatOfPath(path string) (Format, bool) {
	format, ok := formatOfExtension[strings.ToLower(filepath.Ext(path))]
	return format, ok
}

// FormatOfLanguageID returns the format that an editor's language identifier names.
func FormatOfLanguageID(id string) (Format, bool) {
	format, ok := formatOfLanguageID[strings.ToLower(id)]
	return format, ok
}

// Document is the prose of a file. Its blocks are in the order of the source and never overlap.
type Document struct {
	Format Format
	// Source is what every offset counts bytes of. For DOCX it is the paragraphs joined by newlines.
	Source string
	Blocks []prose.Block
	// Figures are the blocks with digits and no words, such as an amount alone in a cell.
	Figures []prose.Block
	// Notices are in the order of the source.
	Notices []Notice
	// FrontMatterLanguage is the language that the writer has set for the document, which its text cannot overrule.
	FrontMatterLanguage string

	anchors []anchor
	quoted  []span
	// overflowed is set where Line met too many pieces, and so has no text.
	overflowed bool
}

// Notice tells the writer of a part that was not read, or of an ignore comment that is wrong.
type Notice struct {
	// Offset is its place in the document's Source.
	Offset  int
	Message string
}

var readers = map[Format]func(*collector) error{
	Text:     readText,
	Markdown: readMarkdown,
	HTML:     readHTML,
	LaTeX:    readLaTeX,
	Org:      readOrg,
}

// Parse reads the source of a text format, which may start with a BOM.
func Parse(source string, format Format) (*Document, error) {
	read, ok := readers[format]
	if !ok {
		return nil, fmt.Errorf("%q is not a text format", format)
	}
	if len(source) > MaxTextSize {
		return nil, tooLarge(MaxTextSize)
	}
	if err := limitLines(source, MaxLines); err != nil {
		return nil, err
	}
	c := newCollector(source)
	if err := read(c); err != nil {
		return nil, err
	}
	return c.document(format)
}

// Line reads a text as exactly one paragraph, which may be empty. No layout is guessed and no marker is removed.
func Line(text string) *Document {
	b := prose.Builder{Conjunctions: conjunctions, KeepsStatements: true}
	b.Text(text, 0)
	block := b.Block()
	block.TakesList = true
	d := &Document{Format: Text, Source: text, Blocks: []prose.Block{block}, overflowed: b.Overflowed()}
	d.addTypedQuotations()
	return d
}

// ParseLine is Line for a text that is to be scored. It refuses one that is garbled or past a limit.
func ParseLine(text string) (*Document, error) {
	if len(text) > MaxTextSize {
		return nil, fmt.Errorf("%w: the line is longer than %d MiB", prose.ErrPastLimit, MaxTextSize>>20)
	}
	if isGarbled(damage(text), len(text)) {
		return nil, errGarbled
	}
	d := Line(text)
	if d.overflowed {
		return nil, errTooManyPieces
	}
	return d, nil
}
