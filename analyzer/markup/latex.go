package markup

import (
	"strings"

	"plainly/analyzer/prose"
)

var latexEscaper = strings.NewReplacer(
	`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`,
	"%", `\%`, "&", `\&`, "$", `\$`, "#", `\#`, "_", `\_`, "{", `\{`, "}", `\}`,
)

var latexSyntax = &prose.Syntax{
	Escape:     func(text string) (string, bool) { return latexEscaper.Replace(text), true },
	OpensBlock: func(string) bool { return false },
}

// latexScope is an open group or environment.
type latexScope struct {
	// environment is empty for a group.
	environment string
	// block is set where the scope holds paragraphs of its own.
	block bool
	// closer is printed at its end.
	closer string
	// quotes is set for a quotation, and replaces where the argument after it is the text that it replaces.
	quotes, replaces bool
	// kind and language are those to go back to.
	kind     prose.BlockKind
	language string
}

type latexReader struct {
	*collector
	at     int
	scopes []latexScope
	// preamble is set until \begin{document}, in a file that has one.
	preamble bool
	// anchored says that the paragraph being read has its anchor.
	anchored bool
	// missing holds the delimiters that the rest of the source lacks, so that each is searched for once.
	missing map[string]bool
}

func readLaTeX(c *collector) error {
	c.syntax = latexSyntax
	l := &latexReader{collector: c, at: len(c.source) - len(strings.TrimPrefix(c.source, bom)), missing: map[string]bool{}}
	for _, line := range lines(c.source) {
		code, _, _ := strings.Cut(line.Of(c.source), "%")
		l.preamble = l.preamble || strings.Contains(code, `\begin{document}`)
	}
	for l.at < len(l.source) && l.countMarkup(1) {
		if len(l.scopes) > MaxNesting {
			return errTooDeep
		}
		l.token()
	}
	return nil
}

func (l *latexReader) rest() string { return l.source[l.at:] }

// take passes a number of bytes and returns their range.
func (l *latexReader) take(length int) span {
	l.at += length
	return span{Start: l.at - length, End: l.at}
}

func (l *latexReader) since(start int) span { return span{Start: start, End: l.at} }

// finish ends the paragraph being read.
func (l *latexReader) finish() {
	if l.preamble && l.kind != prose.Heading {
		l.Block()
	}
	l.end()
	l.anchored = false
}

func (l *latexReader) token() {
	rest := l.rest()
	c := rest[0]
	if !l.anchored && strings.IndexByte("\r\n%", c) < 0 {
		if l.skipSpaces(); len(l.rest()) < len(rest) {
			return
		}
		l.anchor, l.anchored = anchor{offset: l.at}, true
	}
	if length := latexTag(rest); length > 0 {
		l.Text(rest[:length], l.take(length).Start)
		return
	}
	switch c {
	case '\\':
		l.command()
	case '%':
		l.lineComment()
	case '\r', '\n':
		l.lineBreak()
	case '{':
		l.openGroup("", l.at)
	case '}':
		l.closeGroup()
	case '$':
		if strings.HasPrefix(rest, "$$") {
			l.displayMath("$$", l.take(2).Start)
		} else {
			l.inlineMath("$", l.take(1).Start)
		}
	case '&':
		l.at++
		l.countCells(1)
		l.finish()
	default:
		l.characters(rest)
	}
}

// latexTag returns the length of the template's code that a text starts with, or 0. Its braces are no groups and
// its "%" starts no comment, but "{{\\bf a}}" and "${a}^2$" are TeX's own.
func latexTag(text string) int {
	length := prose.TagAt(text)
	tag := text[:length]
	if length == 0 || strings.ContainsAny(tag, "\\\r\n") || strings.HasPrefix(tag, "{{{") || strings.Count(tag, "{") != strings.Count(tag, "}") {
		return 0
	}
	spaced := strings.Contains(tag, " ")
	if tag[0] == '$' && (length <= len("${a}") || strings.IndexAny(text[length:min(length+1, len(text))], "$^_") == 0) || tag[1] == '{' && spaced && tag[2] != ' ' || tag[0] == '%' {
		return 0
	}
	return length
}

func (l *latexReader) characters(rest string) {
	for _, ligature := range latexLigatures {
		if strings.HasPrefix(rest, ligature[0]) {
			l.Replace(ligature[1], l.take(len(ligature[0])))
			return
		}
	}
	length := 1
	for length < len(rest) && strings.IndexByte("\\%\r\n{}$&-`',~<", rest[length]) < 0 {
		length++
	}
	l.Text(rest[:length], l.take(length).Start)
}

func (l *latexReader) lineBreak() {
	start := l.at
	l.at = nextLine(l.source, l.at)
	l.skipSpaces()
	if l.atLineEnd() {
		l.finish()
	} else {
		l.Replace("\n", l.since(start))
	}
}

func (l *latexReader) skipSpaces() { l.at = len(l.source) - len(strings.TrimLeft(l.rest(), " \t")) }

func (l *latexReader) atLineEnd() bool {
	return l.at == len(l.source) || l.source[l.at] == '\n' || l.source[l.at] == '\r'
}

// lineComment reads a comment, which takes its line's end with it.
func (l *latexReader) lineComment() {
	start, end := l.at, lineEnd(l.source, l.at)
	l.at = nextLine(l.source, end)
	l.skipSpaces()
	l.Hide(l.since(start))
	if l.comment(strings.TrimLeft(l.source[start:end], "%"), start, followsText(l.source, start)) && l.Empty() || l.atLineEnd() {
		l.finish()
	}
}

// openGroup reads a "{". The group's markup, such as the name of its command, starts at an offset.
func (l *latexReader) openGroup(closer string, start int) {
	l.at++
	l.scopes = append(l.scopes, latexScope{closer: closer, kind: l.kind, language: l.language})
	l.Open(false, start)
}

// openBlock starts a scope whose text is a block of its own.
func (l *latexReader) openBlock(environment string, kind prose.BlockKind) {
	at, wasEmpty := l.anchor, l.Empty()
	l.finish()
	if wasEmpty && environment == "" {
		l.anchor, l.anchored = at, true
	}
	l.scopes = append(l.scopes, latexScope{environment: environment, block: true, kind: l.kind, language: l.language})
	l.kind = kind
}

func (l *latexReader) closeGroup() {
	brace := l.take(1)
	if last := len(l.scopes) - 1; last >= 0 && l.scopes[last].environment == "" {
		scope := l.scopes[last]
		if scope.closer != "" {
			l.Protect(scope.closer, brace)
		}
		if scope.replaces {
			l.argument()
		}
		l.closeFrom(last)
	}
}

func (l *latexReader) closeFrom(index int) {
	for len(l.scopes) > index {
		scope := l.scopes[len(l.scopes)-1]
		l.scopes = l.scopes[:len(l.scopes)-1]
		if scope.block || scope.language != l.language {
			l.finish()
		} else {
			l.Close(l.at)
		}
		l.kind, l.language = scope.kind, scope.language
		if scope.quotes {
			l.closeQuotation(l.at)
		}
	}
}

// quote makes a quotation, from an offset, of the scope that was opened last.
func (l *latexReader) quote(start int) {
	l.scopes[len(l.scopes)-1].quotes = true
	l.openQuotation(start)
}

// skipPast moves past the next delimiter, and reports whether there is one.
func (l *latexReader) skipPast(delimiter string) bool {
	if l.missing[delimiter] {
		return false
	}
	found := strings.Index(l.rest(), delimiter)
	if found < 0 {
		l.missing[delimiter] = true
		return false
	}
	l.at += found + len(delimiter)
	return true
}

// displayMath makes a formula opaque. The sentence around it goes on, unless the formula holds its full stop.
func (l *latexReader) displayMath(closer string, start int) {
	found := l.skipPast(closer)
	l.Opaque(l.since(start))
	if found && strings.HasSuffix(strings.TrimSpace(l.source[start:l.at-len(closer)]), ".") {
		l.finish()
	}
}

// latexReach bounds the search for the end of inline maths or of an option, which keeps reading linear.
const latexReach = 1 << 10

func (l *latexReader) near() string { return l.source[l.at:min(l.at+latexReach, len(l.source))] }

// inlineMath keeps a formula's place in its sentence.
func (l *latexReader) inlineMath(closer string, start int) {
	near := l.near()
	end := strings.Index(near, closer)
	for end > 0 && closer == "$" && near[end-1] == '\\' {
		next := strings.Index(near[end+1:], closer)
		if next < 0 {
			end = next
		} else {
			end += 1 + next
		}
	}
	if end < 0 || strings.Contains(near[:end], "\n\n") || strings.Contains(near[:end], "\r\r") || strings.Contains(near[:end], "\n\r\n") {
		l.Hide(l.since(start))
		return
	}
	l.at += end + len(closer)
	l.formula(near[:end], l.since(start))
}
