package hint

import (
	"slices"
	"strings"
)

// englishInflects reports whether a word is a form of a noun or a verb, by the rules of spelling.
func englishInflects(word, lemma string) bool {
	forms := englishForms(ruleSets("en"), lemma)
	last := lemma[len(lemma)-1:]
	if word == lemma+"'s" || word == lemma+"s" || word == forms[englishThird] || word == lemma+last+"ed" || word == lemma+last+"ing" {
		return true
	}
	// One short syllable always doubles its consonant: "planed" and "cared" are not from "plan" and "car".
	vowel := strings.IndexAny(lemma, "aeiou")
	short := vowel == len(lemma)-2 && !strings.ContainsAny(last, "aeiouwxy")
	return slices.Contains(forms[:], word) && (!short || word != lemma+"ed" && word != lemma+"ing")
}

// englishSwapped refuses a team's wording whose form, article or number does not suit its place.
func englishSwapped(c call) (string, bool) {
	lemma, plain := c.args[0], c.args[1]
	is, words := c.rules.is, lowerWords(plain)
	previous := ""
	if len(c.before) > 0 {
		previous = c.before[len(c.before)-1].lower
	}
	switch determined := is("@determiner", previous); {
	case lastWord(c.text) != lemma:
		return "", false
	case words == nil:
		return "", !determined || len(c.after) > 0 && c.after[0].word && !is("@closed", c.after[0].lower)
	case determined && is("@determiner", words[0]):
		return "", false
	case is("@closed", lemma) || is("@closed", lastWord(plain)) || isEnglishPlural(c.rules, lemma) == isEnglishPlural(c.rules, lastWord(plain)):
		return plain, true
	}
	// The number changes, so nothing may agree with it.
	agrees := func(t token) bool {
		return is("@number-marked", t.lower) || t.number() || englishIs("@verb", englishBase, englishThird)(c.rules, t.lower)
	}
	const reach = 3
	return plain, !slices.ContainsFunc(c.after, agrees) && !slices.ContainsFunc(c.before[max(0, len(c.before)-reach):], func(t token) bool {
		return is("@number-marked", t.lower) || t.number()
	})
}

// englishSameForm reports whether words that replace a gerund, a past tense or a participle have that form too.
func englishSameForm(rules *ruleSet, old, updated []string) bool {
	gerund := func(word string) bool { return strings.HasSuffix(word, "ing") && !rules.is("@not-gerund", word) }
	past := func(word string) bool { return isEnglishParticiple(rules, word) || rules.is("@lemma-of", word) }
	switch {
	case len(old) == 0 || len(updated) == 0:
		return true
	case gerund(old[0]):
		return slices.ContainsFunc(updated, gerund)
	case past(old[0]):
		return slices.ContainsFunc(updated, past)
	}
	return len(old) > 1 || !gerund(updated[0])
}
