// Package en holds what Plainly knows of English.
package en

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// Inflector follows the lemmas and features of UD English EWT. Its forms are single words: it has no comparative
// for an adjective that takes "more".
var Inflector syntax.Inflector = inflector{}

type inflector struct{}

// longestWord bounds the search for a compound's last part, in bytes.
const longestWord = 100

func (inflector) Inflect(lemma string, features syntax.Features) (string, bool) {
	if lemma == "" || len(lemma) > longestWord {
		return "", false
	}
	form := inflect(strings.ToLower(lemma), features)
	return form, form != ""
}

func inflect(lemma string, features syntax.Features) string {
	if features.Get("VerbForm") != "" || features.Get("Mood") != "" || features.Get("Tense") != "" {
		return conjugate(lemma, features)
	}
	if form, found := pronoun(lemma, features); found {
		return form
	}
	switch {
	case features.Has("Degree=Cmp"):
		return compared(lemma, comparativeSlot)
	case features.Has("Degree=Sup"):
		return compared(lemma, superlativeSlot)
	case features.Has("Number=Plur"):
		return paradigmOf(lemma, nounMark).form(lemma, pluralSlot)
	}
	return lemma
}

func compared(lemma string, slot int) string {
	if form := listedParadigm(lemma, adjectiveMark).form(lemma, slot); form != "" {
		return form
	}
	return listedParadigm(lemma, adverbMark).form(lemma, slot)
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
	pronouns := pronounForms(lemma)
	past, modal := modals[lemma]
	forms = append(append(forms, pronouns...), past)
	if lemma == "be" {
		forms = append(forms, "am", "are")
	}
	unknown := pronouns == nil && !modal && lookUp(words, lemma) == ""
	for _, mark := range [...]byte{nounMark, verbMark, adjectiveMark, adverbMark} {
		p := listedParadigm(lemma, mark)
		if unknown && (mark == nounMark || mark == verbMark) {
			p = paradigmOf(lemma, mark)
		}
		for slot := range p {
			variants := p.variants(lemma, slot)
			// The word lists lack some forms that writers use all the same, such as "feedbacks".
			if len(variants) == 0 && (mark == nounMark || mark == verbMark) {
				variants = guess(lemma, mark).variants(lemma, slot)
			}
			forms = append(forms, variants...)
		}
	}
	seen := make(map[string]bool, len(forms))
	return slices.DeleteFunc(forms, func(form string) bool {
		repeated := seen[form]
		seen[form] = true
		return repeated || form == ""
	})
}

var auxiliaries = set("be have do get")

func (inflector) Knows(lemma, tag string) bool {
	switch tag {
	case "AUX":
		_, modal := modals[lemma]
		return modal || auxiliaries[lemma]
	case "PRON":
		return pronounForms(lemma) != nil
	}
	mark, found := tagMarks[tag]
	return found && listedAs(lemma, mark)
}

func set(list string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		members[word] = true
	}
	return members
}
