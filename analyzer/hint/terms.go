package hint

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// TermSpans finds the terms in a text, in any letter case and with the inflected endings of its language.
func TermSpans(text, code string, terms []string) []prose.Span {
	return termList{}.with(terms).find(tokenise(text), code)
}

// wordEndings says how a term inflects: it may lose one dropped ending, and gain up to Most added ones.
type wordEndings struct {
	Dropped, Added []string
	// AfterVowel endings are added only to a vowel, so that "kard" is no form of "kar".
	AfterVowel []string `toml:"after_vowel"`
	Most       int
}

const shortestStem = 3

// isFormOf reports whether a word is another, or an inflected form of it. Both are in lower case.
func isFormOf(word, lemma, code string) bool {
	if word == lemma {
		return true
	}
	if word[0] != lemma[0] || utf8.RuneCountInString(lemma) < shortestStem || !language.Supported(code) {
		return false
	}
	if inflects := grammars[code].inflects; inflects != nil && inflects(word, lemma) {
		return true
	}
	endings := &manifests(code).Endings
	follows := func(stem string) bool {
		rest, found := strings.CutPrefix(word, stem)
		return found && rest != "" && utf8.RuneCountInString(stem) >= shortestStem && endings.spell(word, len(stem), endings.Most)
	}
	return follows(lemma) || slices.ContainsFunc(endings.Dropped, func(ending string) bool {
		stem, found := strings.CutSuffix(lemma, ending)
		return found && follows(stem)
	})
}

// spell reports whether a word, from an offset on, is at most a number of endings.
func (e *wordEndings) spell(word string, at, most int) bool {
	if at == len(word) || most == 0 {
		return at == len(word)
	}
	leads := func(ending string) bool {
		return strings.HasPrefix(word[at:], ending) && e.spell(word, at+len(ending), most-1)
	}
	last, _ := utf8.DecodeLastRuneInString(word[:at])
	return slices.ContainsFunc(e.Added, leads) || strings.ContainsRune("aáeéiíoóöőuúüű", last) && slices.ContainsFunc(e.AfterVowel, leads)
}

// A termList holds the words of terms, by their first byte.
type termList map[byte][][]string

func lowerWords(text string) []string {
	var words []string
	for _, t := range tokenise(text) {
		words = append(words, t.lower)
	}
	return words
}

// with returns a copy of the list that has more terms.
func (l termList) with(terms []string) termList {
	list := maps.Clone(l)
	for _, term := range terms {
		if words := lowerWords(term); words != nil {
			list[words[0][0]] = append(slices.Clip(list[words[0][0]]), words)
		}
	}
	return list
}

// find returns spans in order, joined where terms overlap. A term may start a compound with a hyphen.
func (l termList) find(tokens []token, code string) []prose.Span {
	matches := func(word string, t token) bool {
		return isFormOf(t.lower, word, code) || strings.HasPrefix(t.lower, word) && strings.HasPrefix(t.lower[len(word):], "-")
	}
	var spans []prose.Span
	for i, t := range tokens {
		for _, term := range l[t.lower[0]] {
			candidate := tokens[i:min(i+len(term), len(tokens))]
			if !slices.EqualFunc(term, candidate, matches) {
				continue
			}
			span := spanOf(candidate)
			if last := len(spans) - 1; last >= 0 && spans[last].Overlaps(span) {
				spans[last].End = max(spans[last].End, span.End)
			} else {
				spans = append(spans, span)
			}
		}
	}
	return spans
}
