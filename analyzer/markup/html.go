package markup

import (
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

func set(words string) map[string]bool {
	members := map[string]bool{}
	for _, word := range strings.Fields(words) {
		members[word] = true
	}
	return members
}

var (
	blockElements = set(`address article aside blockquote body button caption center dd details dialog dir div dl dt fieldset
		figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol option p pre
		section select summary table tbody td textarea tfoot th thead title tr ul`)
	voidElements    = set(`area base br col embed hr img input link meta param source track wbr`)
	skippedElements = set(`script style pre textarea template svg math iframe noembed noframes xmp plaintext object canvas audio video select rt rp`)
	codeElements    = set(`code kbd samp var tt`)
	// impliedEnds lists for a start tag the open elements that it ends, and scopes those that stop the search for them.
	impliedEnds = map[string]map[string]bool{
		"li": set("li"), "dt": set("dt dd"), "dd": set("dt dd"), "td": set("td th"), "th": set("td th"), "tr": set("tr"),
		"tbody": set("thead tbody"), "tfoot": set("thead tbody"), "option": set("option"), "a": set("a"), "body": set("head"),
	}
	scopes      = set(`ul ol dl table menu select button`)
	elementKind = map[string]prose.BlockKind{
		"h1": prose.Heading, "h2": prose.Heading, "h3": prose.Heading, "h4": prose.Heading, "h5": prose.Heading, "h6": prose.Heading,
		"title": prose.Heading, "caption": prose.Heading, "legend": prose.Heading, "summary": prose.Heading, "dt": prose.Heading,
		"li": prose.ListItem, "td": prose.Cell, "th": prose.Cell,
	}
)

// element is an open element, with what it inherits.
type element struct {
	name     string
	kind     prose.BlockKind
	language string
	// mode says what becomes of its text; start is where the outermost element with that mode began.
	mode  textMode
	start int
	// entered is set where the element itself changed the mode.
	entered bool
}

type textMode uint8

const (
	reading textMode = iota
	// quoting gathers text into one protected piece.
	quoting
	// raising gathers a superscript, which is a footnote mark or a power.
	raising
	skipping
)

// htmlReader reads an HTML file, or the HTML inside Markdown.
type htmlReader struct {
	*collector
	open []element
	// gathered is the text of the code or superscript being read.
	gathered strings.Builder
	// embedded is set inside Markdown, where a comment is only safe after the text.
	embedded bool
	// recent is the end of the latest text, which decides what a superscript is.
	recent string
	breaks int
}

func newHTMLReader(c *collector) *htmlReader {
	return &htmlReader{collector: c, open: []element{{language: c.language}}}
}

func readHTML(c *collector) error {
	c.syntax = htmlSyntax
	start := len(c.source) - len(strings.TrimPrefix(c.source, bom))
	c.anchor.offset = start
	return newHTMLReader(c).read(c.source[start:], start)
}

func (h *htmlReader) top() *element { return &h.open[len(h.open)-1] }

// read reads HTML that stands at an offset of the source.
func (h *htmlReader) read(text string, at int) error {
	tokens := html.NewTokenizer(strings.NewReader(text))
	for done := 0; ; {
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
}

func (h *htmlReader) htmlComment(raw string, where span) {
	if h.top().mode != reading {
		return
	}
	h.Hide(where)
	content := strings.TrimSuffix(strings.TrimPrefix(raw, "<!--"), "-->")
	if h.comment(content, followsText(h.source, where.Start)) && h.Empty() && !h.embedded {
		h.anchor = anchor{offset: where.End}
	}
}

func (h *htmlReader) characters(raw string, at int) {
	switch h.top().mode {
	case skipping:
		return
	case quoting, raising:
		h.gathered.WriteString(html.UnescapeString(raw))
		return
	}
	if content := strings.TrimRight(raw, " \t\r\n"); content != "" {
		h.recent, h.breaks = raw, 0
		h.noteLanguage(content)
		if h.embedded {
			h.anchor = anchor{at + len(content), true}
		}
	}
	done := 0
	for i := 0; i < len(raw); i++ {
		if raw[i] != '&' {
			continue
		}
		if reference, value := entityAt(raw[i:]); reference != "" {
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
	opened := element{name: name, kind: parent.kind, language: parent.language, mode: parent.mode, start: parent.start}
	mode := reading
	for more {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		switch string(key) {
		case "lang", "xml:lang":
			opened.language = primarySubtag(string(value))
		case "hidden":
			mode = skipping
		}
	}
	switch {
	case skippedElements[name]:
		mode = skipping
	case mode == reading && codeElements[name]:
		mode = quoting
	case mode == reading && name == "sup":
		mode = raising
	}
	if kind, ok := elementKind[name]; ok {
		opened.kind = kind
	}
	if parent.mode == reading {
		h.announce(name, mode, where)
		if crowded && !h.embedded {
			h.anchor.offset = where.End
		}
	}
	if voidElements[name] || selfClosing {
		return nil
	}
	if len(h.open) > MaxNesting {
		return errTooDeep
	}
	if parent.mode == reading && mode != reading {
		opened.mode, opened.start, opened.entered = mode, where.Start, true
	}
	h.open = append(h.open, opened)
	if opened.mode == reading && blockElements[name] {
		h.kind, h.language = opened.kind, opened.language
	} else if opened.mode == reading {
		h.Open(false, where.Start)
	}
	return nil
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
		if open := h.open[i]; ends[open.name] || block && (open.name == "p" || open.entered && open.mode != skipping) {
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
	}
}

// leave adds what an element gathered.
func (h *htmlReader) leave(closed element, whole span) {
	text := h.gathered.String()
	h.gathered.Reset()
	switch {
	case blockElements[closed.name]:
		h.boundary(whole.End)
	case closed.mode == raising && isNoteMark(text, h.recent):
		h.Hide(whole)
	default:
		h.Protect(text, whole)
	}
}

// isNoteMark reports whether a superscript after some text is a footnote mark, and not a power or an ordinal's ending.
func isNoteMark(raised, before string) bool {
	return strings.Trim(raised, "0123456789[](),–-*† ") == "" && (strings.ContainsAny(raised, "[(*†") || prose.TakesFootnote(before))
}
