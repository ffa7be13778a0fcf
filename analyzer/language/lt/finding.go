package lt

import (
	"strings"

	"plainly/analyzer/syntax"
)

// agent reports whether a word names who does what a passive says.
func (s sentence) agent(i int) bool {
	t := s.at(i)
	return t.Is("obl") && s.caseOf(i) == "Gen" && !s.governs(i, "case") && s.at(t.Head).Features.Has("Voice=Pass") &&
		(s.listed("@actor", i) || t.Is("obl:agent") && (s.listed("@person", i) || t.Tag == "PRON" || s.Sure(i) >= sure))
}

// objectOf returns the genitive that an action noun acts on, or NoHead.
func (s sentence) objectOf(action int) int {
	object := syntax.NoHead
	for _, i := range s.Children(action, "nmod") {
		if i < action && s.caseOf(i) == "Gen" && !s.governs(i, "case") && !s.modifier(i) {
			object = i
		}
	}
	// After "komisijos vertinimo" nobody knows whether the commission assesses or is assessed.
	if !s.noun(object) || s.listed("@no-object", object) || s.listed("@actor", object) || s.term(object, action) {
		return syntax.NoHead
	}
	return object
}

// term reports whether an action noun is part of a name or a term of art.
func (s sentence) term(object, action int) bool {
	return s.rules.Is("@term", s.at(object).Lower+"_"+s.lemma(action)) || s.at(action).Capitalised() ||
		s.child(action, func(i int) bool { return s.at(i).Features.Has("Definite=Def") }) >= 0
}

// deed reports whether a noun and its genitive say what a verb and its object could.
func (s sentence) deed(i int) bool {
	verb := s.action(i)
	return verb != "" && s.at(i).Features.Has("Number=Sing") && len(verbsOfAction(s.lemma(i))) > 0 &&
		(s.rules.Is("@transitive", verb) || s.rules.Is("@happens", verb)) && s.objectOf(i) >= 0
}

// attribute reports whether a participle agrees with the noun that it hangs on, and is no predicate.
func (s sentence) attribute(i int) bool {
	head := s.at(i).Head
	return s.noun(head) && !s.predicate(i) && s.agrees(i, s.agreement(head, s.caseOf(head)))
}

// bounded reports whether the parser is sure where a verb's phrase starts and ends.
func (s sentence) bounded(verb int) bool {
	r, whole := s.extent(verb)
	if !whole || s.coordinates(r.From) || r.From < verb && s.pause(verb-1) {
		return false
	}
	// Words before another participle may be that one's.
	if r.To > verb+1 && s.verbIs(r.To, "VerbForm=Part|Voice=Act") {
		return false
	}
	// Past a comma, the phrase goes on only with another item or a clause of its own.
	return !s.has(run(verb+1, r.To), func(i int) bool {
		if !s.among(i-1, ",") {
			return false
		}
		head := s.HeadOf(run(i, max(i+1, min(r.To, s.segment(i).To))))
		return s.coordinates(i) || !s.subordinates(i) && (!s.at(head).Is("conj", "acl") || s.at(head).Head == verb || s.Sure(head) < sure)
	})
}

// startsChain reports whether a long run of genitives starts at a word, and is not the name of a body or a law.
func (s sentence) startsChain(from int) bool {
	const fewestNouns, fewestWords = 4, 5
	inChain := func(i int) bool {
		return s.caseOf(i) == "Gen" && s.at(i).Tag != "ADP" && !s.relative(i) && (s.at(i).Tag != "VERB" || !s.governs(i, "obl", "obj"))
	}
	if inChain(from-1) || !inChain(from) {
		return false
	}
	to, nouns := from, 0
	for ; inChain(to); to++ {
		if t := s.at(to); t.Capitalised() && (to > s.First() || s.opensName(to)) || !t.Word {
			return false
		}
		if !s.noun(to) {
			continue
		}
		if s.at(to).Head < to || !s.at(to).Is("nmod") {
			// It is the chain's last noun, or belongs to a verb.
			return nouns >= fewestNouns && to-from >= fewestWords-1
		}
		if !s.rules.Is("@term", s.at(to).Lower+"_"+s.lemma(to+1)) {
			nouns++
		}
	}
	return nouns >= fewestNouns && to-from >= fewestWords && (s.noun(to) || s.modifier(to))
}

// opener returns the conjunction or pronoun that opens the subordinate clause of a predicate, or NoHead.
func (s sentence) opener(predicate int) int {
	if !s.predicate(predicate) || !s.at(predicate).Is("acl", "advcl", "ccomp", "csubj") {
		return syntax.NoHead
	}
	clause, _ := s.Phrase(predicate, "cc")
	for i := clause.From; i < min(clause.From+2, predicate); i++ {
		if s.subordinates(i) {
			return i
		}
	}
	return syntax.NoHead
}

// nested reports whether a subordinate clause breaks into another one, or lies under two others.
func (s sentence) nested(predicate int) bool {
	if s.opener(predicate) < 0 {
		return false
	}
	depth := 0
	for outer := s.at(predicate).Head; outer != syntax.NoHead; outer = s.at(outer).Head {
		opener := s.opener(outer)
		if opener < 0 {
			continue
		}
		if depth++; depth > 1 || opener < predicate && predicate < outer {
			return s.at(predicate).Confidence.Head >= sure && s.at(s.at(predicate).Head).Confidence.Head >= sure &&
				s.at(outer).Confidence.Head >= likely
		}
	}
	return false
}

// longSeries reports whether a word heads four or more items that are too long to take in at a glance.
func (s sentence) longSeries(head int) bool {
	const fewestItems, wordsPerItem = 4, 4
	items := s.items(head)
	if len(items) < fewestItems || s.caseOf(head) == "Gen" && s.at(head).Head > head {
		return false
	}
	long := 0
	for _, item := range items {
		if s.Words(item) >= wordsPerItem-1 {
			long++
		}
	}
	return long >= fewestItems-1 && s.Words(run(items[0].From, items[len(items)-1].To)) >= wordsPerItem*len(items)
}

// items returns the phrases of a series whose heads are nouns in one case, or infinitives.
func (s sentence) items(head int) []syntax.Run {
	first, whole := s.Phrase(head, "conj", "cc", "case", "mark")
	if !whole || s.governs(head, "nsubj", "cop") || !s.noun(head) && !s.verbIs(head, "VerbForm=Inf") {
		return nil
	}
	items := []syntax.Run{first}
	for _, i := range s.Children(head, "conj") {
		item, whole := s.Phrase(i, "cc")
		if !whole || s.caseOf(i) != s.caseOf(head) || s.predicate(i) || s.at(i).Confidence.Head < likely {
			return nil
		}
		items = append(items, item)
	}
	return items
}

// necessary reports whether a word says that something must be done to its noun.
func (s sentence) necessary(i int) bool {
	verb, found := verbOfNecessity(s.at(i).Lower)
	return found && s.rules.Is("@transitive", verb) && !lookUp(withoutLast(s.at(i).Lower)+"ti").has(verbMark)
}

// denial reports whether an adjective or a participle is another one with "ne" before it.
func (s sentence) denial(i int) bool {
	positive, cut := strings.CutPrefix(s.lemma(i), "ne")
	return cut && (Inflector.Knows(positive, "ADJ") || Inflector.Knows(positive, "VERB"))
}
