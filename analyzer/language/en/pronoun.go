package en

import (
	"slices"

	"plainly/analyzer/syntax"
)

type personalPronoun struct {
	person, number                                  string
	subject, object, determiner, standalone, reflex string
}

// The treebank has "me" as a form of "I" and "mine" as one of "my". "Myself" is a lemma of its own.
var personalPronouns = []personalPronoun{
	{"1", "Sing", "i", "me", "my", "mine", "myself"},
	{"2", "Sing", "you", "you", "your", "yours", "yourself"},
	{"3", "Sing", "he", "him", "his", "his", "himself"},
	{"3", "Sing", "she", "her", "her", "hers", "herself"},
	{"3", "Sing", "it", "it", "its", "", "itself"},
	{"1", "Plur", "we", "us", "our", "ours", "ourselves"},
	{"2", "Plur", "you", "you", "your", "yours", "yourselves"},
	{"3", "Plur", "they", "them", "their", "theirs", "themselves"},
}

var demonstratives = map[string]string{"this": "these", "that": "those"}

func (p personalPronoun) hasLemma(lemma string) bool {
	return lemma == p.subject || lemma == p.determiner || lemma == p.reflex
}

// pronoun reports whether a lemma is a pronoun's. Its form is "" where the features do not fit it.
func pronoun(lemma string, features syntax.Features) (form string, found bool) {
	person, number := features.Get("Person"), features.Get("Number")
	if plural, demonstrative := demonstratives[lemma]; demonstrative && number == "Plur" {
		return plural, true
	}
	var forms []string
	for _, p := range personalPronouns {
		if p.hasLemma(lemma) {
			found = true
			if (person == "" || person == p.person) && (number == "" || number == p.number) {
				forms = append(forms, p.form(lemma, features))
			}
		}
	}
	if forms = slices.Compact(forms); len(forms) != 1 {
		return "", found
	}
	if forms[0] == "i" {
		return "I", true
	}
	return forms[0], true
}

func (p personalPronoun) form(lemma string, features syntax.Features) string {
	switch {
	case features.Has("Reflex=Yes"):
		return p.reflex
	case features.Has("Case=Gen"):
		return p.determiner
	case features.Has("Poss=Yes"):
		return p.standalone
	case features.Has("Case=Nom"):
		return p.subject
	case features.Has("Case=Acc"):
		return p.object
	case features.Get("Case") != "":
		return ""
	}
	return lemma
}

// pronounForms returns nil for a lemma that is not a pronoun's.
func pronounForms(lemma string) []string {
	if plural, found := demonstratives[lemma]; found {
		return []string{plural}
	}
	for _, p := range personalPronouns {
		switch lemma {
		case p.subject:
			return []string{p.object}
		case p.determiner:
			return []string{p.standalone}
		case p.reflex:
			return []string{p.reflex}
		}
	}
	return nil
}
