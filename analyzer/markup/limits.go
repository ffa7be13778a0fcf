package markup

import (
	"fmt"
	"strings"

	"plainly/analyzer/prose"
)

// The limits. Past one, a document is refused with prose.ErrPastLimit.
const (
	// MaxFileSize is the most bytes in a file.
	MaxFileSize = 64 << 20
	// MaxTextSize is the most bytes in a document of a text format, before and after it is decoded.
	MaxTextSize = 16 << 20
	// MaxLines is the most lines in a document of a text format.
	MaxLines = 250_000
	// MaxListLines is the most lines in a list of texts, which are read one by one.
	MaxListLines = 2_000_000
	// MaxUnpackedSize is the most bytes of XML that are unpacked from a DOCX file.
	MaxUnpackedSize = 128 << 20
	// MaxNesting is the deepest nesting of quotations, lists, elements or groups.
	MaxNesting = 256
	// MaxBlocks is the most paragraphs, headings, items and cells that hold text.
	MaxBlocks = 100_000
	// MaxCells is the most table cells, empty ones included.
	MaxCells = 200_000
	// MaxPieces is the most tags, commands and the like, and the most runs of text that they, line wraps and entities divide.
	MaxPieces = prose.MaxPieces
	// MaxSentences is the most sentences.
	MaxSentences = 150_000
)

var (
	errTooLarge      = tooLarge(MaxFileSize)
	errTooDeep       = fmt.Errorf("%w: the markup is nested deeper than %d levels", prose.ErrPastLimit, MaxNesting)
	errTooManyCells  = prose.TooMany("table cells", MaxCells)
	errTooManyBlocks = prose.TooMany("paragraphs, items and cells", MaxBlocks)
	errTooManyPieces = prose.TooMany("pieces of markup and text", MaxPieces)
)

func tooLarge(limit int) error {
	return fmt.Errorf("%w: the file is larger than %d MiB; split it into smaller files", prose.ErrPastLimit, limit>>20)
}

func limitLines(text string, limit int) error {
	if strings.Count(text, "\n")+strings.Count(text, "\r")-strings.Count(text, "\r\n") > limit {
		return prose.TooMany("lines", limit)
	}
	return nil
}

// countCells notes table cells before they are read, and reports whether reading may go on.
func (c *collector) countCells(count int) bool {
	if c.cells += count; c.cells > MaxCells {
		c.fail(errTooManyCells)
	}
	return c.err == nil
}

// countMarkup notes a tag, a command or the like, which takes time even where it leaves no text.
// It reports whether reading may go on.
func (c *collector) countMarkup(count int) bool {
	if c.markup += count; c.markup > MaxPieces || c.Overflowed() {
		c.fail(errTooManyPieces)
	}
	return c.err == nil
}

// countSentences notes those that a paragraph may hold, because finding the true ones takes seconds at the limit.
func (c *collector) countSentences(text string) {
	var starts prose.SentenceStarts
	for i := range len(text) {
		if starts.At(text[i]) {
			c.sentences++
		}
	}
	if len(c.paragraphs)+c.sentences >= MaxSentences && text != "" {
		c.fail(prose.TooMany("sentences", MaxSentences))
	}
}
