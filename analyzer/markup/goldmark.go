package markup

import (
	"bytes"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// blockParser finds the blocks of GitHub's Markdown and leaves their content to inlineParser,
// which can then be given a long paragraph in parts.
var blockParser = sync.OnceValue(func() parser.Parser {
	blocks := append(parser.DefaultBlockParsers(),
		util.Prioritized(admonitionParser{}, 50),
		util.Prioritized(footnoteInPlace{extension.NewFootnoteBlockParser()}, 998),
		util.Prioritized(definitionBatch{parser.NewParagraphParser()}, 999),
	)
	for i := range blocks {
		blocks[i].Value = limited{blocks[i].Value.(parser.BlockParser)}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(),
			util.Prioritized(boundedTable{extension.NewTableParagraphTransformer()}, 200))...),
	)
})

var inlineParser = sync.OnceValue(func() parser.Parser {
	inlines := append(parser.DefaultInlineParsers(), util.Prioritized(scriptParser{}, 450))
	for i := range inlines {
		inlines[i].Value = endRecorder{inlines[i].Value.(parser.InlineParser)}
	}
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(indentedParagraph{parser.NewParagraphParser()}, 0)),
		parser.WithInlineParsers(append(inlines, util.Prioritized(extension.NewStrikethroughParser(), 500))...),
	)
})

// footnoteInPlace leaves a footnote where it is written; goldmark gathers them for the end of the page.
type footnoteInPlace struct{ parser.BlockParser }

func (footnoteInPlace) Close(ast.Node, text.Reader, parser.Context) {}

// definitionBatch starts a new paragraph in a long run of link definitions, which goldmark reads in quadratic time.
type definitionBatch struct{ parser.BlockParser }

func (definitionBatch) Trigger() []byte { return []byte{'['} }

func (definitionBatch) CanInterruptParagraph() bool { return true }

func (p definitionBatch) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	const batch = 256
	line, _ := reader.PeekLine()
	if last := context.LastOpenedBlock().Node; ast.IsParagraph(last) && last.Lines().Len() >= batch && bytes.Contains(line, []byte("]:")) {
		return p.BlockParser.Open(parent, reader, context)
	}
	return nil, parser.NoChildren
}

// boundedTable leaves as text a table with far more cells than bytes, because goldmark pads every row to the header's width.
type boundedTable struct{ parser.ParagraphTransformer }

func (t boundedTable) Transform(node *ast.Paragraph, reader text.Reader, context parser.Context) {
	columns, size := 0, 0
	for i := range node.Lines().Len() {
		line := node.Lines().At(i)
		columns, size = max(columns, bytes.Count(line.Value(reader.Source()), []byte("|"))), size+line.Len()
	}
	cells := columns * node.Lines().Len()
	if columns > 0 && cells <= 2*size && collectorOf(context).countCells(max(columns-1, 1)*node.Lines().Len()) {
		t.ParagraphTransformer.Transform(node, reader, context)
	}
}

// indentedParagraph accepts a part of a paragraph that starts with spaces.
type indentedParagraph struct{ parser.BlockParser }

func (indentedParagraph) CanAcceptIndentedLine() bool { return true }

var (
	collectorKey = parser.NewContextKey()
	openedKey    = parser.NewContextKey()
)

func collectorOf(context parser.Context) *collector { return context.Get(collectorKey).(*collector) }

// limited stops goldmark at the limits, because it builds its whole tree before any of it can be counted.
type limited struct{ parser.BlockParser }

func (p limited) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	c := collectorOf(context)
	// A list holds nothing but items, so goldmark must be allowed to open those.
	if parent.Kind() != ast.KindList {
		if len(context.OpenedBlocks()) > MaxNesting {
			c.fail(errTooDeep)
		}
		if c.err != nil {
			return nil, parser.NoChildren
		}
	}
	node, state := p.BlockParser.Open(parent, reader, context)
	if node != nil {
		// A list's text is in a paragraph, and that in an item.
		opened := context.ComputeIfAbsent(openedKey, func() any { return new(int) }).(*int)
		if *opened++; *opened > 2*MaxBlocks {
			c.fail(errTooManyBlocks)
		}
	}
	return node, state
}

func (p limited) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	if !collectorOf(context).countMarkup(1) {
		return parser.Close
	}
	return p.BlockParser.Continue(node, reader, context)
}

var endAttribute = []byte("end")

// endRecorder notes where an inline node ends, which goldmark does not keep.
type endRecorder struct{ parser.InlineParser }

func (p endRecorder) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	node := p.InlineParser.Parse(parent, reader, context)
	switch node.(type) {
	case *ast.Link, *ast.Image, *ast.CodeSpan, *ast.AutoLink, *ast.RawHTML, *script:
		_, position := reader.Position()
		node.SetAttribute(endAttribute, position.Start)
	}
	return node
}

func (p endRecorder) CloseBlock(parent ast.Node, reader text.Reader, context parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, context)
	}
}

// extent returns the source of a node that endRecorder has seen, delimiters included.
func extent(node ast.Node) span {
	end, _ := node.Attribute(endAttribute)
	return span{Start: node.Pos(), End: end.(int)}
}
