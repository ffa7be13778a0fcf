package language

import (
	"slices"
	"strings"
	"unicode"

	"plainly/analyzer/prose"
)

// Guess is what a text says about its own language.
type Guess struct {
	// Code is a supported language, or empty for any other and for a text without words.
	Code string
	// Sure is false where the text is too short or too mixed to tell; Code is then the best guess.
	Sure bool
}

const (
	// wordLimit is the most that one word can count against a language, since any text may borrow a word.
	wordLimit = 9 * nat
	// nameLimit is the same for a capitalised word inside a sentence, which is often a foreign name.
	nameLimit = 5 * nat / 2
	// supportedPrior favours the languages that users come with.
	supportedPrior = 5 * nat / 2
	// sureMargin is the lead over every other answer that makes a guess sure.
	sureMargin = 6 * nat
	// sureWords is the fewest words, names apart, that make a guess sure.
	sureWords = 3
	// sureLetters is the same for other scripts, not all of which separate their words.
	sureLetters = 12
	// sampleBytes is how much of a text is looked at.
	sampleBytes = 16 << 10
)

// Detect tells which language a text is in.
func Detect(text string) Guess {
	e := newEvidence(loadTable())
	text = prose.WithoutPlaceholders(text[:min(len(text), sampleBytes)])
	shouted := !strings.ContainsFunc(text, unicode.IsLower)
	opening := true
	for _, field := range prose.Fields(text) {
		token := field.Of(text)
		if isAddress(token) {
			continue
		}
		name := !shouted && strings.ContainsFunc(token, unicode.IsUpper)
		for word := range strings.FieldsFuncSeq(token, isNotLetter) {
			e.add(word, name && !opening)
			opening = false
		}
		opening = opening || strings.ContainsAny(token[len(token)-1:], ".!?")
	}
	return e.guess()
}

// isAddress reports whether a token is a web or mail address, a path or an identifier.
func isAddress(token string) bool {
	return strings.Count(token, "/") > 1 || strings.Contains(token, "www.") || strings.ContainsAny(token, `@_\`)
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

// evidence adds up what the words of a text say for each column of the table.
type evidence struct {
	table        *table
	totals, word []int
	// words leaves out names and single letters.
	words                 int
	letters, otherLetters int
}

func newEvidence(t *table) *evidence {
	return &evidence{table: t, totals: make([]int, t.columns()), word: make([]int, t.columns())}
}

func (e *evidence) add(word string, name bool) {
	letters, others := e.table.countLetters(word)
	e.letters += letters
	e.otherLetters += others
	if others > 0 {
		return
	}
	limit := wordLimit
	if name {
		limit = nameLimit
	} else if letters > 1 {
		e.words++
	}
	e.table.score(word, e.word)
	best := slices.Max(e.word)
	for column, score := range e.word {
		e.totals[column] += max(score-best, -limit)
	}
}

func (e *evidence) guess() Guess {
	if e.letters == 0 || e.otherLetters > e.letters/2 {
		return Guess{Sure: e.otherLetters >= sureLetters}
	}
	codes := Codes()
	code, best := "", slices.Max(e.totals[len(codes):])-supportedPrior
	second := slices.Min(e.totals) - supportedPrior
	for column, total := range e.totals[:len(codes)] {
		second = max(second, min(best, total))
		if total > best {
			code, best = codes[column], total
		}
	}
	return Guess{Code: code, Sure: e.words >= sureWords && best-second >= sureMargin}
}
