package guard

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

type class uint8

const (
	content class = iota
	function
	punctuation
	digits
	address
	numberWord
	monthName
	unitWord
	referenceWord
	person
)

type token struct {
	prose.Span
	class class
	// lower is the token in lower case, and base the same less any affix that is a mark.
	lower, base string
	// value is the meaning of a number word, month, unit or person.
	value string
	stems stems
	// party names the listed party that the word stands for.
	party string
	role  string

	sentence, clause int
	// initial words open a sentence, so their capital says nothing.
	initial, capital bool
	// tail is an ending after a hyphen: the "ig" of "5-ig".
	tail bool
	// listed words are in the rules, so they are real.
	listed bool
	// phrasal words are part of a listed phrase of several.
	phrasal bool
	// filler may be dropped, and support may be added.
	filler, support bool
}

// meaningful tokens are those that are paired with the other text's.
func (t *token) meaningful() bool { return t.class != function && t.class != punctuation }

// hasAffix holds where a negation, a modal or another mark was taken off the word.
func (t *token) hasAffix() bool { return t.base != t.lower }

// wordy tokens are the meaningful ones that no check of figures, addresses or persons covers.
func (t *token) wordy() bool {
	return t.class == content || t.class == unitWord || t.class == referenceWord
}

var (
	addressPattern = regexp.MustCompile(
		`^(?:[a-zA-Z]+://|www\.|[\pL\d._+-]+@|[\pL\d-]{2,}(?:\.[\pL\d-]+)*\.(?:com|org|net|gov|edu|eu|uk|hu|lt|io|info)\b)[^\s<>"”“]*`)
	digitsPattern = regexp.MustCompile(`^[-−]?\pN+(?: \d{3}\b|[.,:/–-]\pN+|/\p{Lu}\b)*\pL*`)
)

func tokenize(text string) []token {
	return slices.AppendSeq(make([]token, 0, len(text)/4), scanned(text))
}

func scanned(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for at := 0; at < len(text); {
			r, size := utf8.DecodeRuneInString(text[at:])
			if r != '\n' && unicode.IsSpace(r) {
				at += size
				continue
			}
			length, c := scan(text[at:], at == 0 || text[at-1] == ' ')
			lower := strings.ReplaceAll(strings.ToLower(text[at:at+length]), "’", "'")
			if c == digits {
				lower = strings.ReplaceAll(lower, "–", "-")
			}
			if !yield(token{Span: prose.Span{Start: at, End: at + length}, class: c, lower: lower, base: lower, capital: unicode.IsUpper(r)}) {
				return
			}
			at += length
		}
	}
}

// scan returns the length and class of the token that starts a text.
func scan(text string, afterSpace bool) (int, class) {
	r, size := utf8.DecodeRuneInString(text)
	if mayBeAddress(text) {
		if found := addressPattern.FindString(text); found != "" {
			return len(strings.TrimRight(found, ".,;:!?)]'’")), address
		}
	}
	if unicode.IsNumber(r) || afterSpace && (r == '-' || r == '−') {
		if found := digitsPattern.FindString(text); found != "" {
			return len(found), digits
		}
	}
	switch {
	case unicode.IsLetter(r):
		return wordLength(text), content
	case unicode.In(r, unicode.Sc, unicode.Sm) || strings.ContainsRune("%‰°§&?#@", r):
		return size, content
	}
	return size, punctuation
}

// mayBeAddress spares most words the regular expression.
func mayBeAddress(text string) bool {
	const longestHead = 128
	field, _, _ := strings.Cut(text[:min(len(text), longestHead)], " ")
	return strings.ContainsAny(strings.TrimRight(field, "."), ".@/")
}

func wordLength(text string) int {
	for i, r := range text {
		if r == '\'' || r == '’' {
			if next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):]); unicode.IsLetter(next) {
				continue
			}
		}
		if !unicode.IsLetter(r) && !unicode.IsMark(r) && !unicode.IsDigit(r) {
			return i
		}
	}
	return len(text)
}
