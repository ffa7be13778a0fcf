package en

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// The forms of every verb but "be". Its other present forms are spelt like the infinitive.
const (
	infinitive  syntax.Features = "VerbForm=Inf"
	thirdPerson syntax.Features = "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
	past        syntax.Features = "Tense=Past|VerbForm=Fin"
	participle  syntax.Features = "Tense=Past|VerbForm=Part"
	gerund      syntax.Features = "VerbForm=Ger"
)

var formSlots = map[syntax.Features]int{thirdPerson: thirdPersonSlot, past: pastSlot, participle: participleSlot, gerund: gerundSlot}

// formsOf returns the forms of a verb that are spelt as word.
func formsOf(word, verb string) []syntax.Features {
	var forms []syntax.Features
	p := listedParadigm(verb, verbMark)
	if p != nil && word == verb {
		forms = append(forms, infinitive)
	}
	for _, form := range [...]syntax.Features{thirdPerson, past, participle, gerund} {
		if p != nil && slices.Contains(p.variants(verb, formSlots[form]), word) {
			forms = append(forms, form)
		}
	}
	return forms
}

// canBe reports whether the tables have a word as a participle or a gerund.
func canBe(word string, form syntax.Features) bool {
	return len(word) <= longestWord &&
		slices.ContainsFunc(verbsOfParticiple(word), func(verb string) bool { return slices.Contains(formsOf(word, verb), form) })
}

func isGerund(rules *pattern.Rules, word string) bool {
	return canBe(word, gerund) && !rules.Is("@not-gerund", word)
}

// stems returns what a word may be without the ending of a plural or a third person, for the tables to confirm.
func stems(word string) []string {
	stem, cut := strings.CutSuffix(word, "s")
	if !cut {
		return nil
	}
	return []string{stem, strings.TrimSuffix(stem, "e"), strings.TrimSuffix(stem, "ie") + "y"}
}

// singularOf returns the noun whose regular plural a word is, or "".
func singularOf(word string) string {
	for _, noun := range stems(word) {
		if p := listedParadigm(noun, nounMark); p != nil && slices.Contains(p.variants(noun, pluralSlot), word) {
			return noun
		}
	}
	return ""
}

func isPlural(rules *pattern.Rules, word string) bool {
	return rules.Is("@plural", word) || singularOf(word) != "" && !rules.Is("@singular", word)
}

// possibleForms returns the forms that a verb may be in: those that its spelling allows, and the parse if there is one.
func possibleForms(s *syntax.Sentence, i int) []syntax.Features {
	t := &s.Tokens[i]
	var forms []syntax.Features
	for _, verb := range slices.Concat([]string{syntax.Fold(t.Lemma), t.Lower}, verbsOfParticiple(t.Lower), stems(t.Lower)) {
		if forms = formsOf(t.Lower, verb); forms != nil {
			break
		}
	}
	if !s.Parsed || len(forms) < 2 {
		return forms
	}
	parsed := infinitive
	switch _, subject := s.Child(i, "nsubj"); {
	case auxiliary(s, i, "have") || auxiliary(s, i, "be"):
		parsed = participle
	case subject && t.Features.Has(past) && s.Children(i, "aux") == nil:
		// The parser's doubt is then about person and number, which a past tense does not show.
		parsed = past
	case t.Confidence.Features < sureForm:
		return forms
	case t.Features.Has(participle) && !subject:
		parsed = participle
	case t.Features.Has("Tense=Past"):
		parsed = past
	}
	if slices.Contains(forms, parsed) {
		return []syntax.Features{parsed}
	}
	return forms
}

// inflectPhrase puts the first word of a verb such as "set up" in a form.
func inflectPhrase(verb string, form syntax.Features) (string, bool) {
	first, _, _ := strings.Cut(verb, " ")
	inflected, ok := Inflector.Inflect(first, form)
	return inflected + verb[len(first):], ok
}

// inFormOf puts a verb in the form of a token. Where that is in doubt, it answers only if the doubt changes nothing.
func inFormOf(rules *pattern.Rules, s *syntax.Sentence, i int, verb string) (string, bool) {
	var results []string
	for _, form := range possibleForms(s, i) {
		result, ok := inflectPhrase(verb, form)
		if !ok || form == participle && rules.Is("@no-participle", verb) {
			return "", false
		}
		results = append(results, result)
	}
	if results = slices.Compact(results); len(results) != 1 {
		return "", false
	}
	return results[0], true
}

// like puts its argument in the form of the captured verb. With "noun" after it, the argument is a noun that hides a verb.
// It fails where the capture is used as an adjective or a noun.
func like(c pattern.Call) (string, bool) {
	s, i, verb := c.Sentence, c.Run.From, syntax.Fold(c.Args[0])
	if len(c.Args) > 1 {
		var found bool
		if verb, found = verbOf(c.Rules, verb); !found {
			return "", false
		}
	}
	if i > 0 && (c.Rules.Is("@article", s.Tokens[i-1].Lower) || c.Rules.Is("@possessive", s.Tokens[i-1].Lower)) ||
		s.Parsed && s.Tokens[i].Is("amod", "compound") {
		return "", false
	}
	return inFormOf(c.Rules, s, i, verb)
}

// verbOf returns the verb in an action noun: the plain one that the rules name, or else its own.
func verbOf(rules *pattern.Rules, noun string) (string, bool) {
	for _, lemma := range [...]string{noun, singularOf(noun)} {
		if verb, found := rules.LookUp("@verb-of", lemma); found {
			return verb, true
		}
		if lookUp(actions, lemma) != "" {
			return Inflector.VerbOf(lemma)
		}
	}
	return "", false
}

// as puts a parsed verb, or the verb in an action noun, in a form.
func as(form syntax.Features) func(pattern.Call) (string, bool) {
	return func(c pattern.Call) (string, bool) {
		t := &c.Sentence.Tokens[c.Run.From]
		verb := syntax.Fold(t.Lemma)
		ok := formsOf(t.Lower, verb) != nil
		if t.Tag != "VERB" {
			verb, ok = verbOf(c.Rules, t.Lower)
		}
		if !ok {
			return "", false
		}
		return inflectPhrase(verb, form)
	}
}

// sameForm reports whether words that replace a gerund, a past tense or a participle have that form too.
func sameForm(s *syntax.Sentence, old syntax.Run, updated []syntax.Token) bool {
	if old.Empty() || len(updated) == 0 {
		return true
	}
	has := func(test func(word string) bool) bool {
		return slices.ContainsFunc(updated, func(t syntax.Token) bool { return t.Word && test(t.Lower) })
	}
	switch t := &s.Tokens[old.From]; {
	case t.Is("case", "mark"):
		return true
	case canBe(t.Lower, gerund) && t.Tag != "NOUN":
		return has(func(word string) bool { return canBe(word, gerund) })
	case t.Features.Has(past):
		// The tables lead from an irregular participle to its verb, but have no line for "began".
		return has(func(word string) bool {
			return canBe(word, participle) || lookUp(words, word) == "" && stems(word) == nil && !canBe(word, gerund)
		})
	case t.Features.Has(participle) || canBe(t.Lower, participle) && !listedAs(t.Lower, verbMark):
		return has(func(word string) bool { return canBe(word, participle) })
	case t.Tag == "VERB" && old.To-old.From == 1:
		return !canBe(updated[0].Lower, gerund)
	}
	return true
}
