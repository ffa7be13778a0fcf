package lithuanian

// clauseVerb turns a participle into the verb of a clause whose subject has the given number and gender.
func (s *sentence) clauseVerb(r reading, form forms) string {
	switch {
	case r.verb == nil || r.definite || r.tense == present && !s.timeless() || s.adjectival(r):
		return ""
	case r.class == passive:
		return r.paradigm.inflect(r.stem, form.in(nominative))
	}
	return r.verb.finite(r.tense, r.negated)
}

// adjectival reports whether a participle is an adjective in effect: galimas, susijęs, buvęs.
func (s *sentence) adjectival(r reading) bool {
	return (r.class == passive || r.tense == past) && s.verbListed("@adjectival", r.verb)
}

// relativeClause recasts the participles after a noun and a comma: "asmuo, gaunantis" as "asmuo, kuris gauna".
func (s *sentence) relativeClause() string {
	first, antecedent, end := s.at(s.from).best(), s.at(s.from-2), s.segmentEnd(s.from)
	form := first.forms & antecedent.formsAs(noun)
	if s.at(s.from-3).coordinates() && first.forms&^(masculine&plural) == 0 && antecedent.in(first.forms<<(cells/2)) {
		// Two nouns of different genders take the masculine.
		form = first.forms
	}
	// "-ių" does not show whether the participle also describes a masculine noun before "ir".
	if form&genitive&plural&feminine != 0 && s.has(max(s.segmentStart(s.from-2), s.from-5), s.from, func(i int) bool { return s.at(i).coordinates() }) {
		return ""
	}
	if !antecedent.is(noun) || s.at(s.from).mayBe(gerund) || form == 0 || s.pause(s.from+1) || s.listed("@exception", s.from-2) || !s.describesNounBefore(first, form) {
		return ""
	}
	changed := map[int]string{}
	for i := s.from; i < end; i++ {
		w := s.at(i)
		joined := s.at(i-1).coordinates() || s.at(i-1).Text == ")" && s.at(i-2).coordinates()
		switch {
		case i == s.from || w.is(participle) && w.best().forms&form != 0 && joined && i < s.to:
			if changed[i] = s.clauseVerb(w.best(), form); changed[i] == "" || w.best().class != first.class {
				return ""
			}
		case w.is(participle) && w.in(form) && (joined || !s.attributive(i)), w.is(finite | relative), joined && w.is(gerund|half), w.in(form) && w.is(adjective) && !s.attributive(i):
			return ""
		}
	}
	// A later participle of the same noun, or a relative clause, could not follow the new clause.
	next := s.segmentEnd(end + 1)
	if s.at(end).Text == "," && s.has(end+1, s.end(), func(i int) bool {
		sibling := s.at(i).is(participle) && s.at(i).in(form) && !s.predicate(i)
		return sibling && s.at(i-1).coordinates() || i < next && (sibling && (i == end+1 || !s.attributive(i)) || s.at(i).is(relative))
	}) {
		return ""
	}
	return spaced(pronounFor("kuris", form.in(nominative)), s.text(s.from, s.to, changed))
}

// describesNounBefore rules out the other parts that a participle after a comma plays.
func (s *sentence) describesNounBefore(r reading, form forms) bool {
	start := s.segmentStart(s.from - 1)
	beforeObject := r.class == active && form&accusative != 0 && s.verbListed("@transitive", r.verb)
	switch {
	case s.attributive(s.from) && !beforeObject:
		// It opens the next item of a series.
		return false
	case s.has(start, s.from, s.subordinates) && s.hasClass(start, s.from, relative):
		return false
	case r.class == passive && r.forms&nominative != 0:
		// It may be the main verb.
		return r.tense == past && start == 0 && !s.has(0, s.from, s.mayBePredicate) && s.predicate(s.segmentEnd(s.from)+1)
	}
	// "Savivaldybė, gavusi prašymą" says when, and not which.
	return form&nominative == 0 || r.tense == present || s.listed("@person", s.from-2) && s.timeless()
}

// leadingParticiple recasts a participle and its words before a noun:
// "išmoką gaunantis asmuo" as "asmuo, kuris gauna išmoką", "mero patvirtintas planas" as "planas, kurį patvirtino meras".
func (s *sentence) leadingParticiple() string {
	at := s.to - 1
	for at > s.from && !s.at(at).is(participle) {
		at--
	}
	r := s.at(at).best()
	head, ok := s.phraseIn(at+1, s.to, r.forms)
	if !ok || at == s.from || r.verb == nil || s.at(head.head()).is(personal) || s.listed("@abstract", head.head()) || !s.endsAlone(head) {
		return ""
	}
	if s.at(at+1).capitalised() || s.at(s.from).capitalised() && s.from > 0 && r.class == active {
		return ""
	}
	named := s.text(head.from, head.to, nil)
	if r.class == passive && !s.opensWithComplement(at) {
		agent, ok := s.phraseIn(s.from, at, genitive)
		if !ok || !s.listed("@actor", agent.head()) || !s.opensPhrase(s.from) || r.negated || r.definite || !s.verbListed("@transitive", r.verb) {
			return ""
		}
		return s.closed(spaced(named, ",", pronounFor("kuris", head.form.in(accusative)), r.verb.finite(r.tense, false), s.recase(agent, nominative)))
	}
	if !s.opensWithComplement(at) && !s.belongsToParticiple(at) {
		return ""
	}
	return s.closed(spaced(named, ",", pronounFor("kuris", head.form.in(nominative)), s.clauseVerb(r, head.form), s.text(s.from, at, nil)))
}

// endsAlone reports whether a clause may follow a phrase without parting it from words that belong to it.
func (s *sentence) endsAlone(p phrase) bool {
	next, inGenitive := s.at(p.to), s.at(p.head()).in(genitive)
	switch {
	case s.hasClass(s.segmentStart(s.from), s.from, relative) || next.nested:
		return false
	case p.to == s.end():
		return next.Text != ":"
	case next.Text == ",":
		return s.at(p.to+1).among("jei", "jeigu", "kai", "tačiau", "bet", "o", "išskyrus") || s.leadsIn(p.to)
	case p.form&genitive != 0:
		return next.is(finite)
	case s.predicate(p.to):
		return !inGenitive || next.is(finite) || next.best().forms&p.form != 0
	}
	// A phrase that opens its clause may be followed by other words of the verb.
	opening := s.from == 0 || s.from == 1 && s.subordinates(0)
	verb := s.find(p.to, s.segmentEnd(p.to), s.predicate)
	return opening && !inGenitive && !s.listed("@takes-words", p.head()) && verb < s.segmentEnd(p.to) && !s.hasWord(p.to, verb, "ir", "ar", "arba", "bei") &&
		(next.is(noun|determiner) && !s.hasClass(p.to, verb, infinitive) || next.among("per", "ne", "taip", "kas"))
}

// opensWithComplement reports whether the sentence opens with one prepositional phrase, a participle, and a subject with its verb.
func (s *sentence) opensWithComplement(at int) bool {
	r := s.at(at).best()
	governs := map[string]forms{"pagal": accusative, "į": accusative, "iš": genitive, "su": instrumental}[s.at(s.from).lower]
	if r.class == passive && r.tense == past && s.at(s.from).among("iki") {
		governs = genitive
	}
	_, ok := s.phraseIn(s.from+1, at, governs)
	return ok && s.from == 0 && s.complete() && r.forms&nominative != 0 && s.at(s.to-1).in(nominative) && s.predicate(s.to) &&
		(r.class == active || r.tense == past)
}

// belongsToParticiple reports whether the match, up to its active participle, is one object or place of that participle.
func (s *sentence) belongsToParticiple(at int) bool {
	r, from, previous := s.at(at).best(), s.from, s.at(s.from-1)
	if from > 0 && !previous.is(finite|infinitive) && !s.predicate(from-1) && (from > 1 || !s.subordinates(0)) {
		return false
	}
	var wanted forms
	switch {
	case s.at(from).among("pagal") && s.verbListed("@takes-place", r.verb):
		from, wanted = from+1, accusative
	case r.negated && s.verbListed("@transitive", r.verb) || s.verbListed("@takes-genitive", r.verb):
		wanted = genitive
	case s.verbListed("@transitive", r.verb):
		wanted = accusative
	case s.verbListed("@takes-place", r.verb):
		wanted = locative
	}
	_, ok := s.phraseIn(from, at, wanted)
	return ok && (wanted != genitive || s.opensPhrase(from))
}

// citedLast recasts "šio straipsnio 1 dalyje nurodyti asmenys" as "asmenys, kurie nurodyti šio straipsnio 1 dalyje".
func (s *sentence) citedLast() string {
	// Between a locative and a nominative, "nurodyti" is no infinitive.
	at := s.find(s.from, s.to, func(i int) bool { return s.listed("@laid-down", i) && s.at(i-1).in(locative) })
	r, previous := s.at(at).as(passive), s.at(s.from-1)
	head, ok := s.phraseIn(at+1, s.to, r.forms)
	if !ok || r.definite || s.at(s.from).nested || s.listed("@abstract", head.head()) || s.at(at+1).capitalised() || s.at(at+1).is(participle) ||
		s.has(s.segmentStart(s.from), s.from, func(i int) bool { return s.at(i).is(relative) }) {
		return ""
	}
	// The citation may be the last of several, or follow another participle's words.
	if (previous.coordinates() || previous.Text == ",") && (s.at(s.from-2).in(locative|genitive) || s.at(s.from-2).is(number|modifier|mark)) && !s.leadsIn(s.from-1) ||
		previous.is(participle) && !s.predicate(s.from-1) || previous.in(locative) {
		return ""
	}
	if _, plain := s.phraseIn(s.from, at, locative); !s.endsAlone(head) || !plain && !s.numberedCitation(at) ||
		!s.at(s.from).is(determiner) && !s.opensPhrase(s.from) {
		return ""
	}
	subject := head.form.in(nominative)
	return s.closed(spaced(s.text(head.from, head.to, nil), ",", pronounFor("kuris", subject), r.paradigm.inflect(r.stem, subject), s.text(s.from, at, nil)))
}

// numberedCitation reports whether the match, up to a place, is no more than "šio straipsnio 1 ir 2 dalyse".
func (s *sentence) numberedCitation(to int) bool {
	return s.at(s.from).is(determiner) && s.hasClass(s.from, to, number) && !s.has(s.from, to, func(i int) bool {
		w := s.at(i)
		return !w.is(number|mark) && !w.coordinates() && (!w.in(genitive|locative) || w.is(verbal))
	})
}

// whenClause recasts what a subject does first or meanwhile: both "Meras, gavęs prašymą, atsako" and
// "Gavęs prašymą, meras atsako" become "Kai meras gauna prašymą, jis atsako".
func (s *sentence) whenClause() string {
	comma := s.segmentEnd(0)
	at, end := comma+1, s.to-1
	subject, ok := s.phraseIn(0, comma, nominative)
	if s.at(0).is(active | half) {
		at, end = 0, comma
		subject, ok = s.phraseFrom(comma+1, nominative)
		ok = ok && subject.to == s.to && !s.at(s.to).coordinates() && !s.at(s.to).nested
	}
	r := s.at(at).best()
	tellsTime := r.class == half && r.verb != nil && !s.verbListed("@manner", r.verb) ||
		r.class == active && r.tense == past && s.verbListed("@event", r.verb) && (at == 0 || !s.listed("@person", subject.head()))
	if !ok || !tellsTime || s.from != 0 || !s.complete() || r.forms&subject.form == 0 || r.negated || end != s.clausesEnd(at) {
		return ""
	}
	main := s.find(s.to, s.segmentEnd(s.to), s.predicate)
	if s.subordinate(s.to) || s.at(s.to).is(conjunction) || main == s.segmentEnd(s.to) || s.at(main).best().tense != present || s.at(main).best().person != "" ||
		s.hasClass(at+1, main, half) || s.hasClass(at+1, s.segmentEnd(at), finite) || s.has(at+1, main, func(i int) bool { return s.at(i).is(active) && s.at(i).in(subject.form) && !s.attributive(i) }) {
		return ""
	}
	clause := s.followedBy(spaced("kai", s.text(subject.from, subject.to, nil), r.verb.finite(present, false)), at+1, end)
	return spaced(clause, ",", pronounFor("jis", subject.form))
}
