package markup

import (
	"strings"

	"plainly/analyzer/prose"
)

var textSyntax = &prose.Syntax{
	Escape:     func(text string) (string, bool) { return text, true },
	OpensBlock: func(text string) bool { kind := markerOf(text).kind; return kind == bullet || kind == dash },
}

func readText(c *collector) error {
	paragraph := setting{syntax: textSyntax, unstyled: true, takesList: true}
	textLines, lastDirectives := measure(c.source)
	flow := newFlow(textLines)
	// last is the latest line of the paragraph being read, or -1.
	last := -1
	var table textTable
	for i := range textLines {
		if !c.countMarkup(0) {
			break
		}
		line := &textLines[i]
		for _, directive := range line.directives {
			c.comment(directive.content, directive.at, false)
			last = -1
		}
		switch {
		case line.isRule():
			c.end()
			last = -1
			continue
		case line.isRow():
			table.read(c, line)
			last = -1
			continue
		case last >= 0 && flow.isPageBreak(last, i):
			continue
		case last >= 0 && last < i-1:
			c.Hide(span{Start: textLines[last].End, End: line.Start - 1})
			c.Replace("\n", span{Start: line.Start - 1, End: line.Start})
		case last >= 0 && flow.continues(i):
			c.Replace("\n", span{Start: textLines[last].End, End: line.Start})
		default:
			c.end()
			c.setting, c.anchor = paragraph, anchor{offset: line.Start}
			flow.start(i)
		}
		c.text(line.Start, line.End)
		last = i
	}
	for _, directive := range lastDirectives {
		c.comment(directive.content, directive.at, false)
	}
	return nil
}

// textTable reads the rows of a table drawn with bars. It holds the column and the end of the latest cell.
type textTable struct{ column, end int }

// read adds a row's cells. A cell that goes on in the same column, with no other between, is one block.
func (t *textTable) read(c *collector, row *textLine) {
	start, silenced := row.Start, c.ignore && c.Empty()
	cells := strings.Count(row.text, "|") - 1
	if !c.countCells(cells) {
		return
	}
	for column, cell := range strings.Split(row.Of(c.source), "|") {
		if text := strings.TrimSpace(cell); text != "" {
			if c.kind == prose.Cell && !c.Empty() && column == t.column && row.blanks == 0 && (startsLower(text) || cells == 1) {
				c.Hide(span{Start: t.end, End: start})
				c.Replace(" ", span{Start: start, End: start})
			} else {
				c.end()
				c.ignore = silenced
				c.setting = setting{kind: prose.Cell, syntax: textSyntax, anchor: anchor{offset: row.Start}}
			}
			c.text(start, start+len(cell))
			t.column, t.end = column, start+len(cell)
		}
		start += len(cell) + 1
	}
}

// textIndent returns the indent of a list under a block: the column where the block's text starts.
func textIndent(source string, block *prose.Block) string {
	return strings.ReplaceAll(hangingIndent(linePrefix(source, block.Pieces[0].Source.Start)), ">", " ")
}
