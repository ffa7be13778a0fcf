package markup

import (
	"regexp"
	"strings"

	"plainly/analyzer/prose"
)

var (
	// Org has no escape character, so text that it would read as markup cannot be written.
	orgSpecial    = regexp.MustCompile(`(?:^|[\s('"{-])[*/_=~+]|[*/_=~+](?:$|[\s.,;:!?')}"\[-])|\[\[|\]\]|\[fn:|@@|[|\\]`)
	orgBlockStart = regexp.MustCompile(`^(?:[-+*:#](?: |$)|#\+|\d+[.)](?: |$))`)

	orgSyntax = &prose.Syntax{
		Escape:     func(text string) (string, bool) { return text, !orgSpecial.MatchString(text) },
		OpensBlock: orgBlockStart.MatchString,
	}

	orgHeadline = regexp.MustCompile(`^(\*+) +(?:(?:TODO|DONE) +)?(?:\[#\w\] +)?(COMMENT\b)?`)
	orgTags     = regexp.MustCompile(`[ \t]+(?:\[\d*(?:%|/\d*)\][ \t]*)?:[\pL\pN_@#%:]+:$|[ \t]+\[\d*(?:%|/\d*)\]$`)
	orgItem     = regexp.MustCompile(`^([-+*]|\d+[.)])(?:[ \t]+|$)(?:\[@\d+\][ \t]+)?(?:\[[ X-]\][ \t]+)?`)
	orgFootnote = regexp.MustCompile(`^\[fn:[\w-]+\][ \t]*`)
	orgKeyword  = regexp.MustCompile(`^#\+([^\s:]+):[ \t]*`)
	orgDrawer   = regexp.MustCompile(`^:[\w-]+:$`)
	orgNonProse = regexp.MustCompile(`^(?::(?: |$)|-{5,}$|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|\|-|\+-[-+]*$|#\+)`)

	orgRawBlocks = set("src example export comment")
	orgTitles    = set("title subtitle caption")
)

type orgReader struct {
	*collector
	lines []span
	// closers holds the last line on which each end of a block or drawer stands, so that an unclosed start costs nothing.
	closers map[string]int
	// content is the text of the paragraph being gathered.
	content span
	// itemIndent is the indent of the item being gathered, or -1.
	itemIndent int
}

func readOrg(c *collector) error {
	o := &orgReader{collector: c, lines: lines(c.source), closers: map[string]int{}, itemIndent: -1}
	c.syntax = orgSyntax
	for i := range o.lines {
		line := o.trimmed(i).Of(c.source)
		if match := orgKeyword.FindStringSubmatch(line); match != nil && strings.EqualFold(match[1], "language") {
			c.language = primarySubtag(line[len(match[0]):])
		} else if strings.HasPrefix(line, "#+") || strings.HasPrefix(line, ":") || strings.HasPrefix(line, `\end{`) {
			o.closers[strings.ToLower(line)] = i
		}
	}
	for i := 0; i < len(o.lines) && c.err == nil; i++ {
		i = o.line(i)
	}
	o.flush()
	return nil
}

func (o *orgReader) trimmed(i int) span {
	rest := strings.TrimLeft(o.lines[i].Of(o.source), " \t")
	start := o.lines[i].End - len(rest)
	return span{Start: start, End: start + len(strings.TrimRight(rest, " \t"))}
}

// line reads what starts on line i, and returns the last line that it took.
func (o *orgReader) line(i int) int {
	at := o.trimmed(i)
	text, indent := at.Of(o.source), at.Start-o.lines[i].Start
	if strings.TrimSpace(text) == "" {
		o.flush()
		return i
	}
	if closer := orgCloser(text); closer != "" && o.closers[closer] > i {
		o.flush()
		for i++; strings.ToLower(o.trimmed(i).Of(o.source)) != closer; {
			i++
		}
		return i
	}
	switch headline := orgHeadline.FindStringSubmatch(text); {
	case indent == 0 && headline != nil && headline[2] != "":
		o.flush()
		return o.endOfSubtree(i, len(headline[1]))
	case indent == 0 && headline != nil:
		title := text[len(headline[0]):]
		o.single(prose.Heading, span{Start: at.End - len(title), End: at.End - len(orgTags.FindString(title))}, anchor{offset: at.Start})
	case text == "#" || strings.HasPrefix(text, "# "):
		o.flush()
		o.comment(text[1:], at.Start, false)
	case orgNonProse.MatchString(text):
		o.flush()
		o.keyword(at)
	case text[0] == '|':
		if !o.countCells(strings.Count(text[1:], "|")) {
			break
		}
		start := at.Start + 1
		for cell := range strings.SplitSeq(text[1:], "|") {
			end := start + len(strings.TrimRight(cell, " \t"))
			o.single(prose.Cell, span{Start: start, End: end}, anchor{end, true})
			start += len(cell) + 1
		}
	default:
		o.paragraphLine(at, indent)
	}
	return i
}

// keyword reads a line that is not running text.
func (o *orgReader) keyword(at span) {
	text := at.Of(o.source)
	first, _, _ := strings.Cut(text, " ")
	switch match := orgKeyword.FindStringSubmatch(text); {
	case match != nil && orgTitles[strings.ToLower(match[1])]:
		o.single(prose.Heading, span{Start: at.Start + len(match[0]), End: at.End}, anchor{offset: at.Start})
	case strings.EqualFold(first, "#+include:"):
		o.noticeOnce(at.Start, includedNotice)
	case strings.EqualFold(first, "#+begin_quote"):
		o.openQuotation(at.Start)
	case strings.EqualFold(first, "#+end_quote"):
		o.closeQuotation(at.End)
	}
}

// orgCloser returns the line that ends the unread block, drawer or formula that a line starts.
func orgCloser(line string) string {
	if line[0] != '#' && line[0] != ':' && line[0] != '\\' {
		return ""
	}
	first := strings.ToLower(line[:strings.IndexAny(line+" ", " \t")])
	if name, ok := strings.CutPrefix(first, "#+begin_"); ok && orgRawBlocks[name] {
		return "#+end_" + name
	}
	if name, ok := strings.CutPrefix(first, `\begin{`); ok {
		name, _, _ = strings.Cut(name, "}")
		return `\end{` + name + "}"
	}
	if first != ":end:" && orgDrawer.MatchString(line) {
		return ":end:"
	}
	return ""
}

func (o *orgReader) endOfSubtree(i, level int) int {
	for ; i+1 < len(o.lines); i++ {
		if match := orgHeadline.FindStringSubmatch(o.lines[i+1].Of(o.source)); match != nil && len(match[1]) <= level {
			break
		}
	}
	// The comments just above a headline belong to it.
	for strings.HasPrefix(o.lines[i].Of(o.source), "# ") {
		i--
	}
	return i
}

func (o *orgReader) paragraphLine(at span, indent int) {
	text := at.Of(o.source)
	prefix := o.source[at.Start-indent : at.Start]
	switch item := orgItem.FindStringSubmatch(text); {
	case item != nil:
		o.flush()
		o.kind, o.itemIndent, o.takesList = prose.ListItem, indent, true
		o.indent = prefix + strings.Repeat(" ", len(item[1])+1)
		at.Start += len(item[0])
		if term := strings.Index(at.Of(o.source), " :: "); term >= 0 {
			o.single(prose.Heading, span{Start: at.Start, End: at.Start + term}, anchor{at.Start + term, true})
			o.kind, o.itemIndent, o.takesList = prose.ListItem, indent, true
			at.Start += term + len(" :: ")
		}
		o.content, o.anchor = at, anchor{at.End, true}
	case o.content != span{} && indent > o.itemIndent && (indent > 0 || !orgFootnote.MatchString(text)):
		o.content.End = at.End
		if o.anchor.trailing {
			o.anchor.offset = at.End
		}
	default:
		o.flush()
		o.kind, o.takesList, o.indent, o.anchor = prose.Paragraph, true, prefix, anchor{offset: at.Start}
		at.Start += len(orgFootnote.FindString(text))
		o.content = at
	}
}

func (o *orgReader) single(kind prose.BlockKind, content span, at anchor) {
	o.flush()
	o.kind, o.content, o.anchor, o.takesList = kind, content, at, false
	o.flush()
}

func (o *orgReader) flush() {
	o.objects(o.content, 0)
	o.end()
	o.content, o.itemIndent = span{}, -1
}
