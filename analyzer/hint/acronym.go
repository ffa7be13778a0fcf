package hint

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/language"
)

var (
	// An acronym may have an ending: "NGOs", "NAV-nak".
	acronymForm  = regexp.MustCompile(`^(\p{Lu}{2,6})(?:s|['’]s|-\p{Ll}+)?$`)
	romanNumeral = regexp.MustCompile(`^M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$`)
)

// Acronyms returns, by the index of its sentence, the first use of each acronym that a document never defines.
func (f *Finder) Acronyms(sentences []string, code string) map[int][]Hint {
	hints := map[int][]Hint{}
	if f.disabled[undefinedAcronym] || !language.Supported(code) {
		return hints
	}
	type use struct {
		sentence int
		hint     Hint
	}
	var firstUses []use
	seen, known := map[string]bool{}, map[string]bool{}
	for n, text := range sentences {
		s := &sentence{text: text, code: code, tokens: tokenise(text), rules: ruleSets(code)}
		s.noteWordsAndInitials(known)
		for i, t := range s.tokens {
			acronym := acronymOf(t)
			switch {
			case acronym == "" || s.rules.is("@common-acronym", fold(acronym)):
			case s.defines(i):
				known[fold(acronym)] = true
			case !seen[acronym] && !s.inCapitals(i) && !slices.ContainsFunc(f.terms.find(s.tokens, code), t.Overlaps):
				seen[acronym] = true
				h := s.newHint(undefinedAcronym, t.Span)
				h.text = acronym
				firstUses = append(firstUses, use{n, h})
			}
		}
	}
	for _, first := range firstUses {
		if !known[fold(first.hint.text)] {
			hints[first.sentence] = append(hints[first.sentence], first.hint)
		}
	}
	return hints
}

func acronymOf(t token) string {
	if _, size := utf8.DecodeRuneInString(t.text); !t.capitalised() || !startsUpper(t.text[size:]) {
		return ""
	}
	form := acronymForm.FindStringSubmatch(t.text)
	if form == nil || romanNumeral.MatchString(form[1]) {
		return ""
	}
	return form[1]
}

// noteWordsAndInitials records what explains capitals without a definition: the same word in
// small letters, which makes them emphasis, or a name with those initials.
func (s *sentence) noteWordsAndInitials(known map[string]bool) {
	const longest = 6
	var initials []rune
	for _, t := range s.tokens {
		switch {
		case t.capitalised() && !allUpper(t.text):
			first, _ := utf8.DecodeRuneInString(t.lower)
			initials = append(initials[max(0, len(initials)-longest+1):], first)
			for from := range len(initials) - 1 {
				known[string(initials[from:])] = true
			}
		case t.text == t.lower && t.word:
			known[t.lower] = true
			if len(t.text) > len("and") {
				initials = nil
			}
		case t.text != "-":
			initials = nil
		}
	}
}

// defines reports whether the acronym at i ends a bracket, or is followed by one or by a word such as "means".
func (s *sentence) defines(i int) bool {
	next := i + 1
	for next < len(s.tokens) && strings.Contains(`"”“’'`, s.tokens[next].text) {
		next++
	}
	if next == len(s.tokens) {
		return false
	}
	switch t := s.tokens[next]; t.text {
	case "(":
		return next+3 < len(s.tokens) && s.tokens[next+1].word && !s.tokens[next+1].number() && s.tokens[next+2].text != ")"
	case ")":
		return i > 0 && (!s.tokens[i-1].word || s.rules.is("@defining", s.tokens[i-1].lower) || next > i+1)
	case ":", "–", "—", "-", "=":
		return i <= 1
	default:
		return s.rules.is("@defining", t.lower)
	}
}

// inCapitals reports whether a word is part of a heading or a warning written in capitals.
func (s *sentence) inCapitals(i int) bool {
	upper, words := 0, 0
	for _, t := range s.tokens[max(0, i-3):min(len(s.tokens), i+4)] {
		if t.word && !t.number() {
			words++
			if allUpper(t.text) {
				upper++
			}
		}
	}
	beside := func(j int) bool { return j >= 0 && j < len(s.tokens) && allUpper(s.tokens[j].text) }
	return upper == words || beside(i-1) || beside(i+1)
}
