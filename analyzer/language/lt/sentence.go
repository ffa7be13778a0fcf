package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// sentence is a parsed sentence, with the word classes of the rule files and the captures of a match.
type sentence struct {
	*syntax.Sentence
	rules    *pattern.Rules
	captures map[string]syntax.Run
}

// The least confidence in an arc: where a check of the forms backs it, and where nothing else does.
const (
	likely = 0.5
	sure   = 0.85
)

// at returns a blank token outside the sentence.
func (s sentence) at(i int) *syntax.Token {
	if i < 0 || i >= len(s.Tokens) {
		return &syntax.Token{Head: syntax.NoHead}
	}
	return &s.Tokens[i]
}

// run is empty where a tree that is not as expected puts its ends the wrong way round.
func run(from, to int) syntax.Run { return syntax.Run{From: min(from, to), To: to} }

// lemma asks the inflector where the parser has made up a verb from a past stem, as "sumokėjti" for "sumokėjusiam".
func (s sentence) lemma(i int) string {
	t := s.at(i)
	lemma := syntax.Fold(t.Lemma)
	if t.Tag == "VERB" && t.Features.Has("Polarity=Pos|Tense=Past|VerbForm=Part|Voice=Act") && !Inflector.Knows(lemma, "VERB") {
		if verb, found := Inflector.VerbOf(strings.TrimSuffix(lemma, "ti") + "ęs"); found {
			return verb
		}
	}
	return lemma
}

func (s sentence) among(i int, words ...string) bool { return slices.Contains(words, s.at(i).Lower) }

func (s sentence) listed(class string, i int) bool { return s.rules.Is(class, s.lemma(i)) }

// verbListed is listed for a verb that may be negated.
func (s sentence) verbListed(class string, i int) bool {
	return s.listed(class, i) || s.negated(i) && s.rules.Is(class, strings.TrimPrefix(s.lemma(i), "ne"))
}

func (s sentence) negated(i int) bool { return s.at(i).Features.Has("Polarity=Neg") }

// caseOf lets the tree choose where a noun such as "įmonės" is both a genitive singular and a nominative plural.
func (s sentence) caseOf(i int) string {
	switch t := s.at(i); {
	case !s.noun(i) || !t.Features.Has("Gender=Fem"):
	case t.Features.Has("Case=Nom|Number=Plur") && t.Is("nmod", "obl", "obj"):
		return "Gen"
	case t.Features.Has("Case=Gen|Number=Sing") && t.Is("nsubj") && !s.negated(t.Head):
		return "Nom"
	}
	return s.at(i).Features.Get("Case")
}

func (s sentence) noun(i int) bool { return s.at(i).Tag == "NOUN" || s.at(i).Tag == "PROPN" }

func (s sentence) coordinates(i int) bool { return s.rules.Is("@list-joiner", s.at(i).Lower) }

func (s sentence) relative(i int) bool { return s.lemma(i) == "kuris" && !s.among(i-1, "bet", "kai") }

// subordinates reports whether a word opens a subordinate clause.
func (s sentence) subordinates(i int) bool {
	return s.relative(i) || s.rules.Is("@clause-opener", s.at(i).Lower) && s.lemma(i+1) != "kuris" ||
		s.among(i-1, ",") && s.among(i, "ar", "kaip", "kiek", "kas", "ką", "kodėl")
}

// end is the place of the sentence's last mark.
func (s sentence) end() int {
	if last := len(s.Tokens) - 1; s.among(last, ".", "!", "?", ";", ":") {
		return last
	}
	return len(s.Tokens)
}

// complete reports whether the text is a whole statement, and not an item or the lead-in of a list.
func (s sentence) complete() bool { return s.at(s.First()).Capitalised() && s.among(s.end(), ".") }

// pause reports whether a mark, or either end of the sentence, is at a place.
func (s sentence) pause(i int) bool {
	return i < s.First() || i >= s.end() || s.among(i, ",", ";", ":", "–")
}

// segment returns the words around a token, from one pause to the next.
func (s sentence) segment(i int) syntax.Run {
	r := syntax.One(i)
	for !s.pause(r.From - 1) {
		r.From--
	}
	for !s.pause(r.To) {
		r.To++
	}
	return r
}

func (s sentence) has(r syntax.Run, test func(int) bool) bool {
	for i := r.From; i < r.To; i++ {
		if test(i) {
			return true
		}
	}
	return false
}

func (s sentence) hasWord(r syntax.Run, words ...string) bool {
	return s.has(r, func(i int) bool { return s.among(i, words...) })
}

// child returns the first dependent that passes a test, or NoHead.
func (s sentence) child(head int, test func(int) bool) int {
	for i := range s.Tokens {
		if head != syntax.NoHead && s.Tokens[i].Head == head && test(i) {
			return i
		}
	}
	return syntax.NoHead
}

func (s sentence) dependent(head int, relations ...string) int {
	return s.child(head, func(i int) bool { return s.at(i).Is(relations...) })
}

func (s sentence) governs(head int, relations ...string) bool {
	return s.dependent(head, relations...) >= 0
}

// argument returns a verb's dependent in a case, with no preposition. The case says more than the relation does.
func (s sentence) argument(verb int, grammaticalCase string) int {
	return s.child(verb, func(i int) bool {
		return s.at(i).Is("nsubj", "obj", "iobj", "obl") && s.caseOf(i) == grammaticalCase && !s.governs(i, "case")
	})
}

// extent returns the words under a token, without the conjunction that joins it on, if they stand together.
func (s sentence) extent(head int, without ...string) (syntax.Run, bool) {
	if head < 0 {
		return syntax.Run{}, false
	}
	r, whole := s.Phrase(head, append(without, "cc")...)
	return r, whole && s.SureOfPhrase(head, r) >= likely && !s.bracketed(r.From)
}

func (s sentence) bracketed(i int) bool {
	before := s.TextOf(run(0, i))
	return strings.Count(before, "(") > strings.Count(before, ")")
}

// predicate reports whether a word is a finite verb, or a participle or noun that stands for one.
func (s sentence) predicate(i int) bool {
	t := s.at(i)
	switch {
	case !t.Word || t.Is("cop", "aux"):
		return false
	case t.Features.Has("VerbForm=Fin"):
		return true
	case s.governs(i, "cop"):
		return s.at(s.dependent(i, "cop")).Features.Has("VerbForm=Fin")
	case !t.Features.Has("Voice=Pass") || s.caseOf(i) != "Nom" && s.caseOf(i) != "":
		return false
	}
	return t.Is("root", "ccomp", "acl:relcl") || s.governs(i, "nsubj", "csubj") || t.Is("conj") && s.predicate(t.Head) ||
		t.Is("advcl") && s.governs(i, "mark")
}

// finiteOf returns the word that shows a predicate's tense and person.
func (s sentence) finiteOf(predicate int) *syntax.Token {
	if copula := s.dependent(predicate, "cop"); copula >= 0 {
		return s.at(copula)
	}
	return s.at(predicate)
}

// timeless reports whether the sentence is not about the past, so that a new clause may be in the present.
func (s sentence) timeless() bool {
	root := s.Root()
	return s.predicate(root) && !s.finiteOf(root).Features.Has("Tense=Past") && !s.has(run(0, root), func(i int) bool {
		return s.predicate(i) && s.finiteOf(i).Features.Has("Tense=Past") && !s.has(s.segment(i), s.subordinates)
	})
}

// personal reports whether a predicate is in the first or second person.
func (s sentence) personal(predicate int) bool {
	person := s.finiteOf(predicate).Features.Get("Person")
	return person == "1" || person == "2"
}
