package lt

import (
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

const (
	shortestHalf = 4
	// longestShort is the length past which a split belongs to the hint for long sentences.
	longestShort = 25
)

func (s sentence) splitShort(joint int) prose.Script {
	if len(prose.Words(s.Text)) > longestShort {
		return none
	}
	return s.split(joint)
}

// split starts a new sentence at a comma, a semicolon or a conjunction.
func (s sentence) split(joint int) prose.Script {
	before, after, root := run(s.First(), joint), run(joint+1, s.end()), s.Root()
	if !s.complete() || s.bracketed(joint) || s.Words(before) < shortestHalf || s.Words(after) < shortestHalf || root >= joint || !s.predicate(root) ||
		s.Sure(root) < likely || s.has(s.segment(root), s.subordinates) || s.hasWord(before, ":", "„", ";", "–") || s.hasWord(after, ";") || s.at(joint - 1).Text[len(s.at(joint-1).Text)-1] == '.' ||
		s.has(before, func(i int) bool { return s.at(i).Word && s.at(i).Head > joint }) {
		return none
	}
	switch next := joint + 1; {
	case s.among(joint, ";") || s.among(next, "o", "tačiau", "bet", "todėl"):
		return s.splitClauses(joint)
	case s.among(next, "išskyrus"):
		return s.splitException(joint)
	case s.among(next, "neatsižvelgiant", "nepriklausomai", "nesvarbu") && s.endsWithRider(joint, s.segment(next).To):
		return s.splitAt(joint, s.segment(next).To, say("nesvarbu"))
	case s.among(next, "jeigu", "jei", "kai"):
		return s.splitCondition(joint)
	case s.relative(next):
		return s.splitRelative(joint)
	}
	return s.splitVerbs(joint)
}

// splitAt ends the sentence at a joint, and starts the next one with new parts in the place of the tokens up to a place.
func (s sentence) splitAt(joint, to int, parts ...prose.Script) prose.Script {
	opening := spaced(parts...)
	if opening.IsZero() {
		return none
	}
	rest := prose.Copy(s.Text, prose.Span{Start: s.at(to - 1).End, End: len(s.Text)})
	return prose.Concat(s.Copy(run(0, joint)), say("."+pattern.Break), opening, rest)
}

// secondClause returns the predicate that is joined to the main one after a joint, if all that follows hangs on such.
func (s sentence) secondClause(joint int) (int, bool) {
	second := syntax.NoHead
	for i := s.end() - 1; i > joint; i-- {
		if t := s.at(i); t.Word && t.Head < joint {
			if !t.Is("conj", "parataxis") || t.Head != s.Root() || !s.predicate(i) || t.Confidence.Head < likely {
				return second, false
			}
			second = i
		}
	}
	return second, second >= 0
}

// unconditional reports whether nothing before a joint reaches past it: no condition, and no clause that is still open.
func (s sentence) unconditional(joint int) bool {
	return !s.among(s.First(), "tik") && !s.has(run(0, joint), func(i int) bool {
		form := s.at(i).Features.Get("VerbForm")
		return s.subordinates(i) && (!s.relative(i) || i > s.Root()) || (form == "Ger" || form == "Conv") && i < s.Root() || s.among(i, "atveju", "atvejais")
	})
}

// sharedSubject returns the pronoun for the main subject, as the subject of a second predicate.
func (s sentence) sharedSubject(second int) (phrase, prose.Script) {
	p, ok := s.phrase(s.dependent(s.Root(), "nsubj"), "Nom")
	// A story in the past tells what came next.
	fits := s.verbIs(second, "Mood=Ind|Person=3") && !s.verbIs(second, "Tense=Past") || s.agrees(second, p.agreement)
	if !ok || !fits || p.To > s.Root() || s.governs(second, "nsubj", "csubj") ||
		s.has(s.segment(second), func(i int) bool { return i > s.Root() && i != second && s.noun(i) && s.caseOf(i) == "Nom" }) {
		return p, none
	}
	return p, say(pronounFor("jis", p.agreement, "Nom"))
}

// splitClauses splits at ", o", ", tačiau", ", todėl" or a semicolon.
func (s sentence) splitClauses(joint int) prose.Script {
	second, ok := s.secondClause(joint)
	first, joiner := joint+1, s.words(joint, joint)
	if s.among(first, "tačiau", "bet", "todėl") {
		joiner = s.words(first, first+1)
	}
	if s.among(first, "o", "tačiau", "bet", "todėl") {
		first++
	}
	if !ok || !s.among(joint, ";") && !s.unconditional(joint) || s.among(first, "ne", "taip", "prireikus") || s.pause(first) || s.hasWord(run(first, second), "–") {
		return none
	}
	if subject := s.dependent(second, "nsubj", "csubj"); subject >= 0 && (s.caseOf(subject) == "Nom" || s.at(subject).Is("csubj")) || s.personal(second) ||
		s.among(second, "galima", "negalima", "reikia", "nereikia", "laikoma", "draudžiama") {
		return s.splitAt(joint, first+1, joiner, s.words(first, first+1))
	}
	if _, pronoun := s.sharedSubject(second); s.segment(first).Holds(second) {
		return s.splitAt(joint, first+1, joiner, pronoun, s.words(first, first+1))
	}
	return none
}

// splitVerbs gives a second verb of the subject its own sentence.
func (s sentence) splitVerbs(joint int) prose.Script {
	root := s.Root()
	second, ok := s.secondClause(joint)
	if !ok || second != s.captures["verb"].From || !s.unconditional(joint) || s.Words(run(root, joint)) < shortestHalf || s.segment(second).To-second < shortestHalf-1 {
		return none
	}
	subject, pronoun := s.sharedSubject(second)
	// What comes before the first verb, or in a later condition, may hold for both; so may "turi būti".
	if s.Words(run(subject.To, root)) > 0 || subject.From != s.First() || s.hasWord(run(second, s.end()), "jei", "jeigu", "kai", "kol", "išskyrus", "arba", "tvarka") ||
		s.hasWord(run(root, joint), "arba") || s.modifier(second) && s.hasWord(run(root, joint), "būti") || s.coordinates(second+1) || s.pause(second+1) ||
		s.child(root, func(i int) bool { return s.at(i).Is("conj") && s.among(s.dependent(i, "cc"), "ar", "arba") }) >= 0 ||
		s.has(run(root+1, joint), func(i int) bool { return s.at(i).Is("nsubj") }) || s.at(joint-1).Tag == "VERB" {
		return none
	}
	return s.splitAt(joint, second+1, pronoun, say("taip pat"), s.words(second, second+1))
}

// endsWithRider reports whether a joint opens words that end the sentence and bear on its one main clause.
// After the segment at inside, only clauses and participle phrases that depend on it may follow.
func (s sentence) endsWithRider(joint, inside int) bool {
	for i := s.segment(inside + 1).To; i < s.end(); i = s.segment(i + 1).To {
		if !s.among(i, ",") || !s.has(s.segment(i+1), s.subordinates) && (!s.attribute(i+1) || s.at(i+1).Head > i) {
			return false
		}
	}
	after := run(s.Root()+1, joint)
	return !s.has(after, s.subordinates) && !s.has(after, s.predicate) && !s.hasWord(run(0, joint), "išskyrus")
}

// splitException gives ", išskyrus…" its own sentence.
func (s sentence) splitException(joint int) prose.Script {
	cases, participle := s.captures["cases"].From, s.captures["laid"]
	agreement := s.agreement(cases, "Acc")
	if participle.Empty() {
		if !s.endsWithRider(joint, cases+1) {
			return none
		}
		return s.splitAt(joint, cases+3, say("išimtis –"), s.instead(cases, s.formOf(cases, inCase(agreement, "Nom"))), say(", kai"))
	}
	source := s.dependent(participle.From, "obl")
	p, ok := s.series(source, s.caseOf(source))
	if !ok || !s.listed("@source", source) || s.governs(source, "case") || s.Words(run(joint, s.end())) != s.Words(p.Run)+3 || !s.endsWithRider(joint, s.end()) {
		return none
	}
	return s.splitAt(joint, s.end(), s.instead(cases, formFor("išimtis", agreement.With("Gender=Fem"))),
		s.instead(participle.From, s.conjugate(participle.From, third(present))), s.recase(p, "Nom"))
}

// splitCondition gives a long condition at the end its own sentence.
func (s sentence) splitCondition(joint int) prose.Script {
	const shortestPart = 8
	root, before := s.Root(), run(0, joint)
	rule := s.verbIs(root, "Voice=Pass") || s.among(root, "gali", "turi", "privalo", "reikia")
	if !rule || !s.endsWithRider(joint, joint) || !s.unconditional(joint) || s.has(before, s.subordinates) || s.Words(before) < shortestPart || s.Words(run(joint+2, s.end())) < shortestPart ||
		s.has(before, func(i int) bool { return s.negated(i) && s.at(i).Tag != "NOUN" }) || s.hasWord(before, "draudžiama", "tik", "tada", "tuomet", "tol", "to") ||
		s.listed("@time", joint-1) || !s.segment(joint-1).Holds(root) {
		return none
	}
	return s.splitAt(joint, joint+2, say("tai taikoma,"), s.words(joint+1, joint+2))
}

// splitRelative gives its own sentence to a last relative clause that adds a rule and does not pick out its noun:
// ", kurį tvirtina meras" becomes ". Jį tvirtina meras".
func (s sentence) splitRelative(joint int) prose.Script {
	noun, relative := joint-1, joint+1
	agreement := inCase(s.agreement(noun, s.caseOf(noun)), s.caseOf(relative))
	if !s.noun(noun) || s.at(s.ClauseOf(relative)).Head != noun || !s.spelt(relative, agreement) || s.listed("@person", noun) || s.negated(s.Root()) ||
		!s.unconditional(joint) || !s.endsWithRider(joint, joint) || s.has(run(relative+1, s.end()), s.relative) ||
		s.has(s.segment(noun), func(i int) bool { return s.among(i, "tik") || s.lemma(i) == "tas" || s.lemma(i) == "toks" }) {
		return none
	}
	return s.splitAt(joint, relative+1, s.instead(relative, pronounFor("jis", agreement, s.caseOf(relative))))
}

// verticalList sets out a series of nouns that runs from its verb to the sentence's end.
func (s sentence) verticalList(head int) prose.Script {
	items, verb := s.items(head), s.at(head).Head
	if items == nil || !s.complete() || items[0].From != verb+1 || items[len(items)-1].To != s.end() || s.has(s.segment(verb), s.subordinates) ||
		s.caseOf(head) == "Gen" || verb != s.Root() && s.at(verb).Head != s.Root() || s.at(verb).Is("conj", "advcl") {
		return none
	}
	list := prose.Concat(s.Copy(run(0, verb+1)), say(":"))
	for i, item := range items {
		to := len(s.Tokens)
		if i+1 < len(items) {
			to = items[i+1].From
		}
		// A lone noun may share the words before an earlier one. A participle may describe the item before it, and one
		// inside the first item may describe them all.
		participle := func(j int) bool { return s.at(j).Features.Has("VerbForm=Part") && (i == 0) == (j > item.From) }
		if s.Words(item) < 2 || to-item.To != 1 || s.has(item, s.pause) || s.has(item, s.coordinates) || s.has(item, participle) {
			return none
		}
		list = prose.Concat(list, say("\n- "), s.Copy(run(item.From, to)))
	}
	return list
}
