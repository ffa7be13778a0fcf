package markup

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

var (
	accentedLetter = regexp.MustCompile(`^(?:\{(?:\\([ij]) ?|(\pL))\}| ?\\([ij])\b(?:\{\}| )?| ?(\pL))`)
	// raisedIndex is the arguments of a \raisebox that holds a number's index.
	raisedIndex    = regexp.MustCompile(`^\{[^{}]*\}(?:\[[^\]]*\])*\{(?:\\[a-z]+[ {]?)?[0-9a-z]{1,3}\}`)
	prefixedLabel  = regexp.MustCompile(`^[a-z]{2,8}:\w`)
	latexUnescaper = strings.NewReplacer(`\_`, "_", `\%`, "%", `\&`, "&", `\#`, "#", `\$`, "$", "{", "", "}", "")
)

// command reads a command with the arguments that are not text.
func (l *latexReader) command() {
	start := l.at
	name := l.commandName()
	if symbol, ok := latexSymbols[name]; ok {
		l.symbol(symbol, start)
		return
	}
	if accent, ok := latexAccents[name]; ok {
		if match := accentedLetter.FindStringSubmatch(l.near()); match != nil {
			l.at += len(match[0])
			l.Replace(strings.Join(match[1:], "")+accent, l.since(start))
			return
		}
	}
	if name != "" && strings.HasPrefix(l.rest(), "*") {
		l.at++
	}
	if !l.structure(name, start) {
		l.inline(name, start)
	}
}

// commandName passes a backslash and returns the letters or the one sign after it.
func (l *latexReader) commandName() string {
	l.at++
	rest := l.rest()
	length := 0
	for length < len(rest) && isLatinLetter(rest[length]) {
		length++
	}
	if length == 0 && !l.atLineEnd() {
		_, length = utf8.DecodeRuneInString(rest)
	}
	return l.take(length).Of(l.source)
}

func isLatinLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func (l *latexReader) symbol(text string, start int) {
	switch {
	case !isLatinLetter(l.source[l.at-1]):
	case strings.HasPrefix(l.rest(), "{}"):
		l.at += 2
	case utf8.RuneCountInString(text) == 1 && strings.ContainsAny(text, "ßæÆœøØåÅłŁi„"):
		// TeX drops the space after any command, but only inside a word is that what the writer means.
		l.skipSpaces()
	}
	l.Replace(text, l.since(start))
}

// structure reads a command that starts or ends a block, and reports whether it was one.
func (l *latexReader) structure(name string, start int) bool {
	switch {
	case name == "begin":
		l.begin(l.argument(), start)
	case name == "end":
		l.endEnvironment(l.argument())
	case name == "item":
		l.finish()
		l.anchor, l.anchored = anchor{offset: start}, true
		l.options()
	case latexBreaks[name]:
		l.finish()
	case name == `\` || name == "newline" || name == "tabularnewline":
		l.options()
		if l.kind == prose.Cell && name != "newline" {
			l.finish()
		} else {
			l.Break(l.since(start))
		}
	case latexHeadings[name]:
		if l.options(); strings.HasPrefix(l.rest(), "{") {
			l.openBlock("", prose.Heading)
			l.at++
		}
	case latexNotes[name]:
		l.note(start)
	case name == "selectlanguage" || name == "setmainlanguage" || name == "setdefaultlanguage":
		l.finish()
		l.options()
		l.language = babelLanguages[strings.ToLower(l.argument())]
	default:
		return false
	}
	return true
}

// note reads a footnote as a block where it stands between sentences. Inside one it is left out, because blocks cannot nest.
func (l *latexReader) note(start int) {
	l.options()
	if (l.Empty() || strings.ContainsRune(".!?", l.Last())) && strings.HasPrefix(l.rest(), "{") {
		l.openBlock("", prose.Paragraph)
		l.at++
		return
	}
	l.argument()
	l.Hide(l.since(start))
	l.noticeOnce(start, innerNoteNotice)
}

// inline reads a command inside a paragraph.
func (l *latexReader) inline(name string, start int) {
	count, silent := latexSilent[name]
	switch {
	case name == "":
	case name == "(":
		l.inlineMath(`\)`, start)
	case name == "[":
		l.displayMath(`\]`, start)
	case name == "verb" || name == "lstinline":
		l.verbatim(start)
	case name == "iffalse":
		l.skipPast(`\fi`)
		l.Hide(l.since(start))
	case name == "def" || name == "gdef":
		l.at += max(strings.IndexByte(l.near(), '{'), 0)
		l.argument()
		l.Hide(l.since(start))
	case silent:
		l.arguments(count)
		l.Hide(l.since(start))
		if latexIncludes[name] && !l.preamble {
			l.noticeOnce(start, includedNotice)
		}
	case latexReferences[name] != "":
		l.arguments(1)
		l.Protect(latexReferences[name], l.since(start))
	case latexOpaque[strings.ToLower(name)] > 0:
		l.arguments(latexOpaque[strings.ToLower(name)])
		l.Opaque(l.since(start))
	case name == "textsuperscript" || name == "up" || name == "textsubscript":
		l.script(name == "textsubscript", start)
	case name == "raisebox" && unicode.IsDigit(l.Last()) && raisedIndex.MatchString(l.near()):
		lift := l.argument()
		l.options()
		l.script(strings.HasPrefix(lift, "-"), start)
	case name == "ensuremath":
		tex := l.argument()
		l.formula(tex, l.since(start))
	case name == "replaced" && l.opensArgument():
		l.openGroup("", start)
		l.scopes[len(l.scopes)-1].replaces = true
	case (name == "az" || name == "Az") && l.opensArgument():
		l.Protect(name, l.since(start))
		l.Replace(" ", l.since(l.at))
	case latexQuoted[name]:
		l.options()
		l.Protect(latexUnescaper.Replace(l.argument()), l.since(start))
	case latexQuotations[name] && l.opensArgument():
		l.openGroup("”", start)
		l.Protect("“", l.since(start))
		l.quote(start)
	case latexDeclarations[name]:
		l.skipSpacesAfter(start)
	case latexText[name] || latexLeading[name] > 0:
		l.arguments(latexLeading[name])
		if strings.HasPrefix(l.rest(), "{") {
			l.openGroup("", start)
		}
	default:
		l.unknown(start)
	}
}

// opensArgument passes a command's options, and reports whether an argument in braces comes next.
func (l *latexReader) opensArgument() bool {
	l.options()
	return strings.HasPrefix(l.rest(), "{")
}

// script reads the argument of a command that raises or lowers it.
func (l *latexReader) script(lowered bool, start int) {
	switch text := l.argument(); {
	case strings.ContainsAny(text, `\$`):
		l.Opaque(l.since(start))
	case lowered:
		l.Lower(text, l.since(start))
	default:
		l.Raise(text, l.since(start))
	}
}

// unknown reads a command of the writer's own or of a package. An argument of several words is taken for text.
// Any other may be a key, so the command is opaque with it, unless it has a line to itself and so is layout.
func (l *latexReader) unknown(start int) {
	for l.opensArgument() {
		length := balanced(l.near(), '{', '}')
		if length == 0 || !isKey(l.rest()[1:length-1]) {
			l.openGroup("", start)
			return
		}
		l.at += length
	}
	if after := strings.TrimLeft(l.near(), " \t"); !followsText(l.source, start) && lineEnd(after[:min(len(after), 1)], 0) == 0 && (l.Empty() || strings.ContainsRune(".!?:", l.Last())) {
		l.Hide(l.since(start))
	} else {
		l.Opaque(l.since(start))
	}
}

// isKey reports whether an argument looks like a label, a list of them, or settings.
func isKey(argument string) bool {
	name, _, assigns := strings.Cut(strings.TrimSpace(argument), "=")
	if assigns {
		return !strings.Contains(strings.TrimSpace(name), " ")
	}
	return prefixedLabel.MatchString(name) || !strings.ContainsAny(strings.ReplaceAll(name, ", ", ","), " ~\r\n")
}

// skipSpacesAfter passes the spaces that end a command's name, unless they are all that parts two words.
func (l *latexReader) skipSpacesAfter(start int) {
	if start == 0 || strings.IndexByte("{ \n\r", l.source[start-1]) >= 0 {
		l.skipSpaces()
	}
}

func (l *latexReader) verbatim(start int) {
	l.options()
	near := l.near()
	near = near[:lineEnd(near, 0)]
	if near == "" || near[0] >= utf8.RuneSelf {
		return
	}
	closer := strings.Replace(near[:1], "{", "}", 1)
	if code, _, ok := strings.Cut(near[1:], closer); ok {
		l.at += len(code) + 2
		l.Protect(code, l.since(start))
	}
}

// options passes the arguments in square brackets.
func (l *latexReader) options() {
	for strings.HasPrefix(l.rest(), "[") {
		length := balanced(l.near(), '[', ']')
		if length == 0 {
			return
		}
		l.at += length
	}
}

// argument passes one argument in braces, or one command, and returns what the braces hold.
func (l *latexReader) argument() string {
	start := l.at
	l.skipSpaces()
	switch {
	case strings.HasPrefix(l.rest(), `\`):
		l.commandName()
	case !strings.HasPrefix(l.rest(), "{"):
		l.at = start
	default:
		// After one brace that never closes, the others are sought nearby only.
		text := l.rest()
		if l.missing["}"] {
			text = l.near()
		}
		if length := balanced(text, '{', '}'); length > 0 {
			return l.take(length).Of(l.source)[1 : length-1]
		}
		l.missing["}"] = true
	}
	return ""
}

func (l *latexReader) arguments(count int) {
	l.options()
	for i := range count {
		if l.argument(); i+1 < count {
			l.options()
		}
	}
}

func (l *latexReader) begin(environment string, start int) {
	name := strings.TrimSuffix(environment, "*")
	switch {
	case name == "":
	case name == "document":
		l.finish()
		l.preamble, l.scopes, l.kind = false, nil, prose.Paragraph
	case latexMath[name]:
		l.displayMath(`\end{`+environment+"}", start)
	case latexRawEnvironments[name]:
		l.finish()
		l.skipPast(`\end{` + environment + "}")
	case l.preamble:
	default:
		kind, ok := latexEnvironmentKind[name]
		if !ok {
			kind = l.kind
		}
		l.openBlock(environment, kind)
		if latexQuotations[name] {
			l.quote(start)
		}
		for l.options(); strings.HasPrefix(l.rest(), "{"); l.options() {
			before := l.at
			argument := l.argument()
			if name == "otherlanguage" {
				l.language = babelLanguages[strings.ToLower(argument)]
			}
			if l.at == before {
				break
			}
		}
	}
}

func (l *latexReader) endEnvironment(environment string) {
	if environment == "document" {
		l.at = len(l.source)
	}
	for i, scope := range slices.Backward(l.scopes) {
		if scope.environment == environment && environment != "" {
			l.closeFrom(i)
			return
		}
	}
	l.finish()
}
