package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"plainly/analyzer/prose"
)

// orgReach bounds the search for the end of an object, which keeps reading linear.
const orgReach = 2 << 10

var (
	orgTimestamp = regexp.MustCompile(`^[<\[]\d{4}-\d\d-\d\d[^\n<>\[\]]{0,40}[>\]]`)
	orgEntity    = regexp.MustCompile(`^\\(sup[123]|frac(?:1[24]|34)|[A-Za-z]{2,10})(?:\{\})?`)
	// orgSilent lists the objects that are not read, by their delimiters.
	orgSilent = [][2]string{{"[fn:", "]"}, {"[cite", "]"}, {"<<", ">>"}, {"@@", "@@"}}
	orgScript = regexp.MustCompile(`^(?:[\^_]\{([^{}]{1,20})\}|\^(\d{1,4}))`)
	orgImage  = regexp.MustCompile(`(?i)\.(?:png|jpe?g|gif|svg|webp)$`)
)

// objects reads text with Org's inline markup.
func (o *orgReader) objects(content span, depth int) {
	done := content.Start
	for i := content.Start; i < content.End; i++ {
		if strings.IndexByte(`*/_+=~[<@\${^`, o.source[i]) < 0 {
			continue
		}
		if !o.countMarkup(1) {
			return
		}
		before := ' '
		if i > content.Start {
			before, _ = utf8.DecodeLastRuneInString(o.source[:i])
		}
		if length, add := o.object(i, o.source[i:min(i+orgReach, content.End)], before, depth); length > 0 {
			o.text(done, i)
			add(span{Start: i, End: i + length})
			done = i + length
			i = done - 1
		} else if unicode.IsSpace(before) {
			// The search for its end may have gone all the way.
			o.countMarkup(min(orgReach, content.End-i) / 256)
		}
	}
	o.text(done, content.End)
}

// object returns the length of the object that rest starts with, or 0, and a function that adds it.
func (o *orgReader) object(at int, rest string, before rune, depth int) (int, func(span)) {
	quote := func(text string) func(span) { return func(whole span) { o.Protect(text, whole) } }
	enclose := func(inner span, flanked bool) func(span) {
		return func(whole span) {
			o.Open(flanked, whole.Start)
			o.objects(inner.Shift(at), depth+1)
			o.Close(whole.End)
		}
	}
	const deepest = 8
	if length := prose.TagAt(rest); length > 0 && rest[0] != '*' {
		return length, func(whole span) { o.text(whole.Start, whole.End) }
	}
	if (rest[0] == '^' || rest[0] == '_') && !unicode.IsSpace(before) {
		if match := orgScript.FindStringSubmatch(rest); match != nil && rest[0] == '^' {
			return len(match[0]), func(whole span) { o.Raise(match[1]+match[2], whole) }
		} else if match != nil {
			return len(match[0]), func(whole span) { o.Lower(match[1], whole) }
		}
	}
	if length := orgEmphasis(rest, before); length > 0 && depth < deepest {
		if rest[0] == '=' || rest[0] == '~' {
			return length, quote(rest[1 : length-1])
		}
		if rest[0] == '+' {
			return length, o.Hide
		}
		return length, enclose(span{Start: 1, End: length - 1}, true)
	}
	if length := delimited(rest, "[[", "]]"); length > 0 {
		if target := strings.Index(rest[:length-2], "]["); target >= 0 && depth < deepest {
			return length, enclose(span{Start: target + 2, End: length - 2}, false)
		}
		if orgImage.MatchString(rest[2 : length-2]) {
			return length, o.Opaque
		}
		return length, quote(rest[2 : length-2])
	}
	for _, pair := range orgSilent {
		if length := delimited(rest, pair[0], pair[1]); length > 0 {
			return length, func(whole span) {
				o.Hide(whole)
				if content, ok := strings.CutPrefix(rest[:length-len(pair[1])], "@@comment:"); ok {
					o.comment(content, whole.Start, true)
				} else if strings.HasPrefix(rest, "[fn::") {
					o.noticeOnce(whole.Start, innerNoteNotice)
				}
			}
		}
	}
	if length := max(delimited(rest, `\(`, `\)`), delimited(rest, `\[`, `\]`)); length > 0 {
		return length, func(whole span) { o.formula(rest[2:length-2], whole) }
	}
	if tex, length := formulaAt(rest); length > 0 {
		return length, func(whole span) { o.formula(tex, whole) }
	}
	if stamp := orgTimestamp.FindString(rest); stamp != "" {
		return len(stamp), quote(stamp[1:len("<2006-01-02")])
	}
	if after, ok := strings.CutPrefix(rest, `\\`); ok && lineEnd(strings.TrimLeft(after, " \t"), 0) == 0 {
		return len(`\\`), o.Break
	}
	// Org's entities have the names of HTML's.
	if match := orgEntity.FindStringSubmatch(rest); match != nil {
		if value := html.UnescapeString("&" + match[1] + ";"); !strings.HasSuffix(value, ";") {
			return len(match[0]), func(whole span) { o.Replace(value, whole) }
		}
	}
	return 0, nil
}

// delimited returns the length of the text from opener to closer that a text starts with, or 0.
// Square brackets nest, as in a footnote that holds a link.
func delimited(text, opener, closer string) int {
	inner, ok := strings.CutPrefix(text, opener)
	if !ok {
		return 0
	}
	end := strings.Index(inner, closer)
	if closer == "]" && end >= 0 {
		end = balanced(text, '[', ']') - len(opener) - len(closer)
	}
	if end < 0 {
		return 0
	}
	return len(opener) + end + len(closer)
}

// balanced returns the length of the bracketed text that a text starts with, or 0. A backslash escapes a bracket.
func balanced(text string, opener, closer byte) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// orgEmphasis returns the length of the emphasis or code that a text starts with, or 0.
func orgEmphasis(text string, before rune) int {
	first, _ := utf8.DecodeRuneInString(text[1:])
	if strings.IndexByte("*/_+=~", text[0]) < 0 || unicode.IsSpace(first) || !unicode.IsSpace(before) && !strings.ContainsRune(`-('"{„“`, before) {
		return 0
	}
	for end := 2; end < len(text); end++ {
		found := strings.IndexByte(text[end:], text[0])
		if found < 0 {
			break
		}
		end += found
		last, _ := utf8.DecodeLastRuneInString(text[:end])
		after, size := utf8.DecodeRuneInString(text[end+1:])
		if !unicode.IsSpace(last) && (size == 0 || unicode.IsSpace(after) || strings.ContainsRune(`-.,;:!?')}["\”“`, after)) {
			return end + 1
		}
	}
	return 0
}
