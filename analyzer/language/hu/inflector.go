// Package hu holds what Plainly knows of Hungarian.
package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// Inflector follows the lemmas and features of the NerKor corpus.
var Inflector syntax.Inflector = inflector{}

type inflector struct{}

// longestWord bounds the search for a compound's parts, in bytes.
const longestWord = 100

func (inflector) Inflect(lemma string, features syntax.Features) (string, bool) {
	if lemma == "" || len(lemma) > longestWord {
		return "", false
	}
	form := inflect(strings.ToLower(lemma), features)
	return form, form != ""
}

func inflect(lemma string, features syntax.Features) string {
	switch verbForm := features.Get("VerbForm"); {
	case verbForm == "Conv" && endsWith(lemma, "va", "ve", "ván", "vén"):
		return lemma
	case verbForm == "Fin" || verbForm == "Inf" || verbForm == "Conv" || features.Get("Mood") != "":
		return conjugate(lemma, features)
	case verbForm != "":
		// A participle is its own lemma, but one may also be asked of a verb.
		if lemma = participle(lemma, verbForm); lemma == "" {
			return ""
		}
	}
	if form, found := pronoun(lemma, features); found {
		return form
	}
	return decline(lemma, features)
}

func (inflector) Forms(lemma string) []string {
	lemma = strings.ToLower(lemma)
	if lemma == "" {
		return nil
	}
	forms := []string{lemma}
	if len(lemma) > longestWord {
		return forms
	}
	verb, nominal := knowsVerb(lemma), knowsNominal(lemma, nounMark) || knowsNominal(lemma, adjectiveMark)
	if verb || !nominal && lookUp(lemma) == "" {
		forms = appendConjugated(forms, lemma)
	}
	if nominal || !verb {
		forms = appendDeclined(forms, lemma)
	}
	forms = appendPronouns(forms, lemma)
	seen := make(map[string]bool, len(forms))
	return slices.DeleteFunc(forms, func(form string) bool {
		repeated := seen[form]
		seen[form] = true
		return repeated || form == ""
	})
}

func (inflector) Knows(lemma, tag string) bool {
	mark, found := tagMarks[tag]
	switch {
	case !found || len(lemma) > longestWord:
		return false
	case mark == verbMark:
		return knowsVerb(lemma)
	case mark == nounMark || mark == adjectiveMark:
		return knowsNominal(lemma, mark)
	}
	return lookUp(lemma).has(mark)
}

// personOf numbers a person and a number from 0 to 5.
func personOf(person, number string) (int, bool) {
	if len(person) != 1 || person < "1" || person > "3" || number != "Sing" && number != "Plur" {
		return 0, false
	}
	if number == "Plur" {
		return int(person[0]-'1') + persons/2, true
	}
	return int(person[0] - '1'), true
}

func set(list string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		members[word] = true
	}
	return members
}
