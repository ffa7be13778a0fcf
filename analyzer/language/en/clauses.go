package en

import (
	"slices"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// The least confidence of the parser in a word's features, in an arc that a fix rests on, and in one that a hint rests on.
const (
	sureForm = 0.8
	sureFix  = 0.7
	sureHint = 0.6
)

const longClauseWords = 18

// auxiliary reports whether a verb has an auxiliary of its own with a lemma.
func auxiliary(s *syntax.Sentence, verb int, lemma string) bool {
	return slices.ContainsFunc(s.Children(verb, "aux"), func(i int) bool { return s.Tokens[i].Lemma == lemma })
}

// isActive reports whether a token is a verb in the active voice, and not used as an adjective.
func isActive(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	return t.Tag == "VERB" && !t.Is("amod", "compound") && s.Children(i, "aux:pass") == nil &&
		(!t.Features.Has(participle) || auxiliary(s, i, "have") || s.Children(i, "nsubj") != nil && s.Children(i, "obj") != nil)
}

// isAction reports whether a token is a noun that hides a verb.
func isAction(rules *pattern.Rules, s *syntax.Sentence, i int) bool {
	if s.Tokens[i].Tag != "NOUN" {
		return false
	}
	_, found := verbOf(rules, s.Tokens[i].Lower)
	return found
}

// isTensed reports whether a predicate is finite itself, or through an auxiliary or a copula.
func isTensed(s *syntax.Sentence, i int) bool {
	return slices.ContainsFunc(append(s.Children(i, "aux", "cop"), i), func(j int) bool { return s.Tokens[j].Features.Has("VerbForm=Fin") })
}

// isBounded reports whether the parser is sure where a token's phrase starts and ends.
func isBounded(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	phrase, whole := s.Phrase(i)
	return whole && s.SureOfPhrase(i, phrase) >= sureHint
}

// isUnbroken reports whether a token's phrase has no mark of punctuation, and no clause or noun phrase is joined to it.
func isUnbroken(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	phrase, _ := s.Phrase(i)
	for at := phrase.From; at < phrase.To; at++ {
		if t := &s.Tokens[at]; !t.Word || t.Is("appos", "parataxis") || t.Is("advcl") && s.Tokens[i].Is("acl") || t.Is("conj") && s.Gap(at) > 2 {
			return false
		}
	}
	return true
}

func isSubordinate(s *syntax.Sentence, i int) bool {
	return s.Tokens[i].Is("acl", "advcl", "ccomp", "csubj") && isTensed(s, i) && s.Children(i, "nsubj", "expl") != nil
}

// isNested reports whether a token heads a subordinate clause that interrupts another one, lies within two, or
// lies within a long one that holds up the main verb. Any other clause at the end of another costs a reader little.
func isNested(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	if !isSubordinate(s, i) {
		return false
	}
	around := 0
	for at := i; s.Tokens[at].Head != syntax.NoHead && s.Tokens[at].Confidence.Head >= sureHint; {
		if at = s.Tokens[at].Head; !isSubordinate(s, at) || s.Tokens[at].Confidence.Relation < sureHint {
			continue
		}
		outer, _ := s.Phrase(at)
		if around++; around > 1 || i < at || at < s.Root() && s.Words(outer) >= longClauseWords {
			return true
		}
	}
	return false
}
