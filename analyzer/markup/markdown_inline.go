package markup

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// inlineReader reads the inline content of one paragraph, heading or cell.
type inlineReader struct {
	*markdownReader
	lines []text.Segment
	// line is the index of the line being read, and done the end of what has been read.
	line, done int
}

func (m *markdownReader) inlines(lines []text.Segment) {
	r := inlineReader{markdownReader: m, lines: lines, done: lines[0].Start}
	for _, chunk := range chunks(m.source, lines) {
		signs := markupSigns(m.view, chunk)
		// Signs that are left open are each compared with the rest of their chunk.
		if !m.countMarkup(signs + signs*signs/128) {
			return
		}
		if signs == 0 {
			for _, segment := range chunk {
				r.characters(segment.Start, segment.Stop)
			}
			continue
		}
		segments := text.NewSegments()
		segments.AppendAll(chunk)
		r.children(inlineParser().Parse(text.NewBlockReader(m.view, segments), parser.WithContext(m.context)))
	}
}

// markupSigns counts the characters that may start inline markup.
func markupSigns(view []byte, lines []text.Segment) int {
	count := 0
	for _, line := range lines {
		for _, c := range view[line.Start:line.Stop] {
			switch c {
			case '*', '_', '~', '`', '[', '<', '$', '^', '\\':
				count++
			}
		}
	}
	return count
}

// chunkSize bounds the text that goldmark searches at once for the end of a link, a tag or emphasis,
// which takes quadratic time where many are left open.
const chunkSize = 4 << 10

// chunks divides a long paragraph, between sentences where it can.
func chunks(source string, lines []text.Segment) [][]text.Segment {
	if lines[len(lines)-1].Stop-lines[0].Start <= chunkSize {
		return [][]text.Segment{lines}
	}
	var all [][]text.Segment
	for lines = slices.Clone(lines); len(lines) > 0; {
		cut := cutAfter(source, lines[0].Start, lines[len(lines)-1].Stop)
		n := sort.Search(len(lines), func(i int) bool { return lines[i].Stop > cut })
		chunk := slices.Clone(lines[:n])
		if lines = lines[n:]; len(lines) > 0 && lines[0].Start < cut {
			chunk = append(chunk, lines[0].WithStop(cut))
			lines[0].Start = cut
		}
		all = append(all, chunk)
	}
	return all
}

// cutAfter returns the end of the chunk that starts at an offset: the first end of a sentence past
// half the size with no markup open, failing that a space, failing that any character.
func cutAfter(source string, start, end int) int {
	if end-start <= chunkSize {
		return end
	}
	cut := start + chunkSize
	for !utf8.RuneStart(source[cut]) && cut > start+chunkSize-utf8.UTFMax {
		cut--
	}
	brackets, ticks, stars := 0, false, false
	for i := start; i < start+chunkSize; i++ {
		switch source[i] {
		case '[', '<':
			brackets++
		case ']', '>':
			brackets = max(brackets-1, 0)
		case '`':
			ticks = ticks != (i == start || source[i-1] != '`')
		case '*', '_', '~':
			if i == start || util.IsSpace(source[i-1]) {
				stars = !util.IsSpace(source[i+1])
			} else if source[i-1] != source[i] {
				stars = false
			}
		case ' ', '\n':
			if i > start+chunkSize/2 && !util.IsSpace(source[i+1]) {
				if cut = i + 1; brackets == 0 && !ticks && !stars && strings.HasSuffix(strings.TrimRight(source[start:i], " \r"), ".") {
					return cut
				}
			}
		}
	}
	// A long link target, such as an image held in its address, stays whole.
	if target := strings.LastIndex(source[start:cut], "]("); target >= 0 && !strings.ContainsAny(source[start+target+2:cut], " \n()[]<`*") {
		if length := strings.IndexAny(source[cut:end], " \n()[]<`*"); length >= 0 {
			cut += length
		} else {
			cut = end
		}
		if cut < end && source[cut] == ')' {
			cut++
		}
	}
	return cut
}

func (r *inlineReader) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil && r.err == nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			r.textNode(node)
		case *ast.Emphasis:
			r.enclosed(node, true)
		case *extast.Strikethrough:
			r.atom("", r.struck(node))
		case *script:
			r.script(node)
		case *ast.Link:
			r.link(node)
		case *ast.Image:
			var description string
			if alt, ok := node.FirstChild().(*ast.Text); ok && node.ChildCount() == 1 {
				description = r.source[alt.Segment.Start:alt.Segment.Stop]
			}
			r.insert(description, extent(node), r.picture)
		case *ast.CodeSpan:
			var code strings.Builder
			for child := node.FirstChild(); child != nil; child = child.NextSibling() {
				segment := child.(*ast.Text).Segment
				code.WriteString(r.source[segment.Start:segment.Stop])
			}
			r.atom(code.String(), extent(node))
		case *ast.AutoLink:
			r.atom(string(node.Label(r.view)), extent(node))
		case *ast.RawHTML:
			r.moveTo(node.Pos())
			r.rawHTML(node.Segments.Sliced(0, node.Segments.Len()))
			r.skipTo(extent(node).End)
		default:
			r.children(node)
		}
	}
}

func (r *inlineReader) textNode(node *ast.Text) {
	r.characters(node.Segment.Start, node.Segment.Stop)
	if end := node.Segment.Stop; node.HardLineBreak() && r.source[end] == '\\' {
		r.characters(end, end+1)
	}
}

func (r *inlineReader) enclosed(node ast.Node, flanked bool) {
	r.moveTo(node.Pos())
	r.Open(flanked, node.Pos())
	r.children(node)
	switch node := node.(type) {
	case *ast.Link:
		r.skipTo(extent(node).End)
	case *ast.Emphasis:
		r.done += node.Level
	}
	r.Close(r.done)
}

func (r *inlineReader) link(node *ast.Link) {
	whole := extent(node)
	if node.Reference != nil && node.Reference.Type != ast.ReferenceLinkFull {
		// The text of [rules] is also the name of its target, so a change would break the link.
		label := string(node.Reference.Value)
		if strings.Trim(label, "0123456789") == "" {
			label = ""
		}
		r.atom(strings.NewReplacer("*", "", "`", "").Replace(label), whole)
		return
	}
	r.enclosed(node, false)
}

// struck returns the source of text that is struck out, with its tildes.
func (r *inlineReader) struck(node ast.Node) span {
	end := node.Pos()
	for last := node; last != nil; last = last.LastChild() {
		if text, ok := last.(*ast.Text); ok {
			end = text.Segment.Stop
		} else if _, recorded := last.Attribute(endAttribute); recorded {
			end = extent(last).End
			break
		}
	}
	end += max(strings.IndexByte(r.source[end:], '~'), 0)
	// Where the tildes do not pair up, the spare ones have been read as text.
	return span{Start: max(node.Pos(), r.done), End: len(r.source) - len(strings.TrimPrefix(r.source[end+1:], "~"))}
}

func (r *inlineReader) script(node *script) {
	switch whole := extent(node); {
	case strings.HasPrefix(whole.Of(r.source), "^["):
		r.noticeOnce(whole.Start, innerNoteNotice)
		r.atom("", whole)
	case r.source[whole.Start] == '^':
		r.insert(node.content, whole, r.Raise)
	case r.source[whole.Start] == '~':
		r.insert(node.content, whole, r.Lower)
	default:
		r.insert(node.content, whole, r.formula)
	}
}

// atom adds protected text that stands for a range of the source.
func (r *inlineReader) atom(text string, whole span) { r.insert(text, whole, r.Protect) }

// insert adds a text that stands for a range of the source in the given way, unless HTML around it decides otherwise.
func (r *inlineReader) insert(text string, whole span, add func(string, span)) {
	r.moveTo(whole.Start)
	if r.html.top().mode == reading {
		add(text, whole)
	} else {
		r.html.characters(text, whole.Start)
	}
	r.skipTo(whole.End)
}

// skipTo passes markup, which may hold line ends of its own.
func (r *inlineReader) skipTo(offset int) {
	for r.line+1 < len(r.lines) && r.lines[r.line+1].Start < offset {
		r.line++
	}
	r.done = max(r.done, offset)
}

// moveTo adds the white space that goldmark leaves out before an offset: line ends, and the edges of chunks.
func (r *inlineReader) moveTo(offset int) {
	if r.html.top().mode != reading {
		r.skipTo(offset + 1)
		r.done = offset
		return
	}
	for ; r.line+1 < len(r.lines) && r.lines[r.line+1].Start <= offset; r.line++ {
		next := r.lines[r.line+1].Start
		r.Replace("\n", span{Start: r.spaceBefore(r.lines[r.line].Stop), End: next})
		r.done = next
	}
	if start := r.spaceBefore(offset); start < offset {
		r.text(start, offset)
	}
	r.done = max(r.done, offset)
}

// spaceBefore returns the start of the unread white space before an offset.
func (r *inlineReader) spaceBefore(offset int) int {
	for offset > r.done && util.IsSpace(r.source[offset-1]) {
		offset--
	}
	return offset
}

// characters adds text within one line, with its escapes and entities.
func (r *inlineReader) characters(start, end int) {
	if start = max(start, r.done); start >= end {
		return
	}
	r.moveTo(start)
	if r.html.top().mode != reading {
		r.html.characters(r.source[start:end], start)
		r.done = end
		return
	}
	end = r.spaceBefore(end)
	r.html.breaks = 0
	r.html.noteLanguage(r.source[start:end])
	for i := start; i < end; i++ {
		value, length := "", 0
		switch c := r.source[i]; {
		case c == '\\' && i+1 < end && util.IsPunct(r.source[i+1]):
			value, length = r.source[i+1:i+2], 2
		case c == '\\' && i+1 == end && r.line+1 < len(r.lines) && lineEnd(r.source[:min(end+1, len(r.source))], end) == end:
			r.text(start, i)
			r.Break(span{Start: i, End: end})
			start = end
		case c == '&' && r.countMarkup(1):
			if reference, meaning := entityAt(r.source[i:end]); strings.HasSuffix(reference, ";") {
				value, length = meaning, len(reference)
			}
		}
		if length > 0 {
			r.text(start, i)
			start = i + length
			r.Replace(value, span{Start: i, End: start})
			i = start - 1
		}
	}
	r.text(start, end)
	r.done = end
}
