// Package heading tells a title from a clause that is only laid out as one.
package heading

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// The lengths, in words, from which each sign of a clause is believed.
const (
	withVerb      = 6
	withFullStop  = 8
	withWeakVerb  = 9
	withEdgeWord  = 12
	withInnerVerb = 20
	withNoSign    = 60
)

// grammar holds a language's patterns. Each matches a whole word in small letters.
type grammar struct {
	verb, weakVerb, notVerb, beforeNotVerb, opener, question, condition, firstWord, lastWord *regexp.Regexp
}

var grammarOf = language.Lazy(func(code string) grammar {
	data := language.Decode[struct {
		Verbs, WeakVerbs, NotVerbs, BeforeNotVerbs, Openers, Questions, Conditions, FirstWords, LastWords string
	}](code, "heading.toml")
	anyOf := func(patterns string) *regexp.Regexp {
		return regexp.MustCompile("^(?:" + strings.Join(strings.Fields(patterns), "|") + ")$")
	}
	return grammar{
		anyOf(data.Verbs), anyOf(data.WeakVerbs), anyOf(data.NotVerbs), anyOf(data.BeforeNotVerbs),
		anyOf(data.Openers), anyOf(data.Questions), anyOf(data.Conditions), anyOf(data.FirstWords), anyOf(data.LastWords),
	}
})

var pageNumber = regexp.MustCompile(`(?:\. ?){5}\d+$`)

// IsTitle reports whether a sentence of a heading names a subject, and does not state something as a clause does.
func IsTitle(text, code string) bool {
	words := prose.Words(text)
	if len(words) < withVerb || !language.Supported(code) || pageNumber.MatchString(text) {
		return true
	}
	final, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `)]"'”“’»`))
	capitalised := isCapitalised(text, words)
	if len(words) >= withNoSign || len(words) >= withFullStop && strings.ContainsRune(".;", final) && !capitalised {
		return false
	}
	g := grammarOf(code)
	first, last := strings.ToLower(words[0].Of(text)), strings.ToLower(words[len(words)-1].Of(text))
	main, inner := g.verbs(text, words)
	switch long := len(words) >= withEdgeWord; {
	case final == '?', capitalised && !long:
		return true
	case len(words) >= withInnerVerb && main+inner > 0:
		return false
	case g.question.MatchString(first):
		return main == 0 || !long || !strings.Contains(text, ", ")
	case long && g.condition.MatchString(first) && strings.Contains(text, ", "):
		return false
	case long && !capitalised && (g.firstWord.MatchString(first) || g.lastWord.MatchString(last)):
		return false
	}
	return main == 0
}

// verbs counts the finite verbs of the main clause, and of the clauses that a word such as "which" or "if" opens.
func (g grammar) verbs(text string, words []prose.Span) (main, inner int) {
	previous, end, open, brackets, commas := "", 0, false, 0, 0
	for i, at := range words {
		word, gap := strings.ToLower(at.Of(text)), text[end:at.Start]
		brackets = max(brackets+strings.Count(gap, "(")-strings.Count(gap, ")"), 0)
		afterComma := strings.Contains(gap, ",")
		if afterComma {
			commas++
		}
		// After the first comma, a participle describes the noun before it.
		believed := i == len(words)-1 || len(words) >= withWeakVerb && (!afterComma || commas > 1)
		isVerb := g.verb.MatchString(word) || believed && g.weakVerb.MatchString(word)
		switch {
		case brackets > 0:
		case g.opener.MatchString(word) || g.condition.MatchString(word) || i == 0 && g.question.MatchString(word):
			open = true
		case i == 0 || !isVerb || g.notVerb.MatchString(word) || !afterComma && g.beforeNotVerb.MatchString(previous):
		case open:
			open, inner = false, inner+1
		case afterComma || !g.verb.MatchString(previous):
			main++
		}
		previous, end = word, at.End
	}
	return main, inner
}

// isCapitalised reports whether all the long words start with a capital, as only a title's do.
func isCapitalised(text string, words []prose.Span) bool {
	const longestSmallWord = 5
	for _, at := range words {
		if first, _ := utf8.DecodeRuneInString(at.Of(text)); unicode.IsLower(first) && utf8.RuneCountInString(at.Of(text)) > longestSmallWord {
			return false
		}
	}
	return true
}
