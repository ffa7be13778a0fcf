package hint

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/syntax"
)

var (
	// An acronym may have an ending: "NGOs", "NAV-nak".
	acronymForm  = regexp.MustCompile(`^(\p{Lu}{2,6})(?:s|['’]s|-\p{Ll}+)?$`)
	romanNumeral = regexp.MustCompile(`^M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$`)
)

// Acronyms is what one sentence says about acronyms.
type Acronyms struct {
	// uses are those that it does not define, and known those that it explains, in lower case.
	uses  []Hint
	known []string
}

// Acronyms reads a sentence for UndefinedAcronyms.
func (f *Finder) Acronyms(read *syntax.Sentence) (found Acronyms) {
	if f.disabled[undefinedAcronym] {
		return found
	}
	s := f.prepare(read)
	found.known = s.initials()
	for i := range s.Tokens {
		t := &s.Tokens[i]
		switch acronym := acronymOf(t); {
		case acronym == "" || s.rules.Is("@common-acronym", syntax.Fold(acronym)):
		case s.defines(i):
			found.known = append(found.known, syntax.Fold(acronym))
		case !s.inCapitals(i) && !slices.ContainsFunc(f.TermSpans(read), t.Overlaps):
			h := s.newHint(undefinedAcronym, t.Span)
			h.text = acronym
			found.uses = append(found.uses, h)
		}
	}
	return found
}

// UndefinedAcronyms returns, by the index of its sentence, the first use of each acronym that a document never defines.
func UndefinedAcronyms(texts []string, sentences []Acronyms) map[int][]Hint {
	open := map[string]bool{}
	for _, s := range sentences {
		for _, h := range s.uses {
			open[syntax.Fold(h.text)] = true
		}
	}
	for _, s := range sentences {
		for _, acronym := range s.known {
			delete(open, acronym)
		}
	}
	// The same word in small letters makes the capitals emphasis.
	for i := 0; i < len(texts) && len(open) > 0; i++ {
		for word := range strings.FieldsFuncSeq(texts[i], func(r rune) bool { return !syntax.InWord(r) }) {
			delete(open, word)
		}
	}
	hints := map[int][]Hint{}
	for i, s := range sentences {
		for _, h := range s.uses {
			if open[syntax.Fold(h.text)] {
				hints[i] = append(hints[i], h)
				delete(open, syntax.Fold(h.text))
			}
		}
	}
	return hints
}

func acronymOf(t *syntax.Token) string {
	if _, size := utf8.DecodeRuneInString(t.Text); !t.Capitalised() || !syntax.StartsUpper(t.Text[size:]) {
		return ""
	}
	form := acronymForm.FindStringSubmatch(t.Text)
	if form == nil || romanNumeral.MatchString(form[1]) {
		return ""
	}
	return form[1]
}

// initials returns those of each name, which explain an acronym without a definition.
func (s *sentence) initials() (known []string) {
	const longest = 6
	var initials []rune
	for _, t := range s.Tokens {
		switch {
		case t.Capitalised() && !syntax.AllUpper(t.Text):
			first, _ := utf8.DecodeRuneInString(t.Lower)
			initials = append(initials[max(0, len(initials)-longest+1):], first)
			for from := range len(initials) - 1 {
				known = append(known, string(initials[from:]))
			}
		case t.Text == t.Lower && t.Word:
			if len(t.Text) > len("and") {
				initials = nil
			}
		case t.Text != "-":
			initials = nil
		}
	}
	return known
}

// defines reports whether the acronym at i ends a bracket, or is followed by one or by a word such as "means".
func (s *sentence) defines(i int) bool {
	next := i + 1
	for next < len(s.Tokens) && strings.Contains(`"”“’'`, s.Tokens[next].Text) {
		next++
	}
	if next == len(s.Tokens) {
		return false
	}
	switch t := s.Tokens[next]; t.Text {
	case "(":
		return next+3 < len(s.Tokens) && s.Tokens[next+1].Word && !s.Tokens[next+1].Number() && s.Tokens[next+2].Text != ")"
	case ")":
		return i > 0 && (!s.Tokens[i-1].Word || s.rules.Is("@defining", s.Tokens[i-1].Lower) || next > i+1)
	case ":", "–", "—", "-", "=":
		return i <= 1
	default:
		return s.rules.Is("@defining", t.Lower)
	}
}

// inCapitals reports whether a word is part of a heading or a warning written in capitals.
func (s *sentence) inCapitals(i int) bool {
	upper, words := 0, 0
	for _, t := range s.Tokens[max(0, i-3):min(len(s.Tokens), i+4)] {
		if t.Word && !t.Number() {
			words++
			if syntax.AllUpper(t.Text) {
				upper++
			}
		}
	}
	beside := func(j int) bool { return j >= 0 && j < len(s.Tokens) && syntax.AllUpper(s.Tokens[j].Text) }
	return upper == words || beside(i-1) || beside(i+1)
}
