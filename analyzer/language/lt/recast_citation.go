package lt

import "plainly/analyzer/prose"

// asLaidDown recasts "įstatymų nustatyta tvarka" as "taip, kaip nustato įstatymai", which goes after the verb and its
// words. Where it cannot move there, it becomes "pagal įstatymus".
func (s sentence) asLaidDown(order int) prose.Script {
	const farthestMove = 16
	participle, verb := order-1, s.at(order).Head
	source := participle - 1
	for s.at(source).Is("conj") {
		source = s.at(source).Head
	}
	p, ok := s.series(source, s.caseOf(source))
	r, segment := run(p.From, order+1), s.segment(order)
	if !ok || p.To != participle || s.caseOf(source) != "Gen" && s.caseOf(source) != "Loc" || !s.listed("@source", source) && !s.listed("@actor", source) ||
		!s.at(order).Is("obl") || s.governs(order, "case") || s.listed("@takes-instrumental", verb) || !s.alone(order) || s.among(p.From-1, "ne") || s.among(r.To, ":") ||
		s.has(p.Run, s.relative) || s.among(p.From-1, "ir", "ar", "arba", "bei") && s.caseOf(p.From-2) != "" || s.at(p.From-1).Features.Has("VerbForm=Inf") && s.at(p.From-1).Is("acl") {
		return none
	}
	// In "tvarka, suderinta su…" the noun has more words, whatever the tree says.
	if s.among(r.To, ",") && (s.agrees(r.To+1, s.agreement(order, "Ins")) && s.at(r.To+1).Tag == "VERB" || s.among(r.To+1, "kuri", "kurią", "kurioje", "kuria")) {
		return none
	}
	clause := spaced(s.instead(order, "taip, kaip"), s.instead(participle, s.conjugate(participle, third(present))), s.recase(p, "Nom"))
	rest := run(r.To, s.end())
	verbal := func(i int) bool { return s.at(i).Tag == "VERB" && (!s.modifier(i) || s.predicate(i)) || s.pause(i) }
	switch {
	case s.hasWord(segment, "taip"):
	case verb < p.From && segment.Holds(verb) && (s.pause(r.To) || s.coordinates(r.To)):
		return s.closing(r, clause)
	case rest.Holds(verb) && verb-r.To <= 2 && s.complete() && s.Words(rest) <= farthestMove && !s.has(rest, s.negated) && !s.has(run(verb+1, rest.To), verbal) &&
		!s.has(run(r.To, verb), s.noun) && !s.hasWord(rest, "tvarka") && !s.at(verb).Is("acl"):
		return s.replace(run(p.From, rest.To), s.text(rest, nil), clause)
	}
	if !s.listed("@source", source) || s.at(p.From-1).Tag == "ADP" || s.pause(r.To) || s.coordinates(r.To) || s.hasWord(segment, "pagal") || s.modifier(r.To) && s.caseOf(r.To) == "Acc" {
		return none
	}
	return s.replace(r, s.instead(order, "pagal"), s.recase(p, "Acc"))
}

// accordingTo recasts "vadovaujantis šiuo įstatymu ir taisyklėmis" as "pagal šį įstatymą ir taisykles", and likewise
// "laikantis reikalavimų".
func (s sentence) accordingTo(verb int) prose.Script {
	governed := "Ins"
	if s.among(verb, "laikantis") {
		governed = "Gen"
	}
	p, ok := s.series(s.argument(verb, governed), governed)
	if !ok || p.From != verb+1 || s.governs(verb, "conj") || s.at(verb).Is("conj") || s.hasWord(s.segment(verb), "pagal") || s.has(p.Run, s.pause) {
		return none
	}
	for _, i := range append(s.Children(p.head, "conj"), p.head) {
		if !s.listed("@source", i) && !s.listed("@ground", i) {
			return none
		}
	}
	// The commas stay where they also close or open some other phrase.
	r := run(verb, p.To)
	before, after := s.segment(verb-2), s.segment(p.To+1)
	main := s.at(verb).Head
	if s.among(verb-1, ",") && (before.Holds(main) || before.From == s.First() && !s.has(before, s.subordinates) || s.subordinates(verb-2) || s.coordinates(verb-2)) {
		r.From--
	}
	if s.among(p.To, ",") && (r.From < verb || verb == s.First()) && main > p.To && after.Holds(main) && !s.has(after, s.subordinates) {
		r.To++
	}
	// With only one of its two commas, the phrase would join the words before it.
	if r.From < verb && r.To == p.To && s.among(p.To, ",") && !s.subordinates(p.To+1) && !s.among(p.To+1, "o", "tačiau", "bet", "išskyrus") {
		return none
	}
	script := spaced(s.instead(verb, "pagal"), s.recase(p, "Acc"))
	if r.From < verb && !script.IsZero() {
		script = prose.Concat(say(" "), script)
	}
	return s.replace(r, script)
}

// citationLast moves "Pagal 5 straipsnį" to the end of a sentence that has one clause.
func (s sentence) citationLast(source int) prose.Script {
	r, whole := s.extent(source)
	root, rest := s.Root(), run(r.To, s.end())
	if !whole || r.From != s.First() || s.at(source).Head != root || !s.predicate(root) || !s.complete() || s.has(rest, s.pause) || s.has(rest, s.negated) ||
		s.has(rest, func(i int) bool { return i != root && (s.predicate(i) || s.at(i).Features.Has("VerbForm=Part")) }) {
		return none
	}
	return s.replace(run(r.From, rest.To), s.text(rest, nil), s.text(r, nil))
}
