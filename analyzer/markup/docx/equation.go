package docx

import (
	"strings"
	"unicode"

	"plainly/analyzer/prose"
)

// equation writes an equation on one line, as "(a+b)/2". One with more than fractions, brackets and indices is opaque.
type equation struct {
	text []byte
	// starts holds the offset of each open argument.
	starts []int
	// afterArgument is set between two arguments of one bracket.
	unknown, afterArgument bool
}

var (
	// signBefore lists the arguments that go in brackets unless they are one term.
	signBefore = map[string]string{"m:num": "", "m:den": "/", "m:sup": "^", "m:sub": "_"}
	plainMaths = set("m:oMath m:r m:t m:e m:f m:d m:sSup m:sSub m:sSubSup m:sty m:nor m:lit m:jc m:brk m:aln")
)

func (e *equation) start(name string) {
	sign, isArgument := signBefore[name]
	switch {
	case isArgument:
		e.text = append(e.text, sign...)
		e.starts = append(e.starts, len(e.text))
	case name == "m:f" && len(e.text) > 0:
		// One and a half must not read as 11/2.
		e.text = append(e.text, ' ')
	case name == "m:d":
		e.text = append(e.text, '(')
	case name == "m:e" && e.afterArgument:
		e.text = append(e.text, '|')
	case name == "sym", strings.HasPrefix(name, "m:") && !plainMaths[name] && !strings.HasSuffix(name, "Pr"):
		e.unknown = true
	}
	e.afterArgument = false
}

func (e *equation) end(name string) {
	const longest = 200
	e.afterArgument, e.unknown = name == "m:e", e.unknown || len(e.text) > longest
	switch _, isArgument := signBefore[name]; {
	case e.unknown:
		e.text, e.starts = e.text[:0], e.starts[:0]
	case isArgument:
		start := e.starts[len(e.starts)-1]
		e.starts = e.starts[:len(e.starts)-1]
		if argument := strings.TrimSpace(string(e.text[start:])); strings.ContainsFunc(argument, isOperator) {
			e.text = append(e.text[:start], "("+argument+")"...)
		}
	case name == "m:d":
		e.text = append(e.text, ')')
	case name == "m:f" || name == "m:oMath" || strings.HasPrefix(name, "m:sS") && !strings.HasSuffix(name, "Pr"):
		// What follows must not join the last argument.
		e.text = append(e.text, ' ')
	}
}

func isOperator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func (e *equation) String() string {
	if e.unknown {
		return prose.OpaqueToken
	}
	return strings.Join(strings.Fields(string(e.text)), " ")
}
