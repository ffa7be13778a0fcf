package markup

import (
	"fmt"

	"plainly/analyzer/prose"
)

// The limits. Past one, a document is refused with prose.ErrPastLimit.
const (
	// MaxFileSize is the most bytes in a file.
	MaxFileSize = 64 << 20
	// MaxLines is the most lines in a text file.
	MaxLines = 2_000_000
	// MaxUnpackedSize is the most bytes of XML that are unpacked from a DOCX file.
	MaxUnpackedSize = 128 << 20
	// MaxNesting is the deepest nesting of quotations, lists, elements or groups.
	MaxNesting = 256
	// MaxBlocks is the most paragraphs, headings, items and cells that hold text.
	MaxBlocks = 100_000
	// MaxCells is the most table cells, empty ones included.
	MaxCells = 200_000
	// MaxPieces is the most runs of text, which markup, line wraps and entities divide.
	MaxPieces = 1_000_000
	// MaxSentences is the most sentences.
	MaxSentences = 150_000
)

var (
	errTooLarge      = fmt.Errorf("%w: the file is larger than %d MiB; split it into smaller files", prose.ErrPastLimit, MaxFileSize>>20)
	errTooDeep       = fmt.Errorf("%w: the markup is nested deeper than %d levels", prose.ErrPastLimit, MaxNesting)
	errTooManyLines  = prose.TooMany("lines", MaxLines)
	errTooManyBlocks = prose.TooMany("paragraphs, items and cells", MaxBlocks)
	errTooManyPieces = prose.TooMany("runs of text between markup", MaxPieces)
)
