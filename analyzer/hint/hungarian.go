package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/hint/hungarian"
)

func init() {
	grammars["hu"] = grammar{
		functions: map[string]func(call) (string, bool){
			"case":      huCase,
			"recipient": huRecipient,
			"inflect":   func(c call) (string, bool) { return hungarian.Inflect(c.text, hungarian.Case(c.args[0])) },
			"day":       func(c call) (string, bool) { return hungarian.Day(c.text, hungarian.Case(c.args[0])) },
			"that":      huThat,
			"like":      huLike,
			"must":      huMust,
			"active":    huActive,
			"object":    huObject,
			"subject":   huSubject,
			"personal":  huPersonal,
			"modal":     huModal,
			"verb":      huVerb,
			"joint":     huJoint,
		},
		tests: map[string]func(*ruleSet, string) bool{
			"noun":       huNounTest(func(_ hungarian.Noun) bool { return true }),
			"head":       huNounTest(func(n hungarian.Noun) bool { return !n.Adjectival }),
			"possessed":  huNounTest(func(n hungarian.Noun) bool { return n.Possessed }),
			"plural":     huNounTest(func(n hungarian.Noun) bool { return n.Plural }),
			"action":     huIsAction,
			"oblique":    huIsOblique,
			"finite":     huIsFinite,
			"modifier":   huIsModifier,
			"infinitive": func(_ *ruleSet, word string) bool { return huIsInfinitive(word) },
			"prefix":     func(_ *ruleSet, word string) bool { return hungarian.IsPrefix(word) },
		},
		forms:    huForms,
		article:  huArticle,
		inflects: huInflects,
		swapped:  huSwapped,
	}
}

func huNounTest(accepts func(hungarian.Noun) bool) func(*ruleSet, string) bool {
	return func(_ *ruleSet, word string) bool {
		noun, found := hungarian.Parse(word)
		return found && accepts(noun)
	}
}

// huIsAction reports whether a word is the singular of a noun that names an event.
func huIsAction(rules *ruleSet, word string) bool {
	noun, found := hungarian.Parse(word)
	if !found || noun.Plural || rules.is("@thing", noun.Lemma) && (!noun.Possessed || !rules.is("@event-if-possessed", noun.Lemma)) {
		return false
	}
	return rules.is("@event", noun.Lemma)
}

// huIsOblique reports whether a word has a case ending, or is a postposition.
func huIsOblique(rules *ruleSet, word string) bool {
	if c, _, found := hungarian.CaseOf(word); found {
		return c != hungarian.Nominative
	}
	return rules.is("@postposition", word) || rules.is("@case-marked", word) && !huIsFinite(rules, word)
}

func huIsFinite(rules *ruleSet, word string) bool {
	return rules.is("@irregular-verb", word) || hungarian.IsFinite(word) && !rules.is("@participle", word)
}

// huIsModifier reports whether a word looks like an adjective or a participle.
func huIsModifier(rules *ruleSet, word string) bool {
	if noun, found := hungarian.Parse(word); found {
		return noun.Adjectival
	}
	return rules.is("@adjective", word) && !rules.is("@adverb", word) && !huIsFinite(rules, word) && !huIsOblique(rules, word) && !huIsInfinitive(word)
}

func huIsInfinitive(word string) bool {
	for _, ending := range [...]string{"ni", "nia", "nie", "niuk", "niük"} {
		if stem, cut := strings.CutSuffix(word, ending); cut {
			_, found := hungarian.VerbOfInfinitive(stem)
			return found
		}
	}
	return false
}

// huArticle trusts the writer's own choice where the next word begins as it did.
func huArticle(word, next, was string) string {
	const sameStart = 2
	if word != "a" && word != "az" || len(was) >= sameStart && strings.HasPrefix(next, was[:sameStart]) {
		return word
	}
	// Before a verb or an article, "az" is a pronoun.
	if lower := fold(next); lower == "a" || lower == "az" || lower == "kell" || hungarian.IsFinite(lower) {
		return word
	}
	if article, sure := hungarian.Article(next); sure {
		return article
	}
	return word
}

// huThat turns "azon esetben" into "abban az esetben", given the words after "azon".
func huThat(c call) (string, bool) {
	words := strings.Fields(c.text)
	grammatical, nominative, found := hungarian.CaseOf(fold(words[len(words)-1]))
	noun, _ := hungarian.Parse(nominative)
	article, sure := hungarian.Article(words[0])
	pointer := hungarian.Demonstrative(grammatical, noun.Plural)
	// "Az az" is right, but no easier to read.
	return pointer + " " + article + " " + c.text, found && sure && pointer != article
}

func huForms(_ *ruleSet, lemma string) []string {
	prefix, stem := huCutPrefix(lemma)
	forms := make([]string, len(hungarian.IntransitiveForms))
	for i, form := range hungarian.IntransitiveForms {
		forms[i] = prefix + hungarian.Conjugate(stem, form)
	}
	return forms
}

// huCutPrefix reads a lemma of the rule files, where a hyphen follows any prefix: "meg-küld".
func huCutPrefix(lemma string) (prefix, stem string) {
	if prefix, stem, found := strings.Cut(lemma, "-"); found {
		return prefix, stem
	}
	return "", lemma
}

// huLike conjugates the argument like the capture, which is a form of one of the verbs in @conjugated.
func huLike(c call) (string, bool) {
	for lemma := range c.rules.classes["@conjugated"].words {
		if at := slices.Index(huForms(c.rules, lemma), fold(c.text)); at >= 0 {
			return huForms(c.rules, c.args[0])[at], true
		}
	}
	return "", false
}

// huMust puts "kell" in its place in an infinitive: "benyújtani" becomes "be kell nyújtani".
func huMust(c call) (string, bool) {
	word := fold(c.text)
	verb, found := hungarian.VerbOfInfinitive(word[:strings.LastIndex(word, "ni")])
	return huAround(verb.Prefix, "kell", word[len(verb.Prefix):]), found
}

// huAround gives the neutral order of an auxiliary and an infinitive.
func huAround(prefix, auxiliary, infinitive string) string {
	if prefix == "" {
		return infinitive + " " + auxiliary
	}
	return prefix + " " + auxiliary + " " + infinitive
}

// huPersonal gives an infinitive the person of "köteles" or "kötelesek", which is the argument.
func huPersonal(c call) (string, bool) {
	return hungarian.Personal(c.text, strings.HasSuffix(c.args[0], "ek"))
}

// huModal turns "benyújtható" into "be lehet nyújtani", and "benyújtandó" into "be kell nyújtani".
// With the argument "after", the auxiliary comes first. A prefix may follow the word in the capture.
func huModal(c call) (string, bool) {
	word, prefix, _ := strings.Cut(c.text, " ")
	verb, auxiliary, found := hungarian.VerbOfModal(word)
	infinitive := hungarian.Conjugate(verb.Lemma, hungarian.Form{Mood: hungarian.Infinitive})
	if c.args[0] == "after" || prefix != "" {
		return auxiliary + " " + prefix + verb.Prefix + infinitive, found && (prefix == "" || verb.Prefix == "")
	}
	return huAround(verb.Prefix, auxiliary, infinitive), found
}

// huSwapped gives the last word of a team's wording the number, possessor and case of the word that it replaces.
func huSwapped(c call) (string, bool) {
	written, lemma, plain := lastWord(c.text), c.args[0], c.args[1]
	if written == lemma {
		old, known := hungarian.Parse(lemma)
		replacement, alsoKnown := hungarian.Parse(lastWord(plain))
		return plain, !known || !alsoKnown || old.Plural == replacement.Plural
	}
	head := strings.LastIndexByte(plain, ' ') + 1
	form, found := hungarian.Like(written, lemma, plain[head:])
	return plain[:head] + form, found
}

func huInflects(word, lemma string) bool {
	_, found := hungarian.Like(word, lemma, lemma)
	return found || strings.HasPrefix(word, lemma+"-") && manifests("hu").Endings.spell(word, len(lemma)+1, 1)
}
