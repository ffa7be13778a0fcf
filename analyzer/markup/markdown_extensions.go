package markup

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	// indentedMarker is MkDocs's: `!!! note "Title"`, `??? note` and `=== "Tab"`.
	indentedMarker = regexp.MustCompile(`^(?:(?:!!!|\?\?\?\+?) *[\w-]+(?: +[a-z-]+){0,2}(?: +".*")?|===[+!]* +".*")\s*$`)
	// fencedMarker is MyST's "```{note}" and Obsidian's "```ad-note".
	fencedMarker = regexp.MustCompile("^(```+|~~~+) *(?:ad-\\w+|\\{(?:admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning)\\})")
	// lineMarker stands on a line before and after its body: ":::note", "::: {.note}", "/// note" and kramdown's "{: .note}".
	lineMarker = regexp.MustCompile(`^(?:(?::::+|///+) *(?:[\w-]+(?:\[.*?\])?)?(?:\{.*?\})?|\{:.*\})`)
	// optionLine is MyST's ":class: tip", before the body.
	optionLine = regexp.MustCompile(`^:[a-z-]+:(?: |$)`)

	admonitionKind = ast.NewNodeKind("Admonition")
	scriptKind     = ast.NewNodeKind("Script")
)

// admonition is a note or a warning in a box. Its children are the body.
type admonition struct {
	ast.BaseBlock
	indented bool
	fence    []byte
}

func (*admonition) Kind() ast.NodeKind { return admonitionKind }

func (a *admonition) Dump(source []byte, level int) { ast.DumpHelper(a, source, level, nil, nil) }

type admonitionParser struct{}

func (admonitionParser) Trigger() []byte { return []byte("!?=`~:/{") }

func (admonitionParser) CanInterruptParagraph() bool { return true }

func (admonitionParser) CanAcceptIndentedLine() bool { return false }

func (admonitionParser) Close(ast.Node, text.Reader, parser.Context) {}

func (admonitionParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	whole, _ := reader.PeekLine()
	line := util.TrimLeftSpace(whole)
	head := line[:min(len(line), formulaReach)]
	node, marker := &admonition{indented: indentedMarker.Match(head)}, len(line)
	if fence := fencedMarker.FindSubmatch(head); fence != nil {
		node.fence, marker = fence[1], len(fence[0])
	} else if !node.indented {
		if marker = len(lineMarker.Find(head)); marker == 0 {
			return nil, parser.NoChildren
		}
	}
	// What follows the marker is a title, unless it is a sentence.
	if rest := bytes.TrimRight(line[marker:], ": \t\r\n"); len(rest) > 0 && strings.IndexByte(".!?", rest[len(rest)-1]) >= 0 {
		reader.Advance(len(whole) - len(util.TrimLeftSpace(line[marker:])))
		return node, parser.HasChildren
	}
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (admonitionParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	const indent = 4
	box := node.(*admonition)
	line, _ := reader.PeekLine()
	switch content := bytes.TrimSpace(line); {
	case box.fence != nil && bytes.HasPrefix(content, box.fence) && len(bytes.Trim(content, "`~")) == 0:
		reader.AdvanceToEOL()
		return parser.Close
	case box.fence != nil && !box.HasChildren() && optionLine.Match(content):
		reader.AdvanceToEOL()
	case box.fence != nil:
	case !box.indented:
		return parser.Close
	case len(content) > 0:
		position, padding := util.IndentPosition(line, reader.LineOffset(), indent)
		if position < 0 {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(position, padding)
	}
	return parser.Continue | parser.HasChildren
}

// script is inline maths, or Pandoc's "38^2^", "H~2~O" or "^[a note]". Its first byte tells which.
type script struct {
	ast.BaseInline
	content string
}

func (*script) Kind() ast.NodeKind { return scriptKind }

func (s *script) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

var pandocScript = regexp.MustCompile(`^(?:\^([^\s^\[\]]{1,20})\^|\^\{(\w{1,20})\}|~([^\s~]{1,20})~)`)

type scriptParser struct{}

func (scriptParser) Trigger() []byte { return []byte(`$^~\`) }

func (scriptParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, at := reader.PeekLine()
	before := reader.PrecendingCharacter()
	if line[0] == '~' && (bytes.HasPrefix(line, []byte("~~")) || !unicode.IsLetter(before) && !unicode.IsDigit(before)) {
		return nil
	}
	near := string(line[:min(len(line), formulaReach)])
	content, length := formulaAt(near)
	if match := pandocScript.FindStringSubmatch(near); match != nil {
		content, length = match[1]+match[2]+match[3], len(match[0])
	} else if strings.HasPrefix(near, "^[") && balanced(near[1:], '[', ']') > 0 {
		length = 1 + balanced(near[1:], '[', ']')
	}
	if length > 0 {
		reader.Advance(length)
		return &script{content: content}
	}
	if next, _ := utf8.DecodeRune(line[1:]); line[0] == '~' && (unicode.IsLetter(next) || unicode.IsDigit(next)) {
		// The tilde of "10~20" strikes nothing out.
		reader.Advance(1)
		return ast.NewTextSegment(at.WithStop(at.Start + 1))
	}
	return nil
}
