package hint

import (
	"slices"
	"strings"
)

func init() {
	grammars["en"] = grammar{
		functions: map[string]func(call) (string, bool){
			"like":    englishLike,
			"base":    englishAs(englishBase),
			"gerund":  englishAs(englishGerund),
			"active":  englishActive,
			"subject": englishSubject,
			"again":   englishAgain,
		},
		tests: map[string]func(*ruleSet, string) bool{
			"verb":       englishIs("@verb", englishBase, englishThird, englishGerund, englishPast, englishParticiple),
			"finite":     englishIs("@verb", englishThird),
			"past":       englishIs("@verb", englishPast),
			"gerund":     englishIs("@verb", englishGerund),
			"transitive": englishIs("@transitive", englishParticiple),
			"actors":     englishIs("@actor", englishThird),
			"participle": isEnglishParticiple,
		},
		forms: func(rules *ruleSet, lemma string) []string {
			forms := englishForms(rules, lemma)
			return forms[:]
		},
		article:  englishArticle,
		fits:     englishFits,
		inflects: englishInflects,
		swapped:  englishSwapped,
		sameForm: englishSameForm,
	}
}

func englishArticle(word, next, _ string) string {
	if word != "a" && word != "an" {
		return word
	}
	rules, lower := ruleSets("en"), fold(next)
	vowels := "aeiou"
	if allUpper(next) {
		// Letters are read out by name.
		vowels = "aefhilmnorsx"
	}
	if rules.is("@vowel-sound", lower) || strings.IndexByte(vowels, lower[0]) >= 0 && !rules.is("@consonant-sound", lower) {
		return "an"
	}
	return "a"
}

// englishFits refuses a plain word that already stands nearby, as in "change or change".
func englishFits(c call) bool {
	const reach = 5
	nearby := slices.Concat(c.before[max(0, len(c.before)-reach):], c.after[:min(reach, len(c.after))])
	words := tokenise(c.text)
	return len(words) != 1 || c.rules.is("@closed", words[0].lower) || !slices.ContainsFunc(nearby, func(t token) bool {
		return strings.TrimSuffix(t.lower, "s") == strings.TrimSuffix(words[0].lower, "s")
	})
}

// englishSubject turns the actor of a "by" phrase into a subject.
func englishSubject(c call) (string, bool) {
	if pronoun, found := c.rules.lookUp("@subject-of", fold(c.text)); found {
		return pronoun, true
	}
	return c.text, true
}

// englishAgain repeats a sentence's subject at the start of a new one.
func englishAgain(c call) (string, bool) {
	words := tokenise(c.text)
	head := words[len(words)-1]
	switch {
	case len(words) == 1 || c.rules.is("@actor", head.lower) || head.capitalised():
		return lowerFirst(c.text), true
	case c.rules.is("@singular", head.lower):
		return "", false
	case isEnglishPlural(c.rules, head.lower):
		return "they", true
	}
	return "it", true
}

func isEnglishPlural(rules *ruleSet, noun string) bool {
	return rules.is("@plural", noun) || strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") && !rules.is("@singular", noun)
}

// englishActive turns a participle into an active verb. Its arguments are the passive's auxiliaries and the actor.
func englishActive(c call) (string, bool) {
	lemma, found := englishLemma(c.rules, "@transitive", fold(c.text), englishParticiple)
	if !found {
		return "", false
	}
	forms, actor := englishForms(c.rules, lemma), tokenise(c.args[1])
	head := actor[len(actor)-1]
	plural := isEnglishPlural(c.rules, head.lower)
	// "The Supplier Services" may be one body or several, and "the Closing Date" is no actor at all.
	if head.capitalised() && !c.rules.is("@actor", strings.TrimSuffix(head.lower, "s")) && (plural || c.rules.is("@not-actor", head.lower)) {
		return "", false
	}
	switch auxiliary, _, _ := strings.Cut(fold(c.args[0]), " "); auxiliary {
	case "is", "are":
		if plural {
			return lemma, true
		}
		return forms[englishThird], true
	case "was", "were":
		return forms[englishPast], true
	case "has", "have":
		if plural {
			return "have " + forms[englishParticiple], true
		}
		return "has " + forms[englishParticiple], true
	default:
		return auxiliary + " " + lemma, true
	}
}
