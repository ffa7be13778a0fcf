package syntax

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

const (
	stops = ".!?…。！？؟।"
	// Which way a quotation mark faces differs between languages, so all of them may close.
	closers = `)]}"'’‘”“»«›‹`
	// An aside of more fields than this is more likely a bracket that was never closed.
	longestAside = 60
	// Many fields may look at one word, so only this many of its bytes are read.
	longestWord = 80
)

var romanNumeral = regexp.MustCompile(`(?i)^M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$`)

// A field is a run of text between spaces. Sentences end only between fields, so the splitter needs no tokens.
type field struct {
	prose.Span
	// text leaves out a footnote mark.
	text string
	// word is the text from its first letter or digit to its last; before and after are the rest.
	// Where there is no word, all the text is after.
	before, word, after string
	// nextWord is the index of the next field that has a word, or 0.
	nextWord int
	// aside is the index of the field that opens the brackets around this field's stop, or -1.
	aside int
}

func cutFields(text string) []field {
	spans := prose.Fields(text)
	fields := make([]field, len(spans))
	next := 0
	for i := len(fields) - 1; i >= 0; i-- {
		span := spans[i]
		span.End -= footnoteLength(span.Of(text))
		t := field{Span: spans[i], text: span.Of(text), after: span.Of(text), nextWord: next, aside: -1}
		if core := prose.Core(text, span); core.Start < core.End {
			t.before, t.word, t.after = text[span.Start:core.Start], core.Of(text), text[core.End:span.End]
			t.word = t.word[:min(len(t.word), longestWord)]
			next = i
		}
		fields[i] = t
	}
	markAsides(fields)
	return fields
}

// footnoteLength measures a mark that plain text leaves after a stop: "due.[3]", "due.³", "due.*" or "due.3".
func footnoteLength(field string) int {
	rest := strings.TrimRight(field, "0123456789[]*⁰¹²³⁴⁵⁶⁷⁸⁹")
	word, stopped := strings.CutSuffix(rest, ".")
	if last, _ := utf8.DecodeLastRuneInString(word); !stopped || !unicode.IsLower(last) || rest+"]" == field {
		return 0
	}
	return len(field) - len(rest)
}

func markAsides(fields []field) {
	var open []int
	for i, t := range fields {
		lastStop := strings.LastIndexAny(t.text, stops)
		for at := range len(t.text) {
			switch c := t.text[at]; {
			case c == '(' || c == '[':
				open = append(open, i)
			case (c == ')' || c == ']') && len(open) > 0:
				from := open[len(open)-1]
				open = open[:len(open)-1]
				if i-from > longestAside {
					continue
				}
				for inside := from; inside < i; inside++ {
					fields[inside].aside = max(fields[inside].aside, from)
				}
				if 0 <= lastStop && lastStop < at {
					fields[i].aside = max(fields[i].aside, from)
				}
			}
		}
	}
}

// stop returns the marks at the field's end that can end a sentence.
func (t field) stop() string {
	inner := strings.TrimRight(t.after, closers)
	return inner[len(strings.TrimRight(inner, stops)):]
}

// isWord reports whether the field is more than punctuation, a number or a clause's letter.
func (t field) isWord() bool {
	if !strings.ContainsFunc(t.word, unicode.IsLetter) {
		return false
	}
	if strings.HasPrefix(t.after, ")") && len(t.word) <= 2 {
		return false
	}
	for part := range strings.FieldsFuncSeq(t.word, isNumberOrPunctuation) {
		if !isLetter(part) && !isRoman(part) {
			return true
		}
	}
	return false
}

func (t field) initial() rune {
	r, _ := utf8.DecodeRuneInString(t.word)
	return r
}

func (t field) isNumeric() bool { return unicode.IsDigit(t.initial()) }

func isNumberOrPunctuation(r rune) bool { return unicode.IsDigit(r) || unicode.IsPunct(r) }

// isLetter reports whether a word is one letter of an alphabet; an ideograph is a whole word.
func isLetter(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return size == len(word) && (unicode.IsUpper(r) || unicode.IsLower(r))
}

// isRoman takes lower-case numerals only up to xxxix, because larger ones spell words.
func isRoman(word string) bool {
	if strings.Trim(word, "IVXLCDM") != "" && strings.Trim(word, "ivx") != "" {
		return false
	}
	return word != "" && romanNumeral.MatchString(word)
}

// isRomanRange reports whether a word is one Roman numeral or a range of them.
func isRomanRange(word string) bool {
	from, to, ranged := strings.Cut(strings.ReplaceAll(word, "–", "-"), "-")
	return isRoman(from) && (!ranged || isRoman(to))
}

// isDotted reports whether a word is a run of initials such as U.S or a.m, less its last stop.
func isDotted(word string) bool {
	for part := range strings.SplitSeq(word, ".") {
		if !isLetter(part) {
			return false
		}
	}
	return strings.Contains(word, ".")
}
