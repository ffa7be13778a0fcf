package markup

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"plainly/analyzer/prose"
)

var htmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

var htmlSyntax = &prose.Syntax{
	Escape:     func(text string) (string, bool) { return htmlEscaper.Replace(text), true },
	OpensBlock: func(string) bool { return false },
}

// element is an open element, with what it inherits.
type element struct {
	identity
	kind     prose.BlockKind
	language string
	// mode says what becomes of its text; start is where the outermost element with that mode began.
	mode  textMode
	start int
	// entered is set where the element itself changed the mode.
	entered bool
	// content is where its start tag ends.
	content int
	// quotes is set for a quotation, local for a link within the page, and icon where being empty means being drawn.
	quotes, local, icon bool
}

// htmlReader reads an HTML file, or the HTML inside Markdown.
type htmlReader struct {
	*collector
	open []element
	// gathered is the text of the code or superscript being read.
	gathered strings.Builder
	// embedded is set inside Markdown, where a comment is only safe after the text.
	embedded bool
	// noteLink is set where the superscript being read links to a place on the page, as a footnote mark does.
	noteLink bool
	breaks   int
	styles   *styleSheet
	// closed says of each unknown element whether the source has its end tag.
	closed map[string]bool
}

func newHTMLReader(c *collector) *htmlReader {
	return &htmlReader{collector: c, open: []element{{language: c.language}}, styles: readStyles(c.source), closed: map[string]bool{}}
}

func readHTML(c *collector) error {
	c.syntax = htmlSyntax
	start := len(c.source) - len(strings.TrimPrefix(c.source, bom))
	c.anchor.offset = start
	h := newHTMLReader(c)
	err := h.read(c.source[start:], start)
	h.finish()
	return err
}

// finish closes what the source leaves open.
func (h *htmlReader) finish() {
	for _, open := range h.open {
		if open.entered && !open.mode.gathers() {
			h.notice(open.start, "<"+open.name+"> is never closed, so nothing after it is checked")
		}
	}
	h.closeFrom(1, span{Start: len(h.source), End: len(h.source)})
}

func (h *htmlReader) top() *element { return &h.open[len(h.open)-1] }

// read reads HTML that stands at an offset of the source.
func (h *htmlReader) read(text string, at int) error {
	masked := []byte(text)
	maskTags(text, masked)
	tokens := html.NewTokenizer(bytes.NewReader(masked))
	for done := 0; h.countMarkup(1 + len(h.open)/64); {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			return nil
		}
		raw := text[done : done+len(tokens.Raw())]
		where := span{Start: done, End: done + len(raw)}.Shift(at)
		done += len(raw)
		switch kind {
		case html.TextToken:
			h.characters(raw, where.Start)
		case html.StartTagToken, html.SelfClosingTagToken:
			if err := h.startTag(tokens, kind == html.SelfClosingTagToken, where); err != nil {
				return err
			}
		case html.EndTagToken:
			name, _ := tokens.TagName()
			h.endTag(string(name), where)
		default:
			h.htmlComment(raw, where)
		}
	}
	return h.err
}

func (h *htmlReader) htmlComment(raw string, where span) {
	if h.top().mode != reading {
		return
	}
	h.Hide(where)
	if strings.HasPrefix(raw, "<!--") && !strings.Contains(raw, "-->") && endsSource(h.source, where.End) {
		h.notice(where.Start, "a comment is never closed, so nothing after it is checked")
	}
	content := strings.TrimSuffix(strings.TrimPrefix(raw, "<!--"), "-->")
	if h.comment(content, where.Start, followsText(h.source, where.Start)) && h.Empty() && !h.embedded {
		h.anchor = anchor{offset: where.End}
	}
}

func (h *htmlReader) characters(raw string, at int) {
	if mode := h.top().mode; mode != reading {
		if mode.gathers() {
			h.gathered.WriteString(html.UnescapeString(raw))
		}
		return
	}
	if content := strings.TrimRight(raw, " \t\r\n"); content != "" {
		h.breaks = 0
		h.noteLanguage(content)
		if h.embedded {
			h.anchor = anchor{at + len(content), true}
		}
	}
	done := 0
	for i := 0; i < len(raw); i++ {
		if c := raw[i]; c != '&' && c != '\\' && (c != '$' || !strings.HasPrefix(raw[i:], "$$")) {
			continue
		}
		if !h.countMarkup(1) {
			return
		}
		if tex, length := formulaAt(raw[i:]); length > 0 {
			h.Text(raw[done:i], at+done)
			done = i + length
			h.formula(html.UnescapeString(tex), span{Start: i, End: done}.Shift(at))
			i = done - 1
		} else if reference, value := entityAt(raw[i:]); reference != "" {
			h.Text(raw[done:i], at+done)
			done = i + len(reference)
			h.Replace(value, span{Start: i, End: done}.Shift(at))
			i = done - 1
		}
	}
	h.Text(raw[done:], at+done)
}

// noteLanguage gives a block the language of an inline element that holds all of its words.
func (h *htmlReader) noteLanguage(text string) {
	if h.Empty() {
		h.language = h.top().language
	} else if h.language != h.top().language && strings.ContainsFunc(text, unicode.IsLetter) {
		block := len(h.open) - 1
		for block > 0 && !blockElements[h.open[block].name] {
			block--
		}
		h.language = h.open[block].language
	}
}

func (h *htmlReader) startTag(tokens *html.Tokenizer, selfClosing bool, where span) error {
	tag, more := tokens.TagName()
	name := string(tag)
	if name == "noscript" || selfClosing {
		tokens.NextIsNotRawText()
	}
	// A comment before this tag would trail the text of a block that the tag ends.
	crowded := blockElements[name] && !h.Empty() && followsText(h.source, where.Start)
	h.endImplied(name, where.Start)
	parent := *h.top()
	attributes := readAttributes(tokens, more)
	opened := element{identity: identity{name, attributes.id, attributes.class}, kind: parent.kind, language: parent.language, mode: parent.mode, start: parent.start}
	if attributes.hasLanguage {
		opened.language = attributes.language
	}
	mode, empty := h.modeOf(name, attributes, where.End), voidElements[name] || selfClosing
	if mode == reading && parent.mode == reading && isUnknown(name) && (selfClosing || !h.isClosed(name)) {
		// It is a placeholder such as <name>, or a component that draws something.
		mode, empty = picturing, true
	}
	opened.content, opened.local = where.End, name == "a" && attributes.local
	opened.icon = name == "i" && attributes.class != "" || isUnknown(name)
	if parent.mode == reading {
		h.noteLink = parent.local && parent.content == where.Start
	} else {
		h.noteLink = h.noteLink || opened.local
	}
	if (name == "td" || name == "th") && !h.countCells(1) {
		return h.err
	}
	if kind, ok := elementKind[name]; ok {
		opened.kind = kind
	}
	if parent.mode == reading {
		h.announce(name, mode, where)
		if empty && mode == picturing {
			h.picture(attributes.alt, where)
		}
		if crowded && !h.embedded {
			h.anchor.offset = where.End
		}
	}
	if empty {
		return nil
	}
	if len(h.open) > MaxNesting {
		return errTooDeep
	}
	if parent.mode == reading && mode != reading {
		opened.mode, opened.start, opened.entered = mode, where.Start, true
	} else if mode == skipping {
		opened.mode = skipping
	}
	if opened.quotes = opened.mode == reading && (name == "blockquote" || name == "q"); opened.quotes {
		h.openQuotation(where.Start)
		if name == "q" {
			h.Protect("“", where)
		}
	}
	h.open = append(h.open, opened)
	if opened.mode == reading && blockElements[name] {
		h.kind, h.language = opened.kind, opened.language
	} else if opened.mode == reading {
		h.Open(false, where.Start)
	}
	return nil
}

// isClosed reports whether an element's end tag is anywhere in the source. After many names, it is taken to be.
func (h *htmlReader) isClosed(name string) bool {
	const mostNames = 32
	closed, known := h.closed[name]
	if !known && len(h.closed) < mostNames {
		for rest, found := h.source, true; found && !closed; {
			_, rest, found = strings.Cut(rest, "</")
			closed = strings.EqualFold(rest[:min(len(rest), len(name))], name)
		}
		h.closed[name], known = closed, true
	}
	return closed || !known
}

// announce tells the paragraph being read of a start tag.
func (h *htmlReader) announce(name string, mode textMode, where span) {
	switch {
	case blockElements[name]:
		h.boundary(where.Start)
	case name == "br":
		if h.breaks++; h.breaks > 1 {
			h.boundary(where.End)
		} else {
			h.Break(where)
		}
	case name == "wbr":
		h.Replace("\u200B", where)
	case voidElements[name] && mode == reading:
		h.Hide(where)
	}
}

// boundary ends the paragraph being read; the next starts at an offset.
func (h *htmlReader) boundary(next int) {
	h.takesList = false
	h.end()
	if !h.embedded {
		h.anchor = anchor{offset: next}
	}
}

// endImplied closes the elements whose end tag may be left out before this start tag.
func (h *htmlReader) endImplied(name string, at int) {
	ends, block := impliedEnds[name], blockElements[name]
	if ends == nil && !block {
		return
	}
	for i := len(h.open) - 1; i > 0 && !scopes[h.open[i].name]; i-- {
		if open := h.open[i]; ends[open.name] || block && (open.name == "p" || open.entered && open.mode.gathers()) {
			h.closeFrom(i, span{Start: at, End: at})
		}
	}
}

func (h *htmlReader) endTag(name string, where span) {
	for i := len(h.open) - 1; i > 0; i-- {
		if h.open[i].name == name {
			h.closeFrom(i, where)
			return
		}
		// A stray inline end tag does not end the block that it stands in.
		if blockElements[h.open[i].name] && !blockElements[name] && h.open[i].mode == reading {
			return
		}
	}
	if blockElements[name] && h.top().mode == reading {
		h.boundary(where.End)
	}
}

// closeFrom closes the open element at an index, and those inside it, at a tag.
func (h *htmlReader) closeFrom(index int, tag span) {
	for len(h.open) > index {
		closed := *h.top()
		h.open = h.open[:len(h.open)-1]
		whole := span{Start: closed.start, End: tag.Start}
		if len(h.open) == index {
			whole.End = tag.End
		}
		if closed.icon && closed.mode == reading && closed.content == tag.Start {
			h.Opaque(span{Start: tag.Start, End: tag.Start})
		}
		switch {
		case closed.entered:
			h.leave(closed, whole)
		case closed.mode != reading:
		case blockElements[closed.name]:
			h.boundary(tag.End)
			h.kind, h.language = h.top().kind, h.top().language
		default:
			h.Close(whole.End)
		}
		if closed.quotes {
			if closed.name == "q" {
				h.Protect("”", span{Start: tag.Start, End: whole.End})
			}
			h.closeQuotation(whole.End)
		}
	}
}

// leave adds what an element gathered.
func (h *htmlReader) leave(closed element, whole span) {
	text := h.gathered.String()
	h.gathered.Reset()
	switch {
	case blockElements[closed.name]:
		h.boundary(whole.End)
	case closed.mode == skipping || closed.mode == raising && h.noteLink:
		h.Hide(whole)
	case closed.mode == picturing:
		h.Opaque(whole)
	case closed.mode == raising:
		h.Raise(text, whole)
	case closed.mode == lowering:
		h.Lower(text, whole)
	default:
		h.Protect(text, whole)
	}
}
