package en

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// swap puts a team's wording in the form of the phrase that it replaces, unless its article or number would not suit the place.
func swap(m pattern.Match, phrase, plain string) (string, bool) {
	s, rules, target := m.Sentence, m.Rules, m.Target
	determined := target.From > 0 && rules.Is("@determiner", s.Tokens[target.From-1].Lower)
	wording := strings.Fields(plain)
	if len(wording) == 0 {
		return "", !determined || target.To < len(s.Tokens) && s.Tokens[target.To].Word && !rules.Is("@closed", s.Tokens[target.To].Lower)
	}
	head, first := s.HeadOf(target), syntax.Fold(wording[0])
	outside := func(i int) bool { return !target.Holds(i) }
	if rules.Is("@personal-pronoun", syntax.Fold(plain)) || rules.Is("@determiner", first) &&
		(determined || slices.ContainsFunc(s.Children(head, "det", "amod", "nummod", "compound", "nmod:poss"), outside)) {
		return "", false
	}
	inflected := strings.Join(strings.Fields(syntax.Fold(s.TextOf(target))), " ") != strings.Join(strings.Fields(syntax.Fold(phrase)), " ")
	t := &s.Tokens[head]
	switch {
	case t.Tag == "NOUN" || t.Tag == "PROPN":
		return swapNoun(m, head, wording, inflected)
	case t.Tag == "VERB" && head == target.From && (inflected || t.Features.Has("Tense=Past")) && Inflector.Knows(first, "VERB"):
		if formsOf(t.Lower, syntax.Fold(strings.Fields(phrase)[0])) != nil {
			return inFormOf(rules, s, head, syntax.LowerFirst(plain))
		}
	}
	return plain, !inflected
}

func swapNoun(m pattern.Match, head int, wording []string, inflected bool) (string, bool) {
	s, rules := m.Sentence, m.Rules
	// The head of "place of work" is its first word.
	at := slices.IndexFunc(wording[1:], func(word string) bool { return rules.Is("@preposition", word) })
	if at < 0 {
		at = len(wording) - 1
	}
	noun, plural := syntax.Fold(wording[at]), isPlural(rules, s.Tokens[head].Lower) || inflected && s.Tokens[head].Features.Has("Number=Plur")
	differs := plural != isPlural(rules, noun) || rules.Is("@either-number", s.Tokens[head].Lower) || rules.Is("@either-number", noun)
	switch {
	case inflected && !plural:
		return "", false
	case inflected && !isPlural(rules, noun):
		form, ok := Inflector.Inflect(noun, "Number=Plur")
		if !ok || !Inflector.Knows(noun, "NOUN") || rules.Is("@mass-noun", noun) || wording[at] != noun {
			return "", false
		}
		wording[at] = form
	case differs && !rules.Is("@closed", noun) && !rules.Is("@preposition", s.Tokens[m.Target.From].Lower):
		if showsNumber(m, head) {
			return "", false
		}
	}
	return strings.Join(wording, " "), true
}

// showsNumber reports whether any word outside a match may agree with its noun.
func showsNumber(m pattern.Match, noun int) bool {
	s := m.Sentence
	if s.Tokens[noun].Is("nsubj", "compound", "root") || s.Children(noun, "nummod", "acl:relcl", "cop") != nil || s.Sure(noun) < sureFix {
		return true
	}
	for i := range s.Tokens {
		if t := &s.Tokens[i]; !m.Target.Holds(i) && m.Rules.Is("@number-marked", t.Lower) && (t.Head == noun || i > noun && t.Tag == "PRON") {
			return true
		}
	}
	return false
}
