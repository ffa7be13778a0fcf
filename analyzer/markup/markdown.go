package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"plainly/analyzer/prose"
)

var (
	markdownSpecial    = regexp.MustCompile("[\\\\`*_\\[\\]<|~]|&#?\\w+;")
	markdownBlockStart = regexp.MustCompile(`^(?:[-+*](?: |$)|#{1,6}(?: |$)|>|\d{1,9}[.)](?: |$)|[=-]+(?: |$))`)

	markdownSyntax = &prose.Syntax{
		Escape:     func(text string) (string, bool) { return markdownSpecial.ReplaceAllString(text, `\$0`), true },
		OpensBlock: markdownBlockStart.MatchString,
	}

	frontMatterLanguage = regexp.MustCompile(`^(?i:lang|language)[ \t]*[:=][ \t]*["']?([A-Za-z_-]+)`)
	alertLabel          = regexp.MustCompile(`^\[![A-Za-z]+\][+-]?\s*`)
	taskBox             = regexp.MustCompile(`^\[[ xX]\]\s+`)
)

// markdownReader walks goldmark's tree of blocks.
type markdownReader struct {
	*collector
	// view has the length of the source, with what goldmark would misread blanked out.
	view    []byte
	context parser.Context
	html    *htmlReader
}

func readMarkdown(c *collector) error {
	body, language := frontMatter(c.source)
	c.language, c.frontMatterLanguage = language, language
	m := &markdownReader{collector: c, view: []byte(c.source), context: parser.NewContext(), html: newHTMLReader(c)}
	m.html.embedded = true
	maskTags(c.source, m.view)
	m.context.Set(collectorKey, c)
	for i, b := range m.view {
		if i < body || b == '\r' && (i+1 == len(m.view) || m.view[i+1] != '\n') {
			m.view[i] = '\n'
		} else if b == '[' && i > 0 && m.view[i-1] == '\x1B' {
			// The bracket of a terminal's colour code opens no link.
			m.view[i] = ';'
		}
	}
	root := blockParser().Parse(text.NewReader(m.view), parser.WithContext(m.context))
	m.blocks(root, prose.Paragraph)
	m.html.finish()
	return m.err
}

// frontMatter returns where the body starts, after any BOM and YAML or TOML front matter, and the language stated there.
func frontMatter(source string) (body int, language string) {
	start := len(source) - len(strings.TrimPrefix(source, bom))
	end := lineEnd(source, start)
	fence := strings.TrimRight(source[start:end], " \t")
	if fence != "---" && fence != "+++" {
		return start, ""
	}
	for first := true; end < len(source); first = false {
		at := nextLine(source, end)
		end = lineEnd(source, at)
		line := strings.TrimRight(source[at:end], " \t")
		if line == fence || line == "..." && fence == "---" {
			return end, language
		}
		// A rule with a blank line under it is only a rule.
		if first && line == "" {
			break
		}
		if match := frontMatterLanguage.FindStringSubmatch(line); match != nil {
			language = primarySubtag(match[1])
		}
	}
	return start, ""
}

// blocks reads the children of a container, whose paragraphs are of a kind.
func (m *markdownReader) blocks(container ast.Node, kind prose.BlockKind) {
	for node := container.FirstChild(); node != nil && m.err == nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			m.leaf(node, kind)
		case *ast.Heading:
			m.leaf(node, prose.Heading)
		case *extast.TableCell:
			m.leaf(node, prose.Cell)
		case *ast.ListItem:
			m.blocks(node, prose.ListItem)
		case *ast.Blockquote:
			m.blockquote(node, kind)
		case *ast.HTMLBlock:
			m.htmlBlock(node)
		case *ast.CodeBlock:
			m.ignore = false
		case *ast.FencedCodeBlock:
			m.ignore = false
			if lines := node.Lines(); lines.Len() > 0 && endsSource(m.source, lines.At(lines.Len()-1).Stop) {
				m.notice(node.Pos(), "a code block is never closed, so nothing after it is checked")
			}
		default:
			m.blocks(node, kind)
		}
	}
}

// blockquote reads a quotation, or an alert, which holds the writer's own words.
func (m *markdownReader) blockquote(node *ast.Blockquote, kind prose.BlockKind) {
	if first := node.FirstChild(); first == nil || first.Lines().Len() > 0 && alertLabel.MatchString(m.source[first.Lines().At(0).Start:first.Lines().At(0).Stop]) {
		m.blocks(node, kind)
		return
	}
	m.openQuotation(node.Pos())
	m.blocks(node, kind)
	end := node.Pos()
	if last := len(m.paragraphs) - 1; last >= 0 {
		block := &m.paragraphs[last].Block
		end = max(end, block.Pieces[len(block.Pieces)-1].Source.End)
	}
	m.closeQuotation(end)
}

func (m *markdownReader) leaf(node ast.Node, kind prose.BlockKind) {
	segments := m.withoutLabel(node)
	if len(segments) == 0 || m.html.top().mode != reading {
		return
	}
	first, last := segments[0], segments[len(segments)-1]
	if strings.HasPrefix(m.source[first.Start:], "$$") && strings.HasSuffix(m.source[:last.Stop], "$$") {
		return
	}
	m.setting = setting{kind: kind, language: m.html.top().language, syntax: markdownSyntax, anchor: anchor{last.Stop, true}}
	if kind != prose.Cell {
		start := first.Start
		if kind == prose.Heading {
			start = node.Pos()
		}
		if prefix := linePrefix(m.source, start); strings.Trim(prefix, " \t>") == "" && node.Lines().At(0).Start == first.Start {
			m.anchor = anchor{offset: start}
		}
		m.takesList, m.indent = kind != prose.Heading, m.listIndent(node)
	}
	depth := len(m.html.open)
	m.inlines(segments)
	m.html.closeFrom(min(depth, len(m.html.open)), span{Start: last.Stop, End: last.Stop})
	m.end()
}

// listIndent returns what a line needs before it to stay in a paragraph's quotations, items and footnote.
func (m *markdownReader) listIndent(node ast.Node) string {
	prefix := linePrefix(m.source, node.Lines().At(0).Start)
	if label := strings.Index(prefix, "[^"); label >= 0 {
		return hangingIndent(prefix[:label]) + "    "
	}
	if strings.HasSuffix(prefix, ">") {
		prefix += " "
	}
	return hangingIndent(prefix)
}

// withoutLabel returns a leaf's lines, less an alert's "[!NOTE]" or a task's "[x]".
func (m *markdownReader) withoutLabel(node ast.Node) []text.Segment {
	var segments []text.Segment
	for i := range node.Lines().Len() {
		line := node.Lines().At(i)
		line = text.NewSegment(line.Start, line.Stop)
		if i == 0 && node.PreviousSibling() == nil && strings.HasPrefix(m.source[line.Start:], "[") {
			switch content := m.source[line.Start:line.Stop]; node.Parent().Kind() {
			case ast.KindBlockquote:
				line.Start += len(alertLabel.FindString(content))
			case ast.KindListItem:
				line.Start += len(taskBox.FindString(content))
			}
		}
		if line = line.TrimLeftSpace(m.view); line.Start < line.Stop {
			segments = append(segments, line)
		}
	}
	if last := len(segments) - 1; last >= 0 {
		segments[last] = segments[last].TrimRightSpace(m.view)
	}
	return segments
}

func (m *markdownReader) htmlBlock(node *ast.HTMLBlock) {
	segments := node.Lines().Sliced(0, node.Lines().Len())
	if node.HasClosure() {
		segments = append(segments[:len(segments):len(segments)], node.ClosureLine)
	}
	m.setting = setting{kind: m.html.top().kind, language: m.html.top().language, syntax: htmlSyntax}
	m.rawHTML(segments)
	m.end()
}

// rawHTML reads HTML that may run over several lines, with the marks of the quotations around it blanked out.
func (m *markdownReader) rawHTML(segments []text.Segment) {
	if len(segments) == 0 {
		return
	}
	start := segments[0].Start
	content := bytes.Repeat([]byte(" "), segments[len(segments)-1].Stop-start)
	for _, segment := range segments {
		copy(content[segment.Start-start:], m.source[segment.Start:segment.Stop])
	}
	if err := m.html.read(string(content), start); err != nil {
		m.err = err
	}
}
