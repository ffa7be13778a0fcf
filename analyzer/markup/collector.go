package markup

import (
	"slices"
	"strings"
	"unicode"

	"plainly/analyzer/prose"
)

type span = prose.Span

// conjunctions can follow a suspended hyphen. Blocks are made before their language is known, so the list is shared.
var conjunctions = map[string]bool{
	"and": true, "or": true, "nor": true, "and/or": true,
	"és": true, "vagy": true, "illetve": true, "illetőleg": true, "valamint": true, "és/vagy": true, "avagy": true,
	"ir": true, "ar": true, "arba": true, "bei": true,
}

// setting is what a reader knows about the paragraph that it is reading.
type setting struct {
	kind     prose.BlockKind
	language string
	syntax   *prose.Syntax
	// unstyled says that the format has not told headings from paragraphs, so the wording must.
	unstyled  bool
	takesList bool
	indent    string
	anchor    anchor
}

// paragraph is a unit of the source, before its markers are removed and its inline items are parted.
type paragraph struct {
	prose.Block
	unstyled bool
	anchor   anchor
}

// collector gathers the paragraphs that a format's reader finds.
type collector struct {
	prose.Builder
	setting
	quotations
	directives
	frontMatterLanguage string
	source              string
	paragraphs          []paragraph
	figures             []prose.Block
	notices             []Notice
	// pieces and sentences count those of the finished blocks; cells and markup count what the reader has met.
	pieces, sentences, cells, markup int
	// err is the first limit that was passed. Nothing is kept after it, and a reader may stop.
	err error
}

func newCollector(source string) *collector {
	return &collector{source: source, Builder: prose.Builder{Conjunctions: conjunctions}}
}

// text adds a range of the source as running text.
func (c *collector) text(start, end int) { c.Text(c.source[start:end], start) }

// end finishes the paragraph being read, under the current setting.
func (c *collector) end() {
	empty := c.Empty()
	block := c.Block()
	if c.pieces += len(block.Pieces); c.pieces > MaxPieces || c.Overflowed() {
		c.fail(errTooManyPieces)
	} else if !empty && len(c.paragraphs)+len(c.figures) == MaxBlocks {
		c.fail(errTooManyBlocks)
	}
	c.countSentences(block.Text)
	if c.err != nil {
		return
	}
	if empty || !holds(&block, unicode.IsLetter) {
		if !empty && holds(&block, unicode.IsDigit) {
			c.figures = append(c.figures, block)
		}
		return
	}
	block.Kind, block.Language, block.Syntax = c.kind, c.language, c.syntax
	block.TakesList, block.Indent = c.takesList, c.indent
	block.Ignored, c.ignore = c.off || c.ignore, false
	c.noticeVisibleDirective(&block)
	c.paragraphs = append(c.paragraphs, paragraph{block, c.unstyled, c.anchor})
}

func (c *collector) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// notice tells the writer something about an offset of the source.
func (c *collector) notice(offset int, message string) {
	const most = 100
	if len(c.notices) == most {
		message = "there are more notices from here on, which are not listed"
	}
	if len(c.notices) <= most {
		c.notices = append(c.notices, Notice{offset, message})
	}
}

// noticeOnce is notice for something that may be on every page.
func (c *collector) noticeOnce(offset int, message string) {
	if !slices.ContainsFunc(c.notices, func(n Notice) bool { return n.Message == message }) {
		c.notice(offset, message)
	}
}

func (c *collector) document(format Format) (*Document, error) {
	if c.end(); c.err != nil {
		return nil, c.err
	}
	if c.dropGarbled(); c.err != nil {
		return nil, c.err
	}
	c.noticeOpenDirectives()
	for c.depth > 0 {
		c.closeQuotation(len(c.source))
	}
	slices.SortStableFunc(c.notices, func(a, b Notice) int { return a.Offset - b.Offset })
	d := &Document{Format: format, Source: c.source, Figures: c.figures, Notices: c.notices, FrontMatterLanguage: c.frontMatterLanguage, quoted: c.quoted}
	var err error
	if d.Blocks, d.anchors, err = arrange(c.source, c.paragraphs); err != nil {
		return nil, err
	}
	d.addTypedQuotations()
	return d, nil
}

// holds reports whether a block has a kind of character outside its code and addresses.
func holds(block *prose.Block, kind func(rune) bool) bool {
	for _, piece := range block.Pieces {
		if piece.Kind != prose.Protected && strings.ContainsFunc(piece.Prose.Of(block.Text), kind) {
			return true
		}
	}
	return false
}

// primarySubtag returns "hu" for "hu-HU" or "HU_hu", and nothing for what is not a language tag.
func primarySubtag(tag string) string {
	primary, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), "-")
	if len(primary) < 2 || len(primary) > 3 || primary == "und" || strings.Trim(primary, "abcdefghijklmnopqrstuvwxyz") != "" {
		return ""
	}
	return primary
}

// lines returns the lines of a text without their endings or a leading BOM.
func lines(source string) []span {
	var found []span
	start := len(source) - len(strings.TrimPrefix(source, bom))
	for start < len(source) {
		end := lineEnd(source, start)
		found = append(found, span{Start: start, End: end})
		start = nextLine(source, end)
	}
	return found
}

func lineEnd(source string, offset int) int {
	for offset < len(source) && source[offset] != '\n' && source[offset] != '\r' {
		offset++
	}
	return offset
}

// nextLine returns the offset after the line ending at end.
func nextLine(source string, end int) int {
	if strings.HasPrefix(source[end:], "\r\n") {
		return end + 2
	}
	return min(end+1, len(source))
}

// endsSource reports whether only white space follows an offset.
func endsSource(source string, offset int) bool {
	return strings.TrimLeft(source[offset:], " \t\r\n") == ""
}

// linePrefix returns what stands before an offset on its line.
func linePrefix(source string, offset int) string {
	return strings.TrimPrefix(source[strings.LastIndexAny(source[:offset], "\r\n")+1:offset], bom)
}

// hangingIndent turns the markers before a block's text into the indent of its later lines.
func hangingIndent(prefix string) string {
	return strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, prefix)
}

// The notices about parts that are not read.
const (
	innerNoteNotice = "a footnote that is written inside a sentence is not checked, here or later"
	includedNotice  = "an included file is not read with this one, here or later; check it under its own name"
)
