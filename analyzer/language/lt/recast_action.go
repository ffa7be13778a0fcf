package lt

import (
	"plainly/analyzer/prose"
)

// actedOn reads what an action noun is done to, where nothing else stands before the noun.
func (s sentence) actedOn(action int) (phrase, bool) {
	object := s.objectOf(action)
	p, ok := s.phrase(object, "Gen")
	other := s.child(action, func(i int) bool {
		return i < action && i != object && s.at(i).Word && !s.at(i).Is("case", "cc", "mark")
	})
	// "Amžiaus nustatymo tyrimas" does nothing to "nustatymas".
	return p, ok && other < 0 && p.To == action && s.action(action) != "" && s.action(object) == "" && !s.hasWord(p.Run, "savo") && !s.has(p.Run, s.relative)
}

// alone reports whether a noun has no words after it, and none joined to it.
func (s sentence) alone(noun int) bool {
	r, _ := s.Phrase(noun)
	return r.To == noun+1 && !s.at(noun).Is("conj") && s.endsClean(phrase{r, noun, s.at(noun).Features})
}

// passiveOf writes an action noun as the passive predicate of its object.
func (s sentence) passiveOf(action int, when tense, p phrase) prose.Script {
	if !s.rules.Is("@transitive", s.action(action)) {
		return none
	}
	return s.instead(action, formFor(s.action(action), passiveFor(p.agreement, when)))
}

// happening writes a clause in which something is done to a phrase, or the phrase does something by itself.
func (s sentence) happening(action int, when tense, p phrase) prose.Script {
	verb := s.passiveOf(action, when, p)
	if s.rules.Is("@happens", s.action(action)) {
		verb = s.instead(action, formFor(s.action(action), third(when)))
	}
	return spaced(verb, s.recase(p, "Nom"))
}

// sinceTheDay recasts "nuo prašymo gavimo dienos" as "nuo dienos, kai gautas prašymas".
func (s sentence) sinceTheDay(action int) prose.Script {
	p, ok := s.actedOn(action)
	last, day := action, say("tada")
	if named := s.captures["day"]; !named.Empty() {
		last, day = named.From, s.text(named, nil)
	} else if !s.pause(action+1) || !s.listed("@time", p.From-2) || !s.among(p.From-1, "nuo") {
		return none
	}
	if !ok || !s.among(p.From-1, "nuo", "iki") || !s.alone(last) || s.among(last+1, "imtinai") || s.at(last).Is("nmod") && s.at(last).Head > last ||
		s.at(s.at(last).Head).Features.Has("VerbForm=Part") && s.at(last).Head > last && !s.predicate(s.at(last).Head) {
		return none
	}
	when := past
	if s.among(p.From-1, "iki") && s.timeless() {
		when = present
	}
	// The action may have a place of its own: "gavimo savivaldybėje dienos".
	place := run(action+1, last)
	if own, _ := s.Phrase(action); !place.Empty() && (own.To != last || s.caseOf(last-1) != "Loc" && s.caseOf(last-1) != "Dat") {
		return none
	}
	return s.closing(run(p.From, last+1), day, say(", kai"), s.happening(action, when, p), s.text(place, nil))
}

// timeClause recasts "prašymo nagrinėjimo metu" as "kai nagrinėjamas prašymas", and "atveju" as "jei".
func (s sentence) timeClause(action int) prose.Script {
	p, ok := s.actedOn(action)
	r := run(p.From, action+2)
	if own, whole := s.extent(action + 1); !ok || !whole || own != r || !s.timeless() || !s.complete() || !s.alone(action+1) || !s.standsAsTime(r, s.at(action+1).Head) {
		return none
	}
	joiner := map[string]string{"metu": "kai", "atveju": "jei", "laikotarpiu": "kol"}[s.at(action+1).Lower]
	return s.asClause(r, s.instead(action+1, joiner), s.happening(action, present, p))
}

// during recasts "posėdžio metu" as "per posėdį".
func (s sentence) during(occasion int) prose.Script {
	p, ok := s.phrase(occasion, "Gen")
	if own, whole := s.extent(occasion + 1); !ok || !whole || own != run(p.From, occasion+2) || !s.alone(occasion+1) || s.has(p.Run, s.relative) {
		return none
	}
	return s.replace(run(p.From, occasion+2), s.instead(occasion+1, "per"), s.recase(p, "Acc"))
}

// toDo recasts "prašymas dėl išmokos skyrimo" with "skirti išmoką", and "sprendžia dėl išmokos skyrimo" with "ar skirti išmoką".
func (s sentence) toDo(action int) prose.Script {
	p, ok := s.actedOn(action)
	governor, r := p.From-2, run(p.From-1, action+1)
	if !ok || !s.among(r.From, "dėl") || !s.alone(action) || !s.rules.Is("@yes-or-no", s.action(action)) || s.at(action).Head > action && s.at(action).Is("nmod") ||
		s.caseOf(r.To) == "Gen" && s.noun(r.To) || s.bracketed(action) || s.at(governor).Is("nmod") && s.at(governor).Head > governor {
		return none
	}
	deed := spaced(s.instead(action, s.action(action)), s.recase(p, "Acc"))
	switch {
	case s.listed("@request", governor):
		return s.replace(r, deed)
	case s.lemma(governor) == "sprendimas" && s.lemma(s.at(governor).Head) == "priimti" && s.at(governor).Head > action,
		s.lemma(governor) == "spręsti", s.lemma(governor) == "nuspręsti":
		// Any other decision has been taken, and says yes.
		return s.asClause(r, say("ar"), deed)
	}
	return none
}

// passives writes a series of action nouns, which ends before a place, as what is done to their one object.
func (s sentence) passives(to int) (from int, clause prose.Script) {
	first := to - 1
	for (s.coordinates(first-1) || s.among(first-1, ",")) && s.action(first-2) != "" {
		first -= 2
	}
	p, ok := s.actedOn(first)
	forms := map[int]string{}
	for i := first; i < to; i += 2 {
		forms[i] = s.passiveOf(i, present, p).Text()
	}
	if !ok {
		return 0, none
	}
	return p.From, spaced(s.text(run(first, to), forms), s.recase(p, "Nom"))
}

// seesToIt recasts "užtikrina sutarties vykdymą" as "užtikrina, kad būtų vykdoma sutartis", and "kontroliuoja" with "kaip".
func (s sentence) seesToIt(verb int) prose.Script {
	from, clause := s.passives(s.end())
	if from != verb+1 || s.among(s.end(), ":") || s.sharesObject(verb) {
		return none
	}
	joiner := "kaip"
	if s.lemma(verb) == "užtikrinti" {
		joiner = "kad būtų"
	}
	return s.asClause(run(from, s.end()), say(joiner), clause)
}

// sharesObject reports whether a verb follows another one that may have the same object.
func (s sentence) sharesObject(verb int) bool {
	return (s.coordinates(verb-1) || s.among(verb-1, ",")) && s.at(verb-2).Tag == "VERB" || s.among(verb-1, ")")
}

// howItIsDone recasts "nustato išmokų skyrimo tvarką" as "nustato, kaip skiriamos išmokos", in either order of the words.
func (s sentence) howItIsDone(order int) prose.Script {
	from, clause := s.passives(order)
	switch verb := s.at(order).Head; {
	case verb == from-1 && order+1 == s.end() && !s.sharesObject(verb):
		return s.asClause(run(from, order+1), s.instead(order, "kaip"), clause)
	case verb == order+1 && from == s.First() && s.complete() && !s.governs(verb, "conj"):
		return s.asClause(run(from, order+1), s.instead(order, "kaip"), clause)
	}
	return none
}

// plainVerb recasts a light verb and its noun: "atlikti dokumentų patikrinimą" as "patikrinti dokumentus".
func (s sentence) plainVerb(action int) prose.Script {
	light, objectCase := s.at(action).Head, "Acc"
	if s.negated(light) {
		objectCase = "Gen"
	}
	if !s.agreement(action, objectCase).Has("Number=Sing") || !s.alone(action) || s.sharesObject(light) {
		return none
	}
	// "Atlikus vertinimą" says that it is over, and "vertinus" does not.
	if s.verbIs(light, "Tense=Past|VerbForm=Ger") && !tellsResult(s.action(action)) {
		return none
	}
	r, verb := run(light, action+1), s.instead(light, s.like(light, s.action(action)))
	if action == light+1 && s.rules.Is("@needs-no-object", s.action(action)) && s.caseOf(light-1) != "Gen" && s.caseOf(light-1) != objectCase {
		return s.replace(r, verb)
	}
	p, ok := s.actedOn(action)
	if !ok || p.From != light+1 || !s.rules.Is("@transitive", s.action(action)) {
		return none
	}
	return s.replace(r, verb, s.recase(p, objectCase))
}

// plainPassive recasts "skaitiklio keitimas bus atliekamas" as "skaitiklis bus keičiamas", in either order of the words.
func (s sentence) plainPassive(action int) prose.Script {
	light := s.at(action).Head
	p, ok := s.actedOn(action)
	if !ok || !s.agrees(light, s.agreement(action, "Nom")) || !s.alone(action) || s.governs(light, "conj") || s.leansOn(light) || !s.rules.Is("@transitive", s.action(action)) {
		return none
	}
	verb := s.instead(light, formFor(s.action(action), s.at(light).Features.With(inCase(p.agreement, "Nom"))))
	switch {
	case p.From == light+1:
		return s.replace(run(light, action+1), verb, s.recase(p, "Nom"))
	case light == action+1 || light == action+2 && s.at(action+1).Is("cop"):
		return s.replace(run(p.From, light+1), s.recase(p, "Nom"), s.words(action+1, light), verb)
	}
	return none
}
