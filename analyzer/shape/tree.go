package shape

import (
	"slices"
	"unicode/utf8"

	"plainly/analyzer/syntax"
)

const (
	// A shorter phrase is taken in at a glance, wherever it stands.
	leastClauseWords       = 3
	leastInterruptionWords = 4
)

func (sh *Shape) count() {
	letters := 0
	for i := sh.s.First(); i < len(sh.s.Tokens); i++ {
		switch t := &sh.s.Tokens[i]; {
		case t.Text == "," || t.Text == ";":
			sh.commas++
		case t.Word:
			sh.words, letters = sh.words+1, letters+utf8.RuneCountInString(t.Text)
			if t.Is("conj") {
				sh.conjuncts++
			}
		}
	}
	sh.lettersPerWord = float64(letters) / float64(max(1, sh.words))
}

// opensPart reports whether a token heads a part of the outline: a clause, or a phrase that is read like one.
func opensPart(s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	if t.Head == syntax.NoHead {
		return true
	}
	// A Hungarian participle brings a whole clause's worth of words before its noun.
	packed := t.Is("amod") && len(s.Children(i, "obl", "obj", "iobj")) > 0
	if !packed && !t.Is("appos") && !s.HeadsClause(i) {
		return false
	}
	phrase, _ := s.Phrase(i)
	if t.Is("conj") {
		// Verbs that share all their dependents are one clause.
		return s.Words(phrase) >= leastClauseWords && len(s.Children(i)) > len(s.Children(i, "cc", "punct", "conj"))
	}
	if !s.HeadsClause(i) || t.Is("acl") && t.Head > i {
		return s.Words(phrase) >= leastInterruptionWords
	}
	return s.Words(phrase) >= leastClauseWords
}

// parts gives, for each token, the head of the innermost part that it is in, and for each such head how deep it lies.
func parts(s *syntax.Sentence) (owners []int, depths map[int]int) {
	opens := make([]bool, len(s.Tokens))
	for i := range opens {
		opens[i] = opensPart(s, i)
	}
	owners, depths = make([]int, len(s.Tokens)), map[int]int{}
	for i := range owners {
		for owners[i] = i; !opens[owners[i]]; {
			owners[i] = s.Tokens[owners[i]].Head
		}
		for above := i; opens[i] && above != syntax.NoHead; above = s.Tokens[above].Head {
			if opens[above] && !s.Tokens[above].Is("root", "conj", "parataxis") {
				depths[i]++
			}
		}
	}
	return owners, depths
}

func (sh *Shape) findClauses() {
	s := sh.s
	owners, depths := parts(s)
	for i, owner := range owners {
		if owner != i {
			continue
		}
		if s.HeadsClause(i) {
			sh.clauses++
		}
		phrase, _ := s.Phrase(i)
		if depths[i] > sh.depth {
			sh.depth, sh.deepest = depths[i], phrase
		}
		if t := &s.Tokens[i]; !t.Is("root", "conj") && s.Words(phrase) >= leastInterruptionWords {
			around := func(from, to int) bool {
				for j := from; j < to; j++ {
					if own := &s.Tokens[j]; owners[j] == owners[t.Head] && own.Word && !own.Is("cc", "dep") {
						return true
					}
				}
				return false
			}
			if around(0, phrase.From) && around(phrase.To, len(s.Tokens)) {
				sh.interruptions = append(sh.interruptions, phrase)
			}
		}
	}
	slices.SortStableFunc(sh.interruptions, func(a, b syntax.Run) int { return s.Words(b) - s.Words(a) })
}

func (sh *Shape) findGaps() {
	s := sh.s
	between := func(a, b syntax.Run) gap {
		if a.From > b.From {
			a, b = b, a
		}
		return gap{a, b, s.Words(syntax.Run{From: min(a.To, b.From), To: b.From})}
	}
	for i := range s.Tokens {
		t, widest := &s.Tokens[i], &sh.other
		var found gap
		switch {
		case t.Is("root"):
			found, widest = between(syntax.Run{From: s.First(), To: s.First()}, verbGroup(s, i)), &sh.wait
		case t.Is("nsubj"):
			found, widest = between(nounGroup(s, i), verbGroup(s, t.Head)), &sh.subject
		case t.Is("obj", "iobj"):
			found = between(nounGroup(s, i), verbGroup(s, t.Head))
		case t.Is("xcomp", "aux", "compound:preverb", "compound:prt"):
			found = between(syntax.One(i), syntax.One(t.Head))
		}
		if found.words > widest.words {
			*widest = found
		}
	}
}

// verbGroup returns a predicate with the auxiliaries and the negation that stand right before it.
func verbGroup(s *syntax.Sentence, verb int) syntax.Run {
	return withLeading(s, verb, 3, "aux", "cop", "advmod", "compound:preverb")
}

// nounGroup returns a noun with the few modifiers that stand right before it.
func nounGroup(s *syntax.Sentence, noun int) syntax.Run {
	return withLeading(s, noun, 2, "det", "amod", "compound", "nummod", "nmod")
}

// withLeading takes in only words that have no dependents, so that the run never starts inside a phrase.
func withLeading(s *syntax.Sentence, head, most int, relations ...string) syntax.Run {
	r := syntax.One(head)
	for r.From > max(0, head-most) {
		if t := &s.Tokens[r.From-1]; t.Head != head || !t.Is(relations...) || len(s.Children(r.From-1)) > 0 {
			break
		}
		r.From--
	}
	return r
}

func (sh *Shape) findPile() {
	s := sh.s
	for i := range s.Tokens {
		if tag := s.Tokens[i].Tag; tag != "NOUN" && tag != "PROPN" {
			continue
		}
		links, top := 0, i
		for ; linksNouns(s, top); top = s.Tokens[top].Head {
			if s.Tokens[top].Tag == "NOUN" {
				links++
			}
		}
		pile := syntax.Run{From: nounGroup(s, min(i, top)).From, To: max(i, top) + 1}
		if links > sh.chain || links == sh.chain && links > 0 && s.Words(pile) > s.Words(sh.pile) {
			sh.chain, sh.pile = links, pile
		}
	}
}

// linksNouns reports whether a token modifies a noun, itself or as the argument of a participle before that noun.
func linksNouns(s *syntax.Sentence, i int) bool {
	t := &s.Tokens[i]
	if t.Is("obl", "obj") {
		return s.Tokens[t.Head].Is("amod", "acl") && linksNouns(s, t.Head)
	}
	return t.Is("nmod", "amod") || t.Relation == "compound" || t.Is("acl") && t.Head > i
}
