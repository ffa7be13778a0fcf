package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// textLine is a line of a plain text file that holds something.
type textLine struct {
	span
	// text is normalised, so that every way of saving a file gives the same layout.
	text string
	// indent is the column where the line starts, and hang the one where its second word does.
	indent, hang int
	// padding counts the spaces between its words beyond the first, which justify it or are slips.
	padding int
	// lead is the width of the first word, with any that no-break spaces tie to it.
	lead   int
	marker marker
	// blanks counts the empty lines before it.
	blanks int
	// directives holds the plainly-ignore, plainly-off and plainly-on lines before it.
	directives []textComment
}

// textComment is a line that holds a directive, or what was meant as one.
type textComment struct {
	content string
	at      int
}

var textDirective = regexp.MustCompile(`^(\[|<!--|#|//|%)? ?((?i:pl).*?) ?(?:\]|-->)?$`)

// directiveOn returns the directive that a line holds, or one that is mistyped and is plainly not prose.
func directiveOn(line string) string {
	if !strings.Contains(strings.ToLower(line[:min(len(line), len("<!-- pl"))]), "pl") || len(line) > formulaReach {
		return ""
	}
	match := textDirective.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	name, _, _ := strings.Cut(match[2], ":")
	if nearDirective.MatchString(match[2]) && (match[1] != "" || strings.Contains(name, "-") && !strings.ContainsAny(name, " .,")) {
		return match[2]
	}
	return ""
}

// measure returns the lines of a text that are not blank, and the directives after the last.
func measure(source string) ([]textLine, []textComment) {
	// In a file where no space stands alone, every space has been doubled.
	spacing := spacing{width: 2, tied: strings.Count(source, " ") > 2*strings.Count(source, "\u00A0")}
	if !hasLoneSpace(source) {
		spacing.width = 1
	}
	all := lines(source)
	measured := make([]textLine, 0, len(all))
	var directives []textComment
	blanks := 0
	for _, at := range all {
		line := spacing.measure(at.Of(source))
		if line.text == "" {
			blanks++
			continue
		}
		if content := directiveOn(line.text); content != "" {
			directives = append(directives, textComment{content, at.Start})
			continue
		}
		line.span, line.marker, line.blanks, line.directives = at, markerOf(line.text), blanks, directives
		measured, blanks, directives = append(measured, line), 0, nil
	}
	return measured, directives
}

func hasLoneSpace(source string) bool {
	run := 0
	for _, r := range source {
		if unicode.Is(unicode.Zs, r) {
			run++
		} else if run == 1 {
			return true
		} else {
			run = 0
		}
	}
	return false
}

// spacing says how a file uses spaces.
type spacing struct {
	// width is that of a space, in half columns.
	width int
	// tied says that its no-break spaces are few, and so were there when it was wrapped.
	tied bool
}

func (s spacing) measure(raw string) textLine {
	const tabWidth = 8
	var line textLine
	text := make([]byte, 0, len(raw))
	halves, count := 0, 0
	for _, r := range raw {
		switch {
		case r == '\t':
			column := line.indent + count + line.padding + halves/2
			halves += 2*(tabWidth-column%tabWidth) - s.width
			fallthrough
		case r == ' ' || (r < ' ' || r >= 0x7F) && (unicode.IsSpace(r) || unicode.IsControl(r)):
			halves += s.width
			if line.lead == 0 && (!s.tied || r != '\u00A0' && r != '\u202F') {
				line.lead = count
			}
			continue
		case prose.IsInvisible(r) || r >= '\u0300' && count > 0 && unicode.Is(unicode.Mn, r):
			continue
		case count == 0:
			line.indent = halves / 2
		case halves > 0:
			if line.hang == 0 {
				line.hang = line.indent + count + halves/2
			}
			line.padding += max(halves/2-1, 0)
			text, count = append(text, ' '), count+1
		}
		text, count, halves = utf8.AppendRune(text, r), count+1, 0
	}
	if line.lead == 0 {
		line.lead = count
	}
	// Most lines are normal already, and need no copy.
	if line.text = strings.TrimSpace(raw); line.text != string(text) {
		line.text = string(text)
	}
	return line
}

func (l *textLine) hasWords() bool { return strings.Contains(l.text, " ") }

// isRule reports whether a line is drawn: the underline of a title, or the border of a table.
func (l *textLine) isRule() bool {
	return len(l.text) >= 3 && strings.Trim(l.text, "-=_*~+|#─═: ") == "" && strings.Count(l.text, " ") <= len(l.text)/2+1
}

// isRow reports whether a line is a row of a table drawn with bars.
func (l *textLine) isRow() bool {
	return len(l.text) > 2 && l.text[0] == '|' && l.text[len(l.text)-1] == '|'
}
