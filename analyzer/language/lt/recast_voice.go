package lt

import "plainly/analyzer/prose"

// sharesSubject reports whether later words lean on the subject of a passive, so that it must stay a nominative.
func (s sentence) sharesSubject(passive int) bool {
	return s.leansOn(passive) || s.has(run(passive+1, s.end()), func(i int) bool {
		return !s.has(s.segment(i), s.subordinates) && (s.predicate(i) || s.among(i, "savo") || s.caseOf(i) == "Nom" ||
			i == passive+1 && (s.lemma(i) == "visas" || s.lemma(i) == "pats") && !s.noun(i+1) ||
			s.at(i).Is("conj") && s.at(i).Tag == "VERB" || s.at(i).Features.Has("VerbForm=Conv"))
	})
}

// mayBeDone recasts "sprendimas gali būti skundžiamas" as "sprendimą galima skųsti", and "turi būti" with "reikia".
func (s sentence) mayBeDone(passive int) prose.Script {
	modal := passive - 2
	p, ok := s.phrase(max(s.dependent(modal, "nsubj"), s.dependent(passive, "nsubj")), "Nom")
	if !ok || p.To > modal || !s.pause(p.From-1) && !s.subordinates(p.From-1) || !s.agrees(passive, p.agreement) || s.negated(passive) ||
		s.verbListed("@adjectival", passive) || !s.listed("@transitive", passive) || s.sharesSubject(passive) || s.at(modal).Is("conj") && p.From != s.segment(modal).From ||
		s.argument(passive, "Gen") >= 0 || s.argument(modal, "Gen") >= 0 || s.has(run(p.From, modal), s.relative) ||
		s.has(run(p.To, modal), func(i int) bool { return s.coordinates(i) || s.caseOf(i) == "Nom" || s.pause(i) }) ||
		s.has(run(passive, s.segment(passive).To), func(i int) bool {
			return s.caseOf(i) == "Gen" && (s.listed("@actor", i) || s.listed("@person", i)) && s.at(i).Head < i
		}) {
		return none
	}
	objectCase, may := "Acc", "galima"
	if s.among(modal, "turi") {
		may = "reikia"
	} else if s.among(modal, "negali") {
		objectCase, may = "Gen", "negalima"
	}
	return s.replace(run(p.From, passive+1), s.recase(p, objectCase), s.words(p.To, modal), s.instead(modal, may), s.instead(passive, s.conjugate(passive, "VerbForm=Inf")))
}

// activeVoice recasts "planas buvo patvirtintas tarybos" as "taryba patvirtino planą".
func (s sentence) activeVoice(passive int) prose.Script {
	p, ok := s.phrase(s.dependent(passive, "nsubj"), "Nom")
	agent, named := s.series(s.child(passive, s.agent), "Gen")
	verb, when := run(passive, passive+1), tenseOf(s.finiteOf(passive).Features)
	if s.dependent(passive, "cop") == passive-1 {
		verb.From--
	}
	whole := run(p.From, max(agent.To, verb.To))
	// "Yra patvirtintas" is a state, which no one tense of the verb says.
	if !ok || !named || p.From != s.First() || !s.complete() || !s.agrees(passive, p.agreement) || !s.listed("@actor", agent.head) ||
		s.Words(whole) != s.Words(p.Run)+s.Words(verb)+s.Words(agent.Run) || s.negated(passive) || s.negated(verb.From) || s.sharesSubject(passive) ||
		s.at(passive).Features.Has("Tense=Past") && !s.among(verb.From, "buvo", "bus") || !s.listed("@transitive", passive) {
		return none
	}
	return s.replace(whole, s.recase(agent, "Nom"), s.instead(passive, s.conjugate(passive, third(when))), s.recase(p, "Acc"))
}

// subjectFirst recasts "Ilgą veiksmų sąrašą tvirtina meras" as "Meras tvirtina ilgą veiksmų sąrašą".
func (s sentence) subjectFirst(verb int) prose.Script {
	const shortestObject = 5
	subject, ok := s.series(s.dependent(verb, "nsubj"), "Nom")
	head := s.argument(verb, "Acc")
	object, whole := s.extent(head)
	if !ok || !whole || !s.complete() || subject.Run != run(verb+1, s.end()) || object.From != s.First() || s.Words(run(object.To, verb)) > 0 ||
		s.Words(object) < shortestObject || !s.noun(head) || !s.listed("@actor", subject.head) && !s.listed("@source", subject.head) ||
		s.hasWord(object, "savo", "jo", "jos", "tik", "–") || s.has(subject.Run, s.pause) ||
		s.has(subject.Run, func(i int) bool { return s.lemma(i) == "jis" && s.Words(run(subject.From, i)) == 0 }) {
		return none
	}
	return s.replace(run(object.From, subject.To), s.text(subject.Run, nil), s.words(verb, verb+1), s.text(object, nil))
}
