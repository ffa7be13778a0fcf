package prose

import "math"

// BlockKind says what part a block plays in its document.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Heading
	ListItem
	Cell
)

// PieceKind says how a piece of prose relates to its source.
type PieceKind uint8

// The kinds of piece.
const (
	// Verbatim prose equals its source byte for byte.
	Verbatim PieceKind = iota
	// Replaced prose stands for other bytes: an entity, a line wrap, a decomposed accent.
	Replaced
	// Protected prose may be read but never edited: inline code, a bare address, a footnote mark.
	Protected
)

// Piece maps a range of a block's text to a range of the source. A block's pieces cover its text
// in order. The source between two pieces is markup, and a piece that is not read aloud, such as
// a footnote mark or a soft hyphen, has empty prose.
type Piece struct {
	Prose, Source Span
	Kind          PieceKind
}

// Inline is a range of a block's text that markup encloses: emphasis, or the text of a link.
type Inline struct {
	Span
	// Flanked markup is recognised by the characters beside it, as Markdown's asterisks are.
	Flanked bool
	// Source runs from the start of the opening markup to the end of the closing markup.
	// It starts at beforeBlock or ends at afterBlock where the inline reaches into another block.
	Source Span
}

const (
	beforeBlock = -1
	afterBlock  = math.MaxInt
)

// Syntax says how new text is written in a format.
type Syntax struct {
	// Escape returns the source for a text, or false where the format cannot express it.
	Escape func(text string) (string, bool)
	// OpensBlock reports whether a line that begins with this text would be read as markup.
	OpensBlock func(text string) bool
}

// Block is one paragraph, heading, list item or cell. Its text is NFC, with single ordinary
// spaces, and without markup, list markers, soft hyphens or footnote marks.
type Block struct {
	Kind   BlockKind
	Text   string
	Pieces []Piece
	// Language is the lower-case primary subtag that the markup states, or empty.
	Language string
	// Ignored is set by a plainly-ignore or plainly-off comment.
	Ignored bool

	Inlines []Inline
	// Syntax is nil where text is written as it is.
	Syntax *Syntax
	// TakesList is set where a vertical list may follow the text, on lines that begin with Indent.
	TakesList bool
	Indent    string
}
