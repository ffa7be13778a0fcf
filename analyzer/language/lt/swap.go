package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// swap puts a team's wording in the form of the words that it replaces.
func swap(m pattern.Match, phrase, plain string) (string, bool) {
	s, words := matched(m), strings.Fields(plain)
	head := s.HeadOf(m.Target)
	unchanged := syntax.Fold(s.TextOf(m.Target)) == syntax.Fold(phrase)
	// The team may have given any form, and not the dictionary's: "raštu", "prašymo pagrindu".
	if citation := s.at(head).Lower == s.lemma(head) || s.caseOf(head) == "Nom"; unchanged && (!citation || !s.noun(head) && !s.modifier(head)) {
		return plain, !s.rules.Is("@personal-pronoun", syntax.Fold(plain))
	}
	var form string
	switch {
	case len(words) == 0 || head != m.Target.To-1:
	case s.noun(head):
		form = s.swapNoun(m.Target, words)
	case len(words) > 1 || m.Target.From != head:
	case s.at(head).Tag == "ADJ" && Inflector.Knows(plain, "ADJ"):
		form = s.like(head, plain)
	case s.at(head).Tag == "VERB" && Inflector.Knows(plain, "VERB"):
		// Another verb may govern another case.
		if !s.governs(head, "obj", "iobj", "obl:arg") && !s.verbIs(head, "Voice=Pass") || s.verbListed("@transitive", head) && s.rules.Is("@transitive", plain) {
			form = s.like(head, plain)
		}
	}
	return form, form != ""
}

// swapNoun declines a noun in the nominative, and the adjectives before it. Its genitives stay.
func (s sentence) swapNoun(target syntax.Run, words []string) string {
	head, last := target.To-1, len(words)-1
	old := s.agreement(head, s.caseOf(head))
	given := syntax.Features("Case=Nom|Number=Sing")
	lemma, known := lemmaOf(syntax.Fold(words[last]), "NOUN", given)
	if !known {
		given = "Case=Nom|Number=Plur"
		lemma, known = lemmaOf(syntax.Fold(words[last]), "NOUN", given)
	}
	if old == "" || !known || s.rules.Is("@personal-pronoun", syntax.Fold(words[last])) {
		return ""
	}
	given = given.With(syntax.Features("Gender=" + genderOf(lemma, "Masc")))
	wanted := inCase(given, s.caseOf(head))
	if old.Has("Number=Plur") && formFor(s.lemma(head), "Case=Nom|Number=Plur") != s.lemma(head) {
		wanted = wanted.With("Number=Plur")
	}
	if wanted != old && s.agreedWith(target) {
		return ""
	}
	forms := slices.Clone(words)
	for i, word := range words {
		if forms[i] = formFor(lemma, wanted); i < last {
			forms[i] = declineBefore(syntax.Fold(word), given, wanted)
		}
		if forms[i] == "" {
			return ""
		}
		if syntax.StartsUpper(word) {
			forms[i] = syntax.UpperFirst(forms[i])
		}
	}
	return strings.Join(forms, " ")
}

// declineBefore declines a word that stands before a noun, if it is an adjective that agrees, and keeps a genitive.
func declineBefore(word string, given, wanted syntax.Features) string {
	for _, kind := range []syntax.Features{"Definite=Ind|Degree=Pos", "Definite=Def|Degree=Pos"} {
		if lemma, found := lemmaOf(word, "ADJ", given.With(kind)); found {
			return formFor(lemma, wanted.With(kind))
		}
	}
	if given == wanted || readsAs(word, "NOUN", "Gen") || readsAs(word, "ADJ", "Gen") {
		return word
	}
	return ""
}

func readsAs(word, tag, grammaticalCase string) bool {
	return slices.ContainsFunc(agreements, func(agreement syntax.Features) bool {
		_, found := lemmaOf(word, tag, inCase(agreement, grammaticalCase))
		return found
	})
}

// agreedWith reports whether any word outside a run may show the gender or number of the noun that ends it.
func (s sentence) agreedWith(r syntax.Run) bool {
	head := r.To - 1
	agreement := s.agreement(head, s.caseOf(head))
	return s.governs(head, "nummod") || s.has(s.All(), func(i int) bool {
		refers := i > head && (s.lemma(i) == "jis" || s.relative(i))
		return !r.Holds(i) && (refers || s.agrees(i, agreement) || s.modifier(i) && s.at(i).Head == head ||
			s.at(head).Is("nsubj") && (s.modifier(i) && s.caseOf(i) == "Nom" || s.at(i).Features.Has("VerbForm=Conv")))
	})
}

// sameForm refuses a model's noun in the place of one in another case.
func sameForm(parsed *syntax.Sentence, old syntax.Run, updated []syntax.Token) bool {
	s := sentence{Sentence: parsed}
	if old.To-old.From != 1 || len(updated) != 1 || !s.noun(old.From) || s.agreement(old.From, s.caseOf(old.From)) == "" {
		return true
	}
	reads := func(grammaticalCase string) bool { return readsAs(updated[0].Lower, "NOUN", grammaticalCase) }
	return reads(s.caseOf(old.From)) || !slices.ContainsFunc(cases, reads)
}
