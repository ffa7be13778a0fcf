package markup

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/markup/docx"
	"plainly/analyzer/prose"
)

// DocxComment is a note on a range of a DOCX document's Source. Each line is a paragraph of the note.
type DocxComment = docx.Comment

// Comment returns a copy of a DOCX file with the comments added. Its text, formatting and earlier comments stay as they are.
func Comment(original []byte, comments []DocxComment) ([]byte, error) {
	file, err := openDOCX(original)
	if err != nil {
		return nil, err
	}
	return file.WithComments(comments)
}

func openDOCX(data []byte) (*docx.Document, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	if err := foreignFormat(data); err != nil && !bytes.HasPrefix(data, []byte(zipSignature)) {
		return nil, err
	}
	limits := docx.Limits{Unpacked: MaxUnpackedSize, Nesting: MaxNesting, Blocks: MaxBlocks, Cells: MaxCells, Pieces: MaxPieces, Sentences: MaxSentences}
	return docx.Read(data, limits, importPart)
}

func readDOCX(data []byte) (*Document, error) {
	file, err := openDOCX(data)
	if err != nil {
		return nil, err
	}
	c := newCollector(file.Text)
	c.unstyled = true
	for _, unread := range file.Unread {
		offset := 0
		if unread.Paragraph < len(file.Paragraphs) {
			offset = file.Paragraphs[unread.Paragraph].Start
		}
		c.notice(offset, unread.Message)
	}
	for _, p := range file.Paragraphs {
		done := p.Start
		for _, mark := range p.Marks {
			if mark = narrowed(file.Text, mark, p.Span); mark.Start < mark.End || mark.Kind == docx.Hidden {
				c.wordText(done, mark.Start)
				c.wordMark(mark)
				done = mark.End
			}
		}
		c.wordText(done, p.End)
		if c.kind, c.ignore = p.Kind, p.Generated; p.Quoted {
			c.openQuotation(p.Start)
			c.closeQuotation(p.End)
		}
		c.end()
	}
	return c.document(DOCX)
}

// wordText adds running text, in which a character of an unknown font has become an opaque token.
func (c *collector) wordText(start, end int) {
	for {
		length := strings.Index(c.source[start:end], prose.OpaqueToken)
		if length < 0 {
			c.text(start, end)
			return
		}
		c.text(start, start+length)
		start += length + len(prose.OpaqueToken)
		c.Opaque(span{Start: start - len(prose.OpaqueToken), End: start})
	}
}

func (c *collector) wordMark(mark docx.Mark) {
	switch text := mark.Of(c.source); mark.Kind {
	case docx.Break:
		c.Break(mark.Span)
	case docx.Hidden:
		c.Hide(mark.Span)
	case docx.Opaque:
		c.Opaque(mark.Span)
	case docx.Protected:
		c.Protect(text, mark.Span)
	case docx.Raised:
		c.Raise(text, mark.Span)
	case docx.Lowered:
		c.Lower(text, mark.Span)
	}
}

var twoLetters = regexp.MustCompile(`\pL{2}`)

// narrowed leaves the spaces at a mark's ends to the running text. So it does with whole words that are raised
// or lowered, which is done for their looks, and with a whole paragraph.
func narrowed(source string, mark docx.Mark, paragraph span) docx.Mark {
	if mark.Kind == docx.Break {
		return mark
	}
	whole := mark.Span == paragraph
	text := strings.TrimLeftFunc(mark.Of(source), unicode.IsSpace)
	mark.Start = mark.End - len(text)
	if (mark.Kind == docx.Raised || mark.Kind == docx.Lowered) && (whole || twoLetters.MatchString(text)) {
		if before, _ := utf8.DecodeLastRuneInString(source[:mark.Start]); mark.Start == paragraph.Start || unicode.IsSpace(before) {
			text = ""
		} else if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
			text = text[:end]
		}
	}
	mark.End = mark.Start + len(strings.TrimRightFunc(text, unicode.IsSpace))
	return mark
}

var formatOfMediaType = map[string]Format{"text/html": HTML, "application/xhtml+xml": HTML, "text/plain": Text}

// importPart reads a web page or a text inside a Word file as paragraphs of that file.
func importPart(mediaType string, content []byte) (*docx.Document, error) {
	format, ok := formatOfMediaType[mediaType]
	if !ok {
		return nil, fmt.Errorf("its format is %q", mediaType)
	}
	d, err := ReadBytes(content, format, "")
	if err != nil {
		return nil, err
	}
	blocks := slices.Concat(d.Blocks, d.Figures)
	slices.SortStableFunc(blocks, func(a, b prose.Block) int { return a.ToSource(span{}).Start - b.ToSource(span{}).Start })
	var imported docx.Document
	var text strings.Builder
	for _, block := range blocks {
		start := text.Len()
		text.WriteString(block.Text)
		p := docx.Paragraph{Span: span{Start: start, End: text.Len()}, Kind: block.Kind, Generated: block.Ignored}
		p.Quoted = d.Quotes(block.ToSource(span{End: len(block.Text)}))
		for _, piece := range block.Pieces {
			if piece.Kind == prose.Protected {
				p.Marks = append(p.Marks, docx.Mark{Span: piece.Prose.Shift(start), Kind: docx.Protected})
			}
		}
		imported.Paragraphs = append(imported.Paragraphs, p)
	}
	imported.Text = text.String()
	for _, notice := range d.Notices {
		imported.Unread = append(imported.Unread, docx.Unread{Message: notice.Message})
	}
	return &imported, nil
}
