// Package lt holds what Plainly knows of Lithuanian.
package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// Inflector follows the lemmas and features of the ALKSNIS treebank.
var Inflector syntax.Inflector = inflector{}

type inflector struct{}

// longestWord bounds the search for a word's parts, in bytes.
const longestWord = 100

func (inflector) Inflect(lemma string, features syntax.Features) (string, bool) {
	if lemma == "" || len(lemma) > longestWord {
		return "", false
	}
	form := inflect(strings.ToLower(lemma), features)
	return form, form != ""
}

func inflect(lemma string, features syntax.Features) string {
	if features.Get("VerbForm") != "" || features.Get("Mood") != "" {
		if v, found := verbFor(lemma, features); found {
			return v.form(features)
		}
		// The treebank leaves some participles as their own lemmas.
		if features.Has("VerbForm=Part") && len(verbsOfParticiple(lemma)) > 0 {
			return adjectiveOf(lemma, false).form(features)
		}
		return ""
	}
	if features.Get("Case") == "" && features.Get("Gender") == "" {
		return adverb(lemma, features.Get("Degree"))
	}
	// The features do not name the part of speech, and "baltas" is both a noun and an adjective.
	graded := features.Get("Degree") != "" || features.Has("NumType=Ord") || features.Has("Definite=Def")
	if form, found := pronoun(lemma, features); found && !graded {
		return form
	}
	if p := nounParadigm(lemma, features.Get("Gender"), false); p != nil && !graded && !features.Has("Gender=Neut") {
		// An unlisted noun gives way to a listed adjective.
		if e := lookUp(lemma); e.has(masculineMark, feminineMark, nameMark) || !e.has(adjectiveMark) {
			return p.form(lemma, nounSlot(features))
		}
	}
	return adjectiveOf(lemma, false).form(features)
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
	_, knownVerb := findVerb(lemma, listedOrPrefixed)
	guess := !knownVerb && strings.Trim(string(lookUp(lemma)), string(stemMark)+"0123456789") == ""
	if v, found := findVerb(lemma, guessed); found && (knownVerb || guess) {
		forms = v.appendForms(forms)
	}
	for _, p := range []paradigm{
		nounParadigm(lemma, "Masc", guess), nounParadigm(lemma, "Fem", guess), adverbParadigm(lemma),
	} {
		for slot := range p {
			forms = append(forms, p.form(lemma, slot))
		}
	}
	forms = appendPronouns(adjectiveOf(lemma, guess).appendForms(forms), lemma)
	seen := make(map[string]bool, len(forms))
	return slices.DeleteFunc(forms, func(form string) bool {
		repeated := seen[form]
		seen[form] = true
		return repeated || form == ""
	})
}

func (inflector) Knows(lemma, tag string) bool {
	if len(lemma) > longestWord {
		return false
	}
	lemma = strings.ToLower(lemma)
	if lookUp(lemma).has(tagMarks[tag]...) {
		return true
	}
	positive, negated := strings.CutPrefix(lemma, "ne")
	switch tag {
	case "AUX":
		return lemma == "būti"
	case "VERB":
		_, found := findVerb(lemma, listedOrPrefixed)
		return found
	case "NOUN":
		return negated && lookUp(positive).has(tagMarks[tag]...) || len(verbsOfAction(lemma)) > 0
	case "PROPN":
		return endsWith(lemma, surnameEndings...)
	case "ADJ":
		return knowsAdjective(lemma)
	case "ADV":
		stem, derived := strings.CutSuffix(lemma, "ai")
		return adverbParadigm(lemma) != nil || derived && knowsAdjective(stem+"as")
	case "PRON", "DET":
		return personalPronouns[lemma] != ""
	}
	return false
}

func knowsAdjective(lemma string) bool {
	return lookUp(lemma).has(adjectiveMark) || lookUp(strings.TrimPrefix(lemma, "ne")).has(adjectiveMark) ||
		len(verbsOfParticiple(lemma)) > 0
}

var cases = []string{"Nom", "Gen", "Dat", "Acc", "Ins", "Loc"}

// caseSlot numbers a case and a number from 0 to 11, or returns -1.
func caseSlot(features syntax.Features) int {
	slot := slices.Index(cases, features.Get("Case"))
	switch number := features.Get("Number"); {
	case slot >= 0 && number == "Sing":
		return slot
	case slot >= 0 && number == "Plur":
		return slot + caseCount
	}
	return -1
}

// agreementSlot numbers a gender, a number and a case from 0 to neuterSlot, or returns -1.
func agreementSlot(features syntax.Features) int {
	switch slot, gender := caseSlot(features), features.Get("Gender"); {
	case gender == "Neut":
		return neuterSlot
	case slot >= 0 && gender == "Masc":
		return slot
	case slot >= 0 && gender == "Fem":
		return slot + genderSize
	}
	return -1
}
