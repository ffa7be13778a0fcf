package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// Each limit is the fewest words that make a finding.
const (
	distantWords = 12
	packedWords  = 7
	listWords    = 13
	itemWords    = 2
)

const listItems = 4

// sureOfEdge is enough for a hint: the doubt is mostly over which noun the opening article belongs to.
const sureOfEdge = 0.6

// sureAdjunct is higher, because an adjunct before a participle may as well belong to the main verb.
const sureAdjunct = 0.9

// load counts words, but not the numbers, labels, articles and conjunctions, which ask little of a reader.
func load(s *syntax.Sentence, r syntax.Run) (words int) {
	for i, t := range s.In(r) {
		if t.Word && !t.Number() && !t.Is("det", "cc") && !strings.HasPrefix(t.Text, "§") && (len(t.Text) > 2 || wordAt(s, r.From+i+1) != ")") {
			words++
		}
	}
	return words
}

// predicate reports whether a word is a finite verb, or a word that stands for one at the head of a clause.
func predicate(s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	return finite(t) && !t.Is("cop", "aux") ||
		s.HeadsClause(i) && t.Features.Has("Case=Nom") && len(s.Children(i, "nsubj", "csubj", "cop", "xcomp")) > 0
}

// firstConjunct returns the word that has the relation of a whole coordination.
func firstConjunct(s *syntax.Sentence, i int) int {
	for s.Tokens[i].Is("conj") {
		i = s.Tokens[i].Head
	}
	return i
}

func mainClause(s *syntax.Sentence, i int) bool {
	return s.Tokens[firstConjunct(s, i)].Is("root", "parataxis")
}

// joint writes nothing, and fails unless the sentence can end before the capture. After it comes another main clause,
// or with the argument "clause" a subordinate one. No condition or reported speech may reach from the first half into
// the second. After a semicolon, as in statutes, none is taken to.
func joint(c pattern.Call) (string, bool) {
	s := c.Sentence
	first, second := syntax.Run{To: c.Run.From}, syntax.Run{From: c.Target.To, To: len(s.Tokens)}
	has := func(r syntax.Run, class string) bool {
		return anyIn(s, r, func(_ int, t *syntax.Token) bool { return c.Rules.Is(class, t.Lower) })
	}
	semicolon, root := c.Text == ";", s.Root()
	if has(first, "@opens-list") || semicolon && has(second, "@opens-list") || !semicolon && has(first, "@scope") || !first.Holds(root) || !predicate(s, root) {
		return "", false
	}
	torn := anyIn(s, s.All(), func(i int, t *syntax.Token) bool {
		switch {
		case !t.Word || i == root || c.Target.Holds(i) || first.Holds(i) == first.Holds(t.Head):
			return false
		case first.Holds(i) || !predicate(s, i) || !mainClause(s, s.ClauseOf(t.Head)):
			return true
		}
		return c.Args[0] == "main" && !mainClause(s, i)
	})
	return "", !torn && anyIn(s, second, func(i int, _ *syntax.Token) bool { return predicate(s, i) })
}

// distantSubject reports whether a subject is far before its predicate, with nothing between that could be the true one.
func distantSubject(rules *pattern.Rules, s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	between := syntax.Run{From: i + 1, To: t.Head}
	if between.Empty() || !inCase(t, "Nom") || !predicate(s, t.Head) || load(s, between) < distantWords {
		return false
	}
	rival := slices.ContainsFunc(s.Children(t.Head, "nsubj"), func(j int) bool { return j != i && s.Sure(j) >= sure })
	return !rival && len(s.Children(i, "conj")) == 0 && !restarts(rules, s, between) && !governs(rules, s, i+1) &&
		!anyIn(s, between, func(j int, other *syntax.Token) bool { return finite(other) && opener(rules, s, j) < between.From })
}

// opener returns the conjunction or relative word that makes a predicate's clause subordinate, or NoHead.
func opener(rules *pattern.Rules, s *syntax.Sentence, v int) int {
	if v = firstConjunct(s, v); s.Tokens[v].Is("acl", "advcl", "ccomp", "csubj") && predicate(s, v) {
		phrase, _ := s.Phrase(v, "cc")
		for i := phrase.From; i < min(v, phrase.From+2); i++ {
			if rules.Is("@subordinator", s.Tokens[i].Lower) {
				return i
			}
		}
	}
	return syntax.NoHead
}

// nestedClause reports whether a word opens a subordinate clause that interrupts another, or is the third in a chain
// of them. One that only ends another is ordinary Hungarian. Commas and opening words show this more surely than arcs.
func nestedClause(rules *pattern.Rules, s *syntax.Sentence, i int) bool {
	outer, found := enclosingOpener(rules, s, i)
	if !found {
		return false
	}
	if hasPredicate(s, syntax.Run{From: outer, To: i}) {
		top, chained := enclosingOpener(rules, s, outer)
		return chained && hasPredicate(s, syntax.Run{From: top, To: outer})
	}
	// The interrupted clause goes on after this one's verb and a comma.
	end := i
	for end < len(s.Tokens) && !finite(&s.Tokens[end]) {
		end++
	}
	end = stretch(s, end).To
	return wordAt(s, end) == "," && hasPredicate(s, syntax.Run{From: end, To: len(s.Tokens)})
}

func hasPredicate(s *syntax.Sentence, r syntax.Run) bool {
	return anyIn(s, r, func(i int, t *syntax.Token) bool { return finite(t) || predicate(s, i) && s.Sure(i) >= sure })
}

// enclosingOpener returns the word that opens the subordinate clause in which, or right after which, another begins.
func enclosingOpener(rules *pattern.Rules, s *syntax.Sentence, i int) (outer int, found bool) {
	opens := func(j int) bool {
		return rules.Is("@subordinator", wordAt(s, j)) && !rules.Is("@before-opener", wordAt(s, j))
	}
	if wordAt(s, i-1) == "hogy" {
		return i - 1, opens(i)
	}
	if !opens(i) || wordAt(s, i-1) != "," {
		return 0, false
	}
	// "Aki, amely" and "ha …, ha …" stand side by side.
	before := stretch(s, i-2)
	for outer = before.To - 2; outer >= before.From; outer-- {
		if opens(outer) {
			return outer, wordAt(s, outer) != wordAt(s, i) && !restarts(rules, s, syntax.Run{From: outer + 1, To: i + 1})
		}
	}
	return 0, false
}

// packedPhrase reports whether a participle ends a clause's worth of words. The title of a law does not count.
func packedPhrase(rules *pattern.Rules, s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	phrase, whole := s.Phrase(i, "cc", "conj")
	if !whole || load(s, phrase) < packedWords || t.Features.Get("VerbForm") == "" && len(sourcesOf(t.Lower)) == 0 {
		return false
	}
	// An attribute that no noun follows is more likely a finite verb of the same form.
	if t.Is("amod") && (phrase.To != i+1 || wordAt(s, i+1) == ",") {
		return false
	}
	return s.Sure(i) >= sure && s.SureOfPhrase(i, phrase) >= sureOfEdge && s.Sure(s.Children(i, "obl")...) >= sureAdjunct &&
		!restarts(rules, s, syntax.Run{From: phrase.From + 1, To: phrase.To}) &&
		!anyIn(s, phrase, func(_ int, t *syntax.Token) bool {
			return finite(t) || t.Lower == "szóló" || rules.Is("@subordinator", t.Lower)
		})
}

// longList reports whether a noun is the first of several long items, all in one case.
func longList(_ *pattern.Rules, s *syntax.Sentence, first int) bool {
	var items []int
	for i := first; i < len(s.Tokens); i++ {
		if firstConjunct(s, i) == first {
			items = append(items, i)
		}
	}
	if len(items) < listItems {
		return false
	}
	long := 0
	for _, i := range items {
		if phrase, _ := s.Phrase(i, "cc", "conj"); load(s, phrase) >= itemWords {
			long++
		}
	}
	phrase, whole := s.Phrase(first, "acl")
	// Items that stand before the word that governs them cannot be set out below it.
	return whole && !s.Tokens[first].Is("nmod:poss") && !inAttribute(s, first) && long >= len(items)-1 && load(s, phrase) >= listWords &&
		!slices.ContainsFunc(items, func(i int) bool { return !inCase(&s.Tokens[i], s.Tokens[first].Features.Get("Case")) })
}
