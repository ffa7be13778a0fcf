package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// personalPronouns hold the cases in the singular and then in the plural. No feature tells the genitive "manęs" from the
// possessive "mano", so a cell with both is never written.
var personalPronouns = map[string]string{
	"aš":    "aš manęs/mano man mane manimi manyje " + firstPlural,
	"tu":    "tu tavęs/tavo tau tave tavimi tavyje " + secondPlural,
	"mes":   firstPlural + " " + firstPlural,
	"jūs":   secondPlural + " " + secondPlural,
	"savęs": reflexivePronoun + " " + reflexivePronoun,
}

const (
	firstPlural      = "mes mūsų mums mus mumis mumyse"
	secondPlural     = "jūs jūsų jums jus jumis jumyse"
	reflexivePronoun = "- savęs/savo sau save savimi savyje"
)

// pronoun declines a pronoun or a cardinal numeral, and reports whether the word is one.
func pronoun(lemma string, features syntax.Features) (string, bool) {
	e, cells := lookUp(lemma), personalPronouns[lemma]
	if cells == "" && !e.has(pronounMark, cardinalMark) {
		return "", false
	}
	if features.Get("PronType") == "" && features.Get("NumType") == "" && e.has(masculineMark, feminineMark) {
		return "", false
	}
	if features.Has("NumType=Mult") || features.Has("Number=Dual") && lemma != "abu" {
		return "", true
	}
	p := e.paradigm(pronounMark, cardinalMark)
	// A feature that is left out must make no difference.
	var forms []string
	for _, gender := range givenOr(features.Get("Gender"), "Masc", "Fem") {
		for _, number := range givenOr(strings.TrimPrefix(features.Get("Number"), "Dual"), "Sing", "Plur") {
			cell := features.With(syntax.Features("Gender=" + gender + "|Number=" + number))
			if slot := caseSlot(cell); cells != "" && slot >= 0 {
				forms = append(forms, strings.Fields(cells)[slot])
			} else if form := p.form(lemma, agreementSlot(cell)); form != "" {
				forms = append(forms, form)
			}
		}
	}
	if forms = slices.Compact(forms); len(forms) != 1 || strings.ContainsAny(forms[0], "-/") {
		return "", true
	}
	return forms[0], true
}

func givenOr(value string, all ...string) []string {
	if value == "" {
		return all
	}
	return []string{value}
}

func appendPronouns(forms []string, lemma string) []string {
	if cells := personalPronouns[lemma]; cells != "" {
		return append(forms, strings.FieldsFunc(cells, func(r rune) bool { return strings.ContainsRune(" -/", r) })...)
	}
	for p := range lookUp(lemma).paradigms(pronounMark, cardinalMark) {
		for slot := range p {
			forms = append(forms, p.form(lemma, slot))
		}
	}
	return forms
}
