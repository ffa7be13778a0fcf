package lithuanian

// happening writes a clause in which something happens to a phrase, or the phrase does something by itself.
func (s *sentence) happening(v *verb, when tense, p phrase) string {
	predicate := s.verbOf(v, when, p)
	if s.at(p.head()).is(personal) {
		return spaced(s.recase(p, nominative), predicate)
	}
	return spaced(predicate, s.recase(p, nominative))
}

// verbOf writes the verb of such a clause.
func (s *sentence) verbOf(v *verb, when tense, p phrase) string {
	switch {
	case s.hasWord(p.from, p.to, "savo"):
	case s.verbListed("@happens", v):
		return v.finite(when, false)
	case s.verbListed("@transitive", v) && !s.listed("@actor", p.head()):
		// After "komisijos vertinimo" nobody knows whether the commission assesses or is assessed.
		return v.passive(when, false, p.form.in(nominative))
	}
	return ""
}

// gerundClause recasts a gerund and the noun after it:
// "pasibaigus terminui" as "kai pasibaigia terminas", "skiriant išmoką" as "kai skiriama išmoka".
func (s *sentence) gerundClause() string {
	r := s.at(s.from).best()
	if !s.timeless() || s.tellsOfOneEvent(r) || s.hasClass(s.to, s.segmentEnd(s.to), gerund) || s.at(s.from-1).in(dative) && s.at(s.from-1).is(noun|personal) && s.from < 3 {
		return ""
	}
	opening := s.from == 0 && s.complete() && (s.has(s.to, s.end(), s.mayBePredicate) && s.at(s.to).Text == "," || s.mainFollows())
	if !opening && !s.standsAsTime() || s.seriesGoesOn(0) {
		return ""
	}
	if p, ok := s.phraseFrom(s.from+1, dative); ok && p.to == s.to && !r.negated && !s.seriesGoesOn(dative) {
		if s.at(s.from).among("esant") && !s.at(p.head()).among("reikalui") {
			return s.asClause(spaced("kai yra", s.recase(p, nominative)))
		}
		if s.verbListed("@happens", r.verb) {
			return s.asClause(spaced("kai", s.happening(r.verb, present, p)))
		}
	}
	if !opening || !s.pause(s.to) || s.hasClass(s.from+1, s.to, verbal&^participle&^infinitive) || s.hasWord(s.from, s.to, "savo") {
		return ""
	}
	if s.at(s.from).among("nesant") && s.at(s.from+1).in(genitive) && !s.resumes(s.to+1, genitive) {
		return s.followedBy("kai nėra", s.from+1, s.to)
	}
	if !s.verbListed("@transitive", r.verb) || s.verbListed("@manner", r.verb) || s.verbListed("@happens", r.verb) {
		return ""
	}
	if p, ok := s.phraseIn(s.from+1, s.to, genitive); ok && r.negated && r.tense == past && !s.resumes(s.to+1, genitive) && !s.hasWord(s.to, s.end(), "anksčiau", "dar") {
		return spaced("jei", r.verb.passive(present, true, p.form.in(nominative)), s.recase(p, nominative))
	}
	p, ok := s.phraseFrom(s.from+1, accusative)
	if !ok || r.negated || s.stray(p.to, accusative) || s.has(p.to, s.to, s.complementsObject) {
		return ""
	}
	return s.followedBy(spaced("kai", r.verb.passive(present, false, p.form.in(nominative)), s.recase(p, nominative)), p.to, s.to)
}

// complementsObject reports whether a word may say what the object is or becomes, and so leans on its case.
func (s *sentence) complementsObject(i int) bool {
	return s.at(i).is(modifier) && !s.attributive(i) || s.at(i).is(active) || s.at(i).among("kaip")
}

// mainFollows reports whether the main clause starts right after an opening phrase that has no comma.
func (s *sentence) mainFollows() bool {
	_, subject := s.phraseFrom(s.to, nominative)
	return !s.pause(s.to) && (subject || s.predicate(s.to)) && s.has(s.to, s.segmentEnd(s.to), s.mayBePredicate)
}

// standsAsTime reports whether the match ends its segment, after a verb whose time it can tell.
func (s *sentence) standsAsTime() bool {
	start := s.segmentStart(s.from)
	if !s.pause(s.to) || s.at(s.from).nested || s.at(s.from-1).nested || s.at(s.from-1).is(adverb) || s.has(start, s.from, s.subordinates) {
		return false
	}
	// "Per mėnesį pasibaigus terminui" counts from the event.
	counts := s.has(start, s.from, func(i int) bool { return s.at(i).among("per", "kaip") || s.at(i).is(gerund) })
	return !counts && (s.has(start, s.from, s.predicate) || start == s.from && s.at(s.to).Text == "," && s.from > 0)
}

// seriesGoesOn reports whether the match may be followed by more words in a case, or by more gerunds.
func (s *sentence) seriesGoesOn(grammaticalCase forms) bool {
	return s.at(s.to).Text == "," && (s.resumes(s.to+1, grammaticalCase) || s.hasClass(s.to+1, s.segmentEnd(s.to+1), gerund)) ||
		s.at(s.from-1).Text == "," && s.hasClass(s.segmentStart(s.from-1), s.from, gerund)
}

// dativeClause recasts a gerund after its own subject: "darbuotojui pažeidus sutartį" as "kai darbuotojas pažeidžia sutartį".
func (s *sentence) dativeClause() string {
	p, ok := s.phraseFrom(s.from, dative)
	at := s.find(p.to, s.to, func(i int) bool { return s.at(i).is(gerund) })
	r := s.at(at).best()
	if !ok || at == s.to || r.verb == nil || !s.timeless() || s.tellsOfOneEvent(r) || s.from > 0 || !s.complete() || s.at(s.to).Text != "," && (at != s.to-1 || !s.mainFollows()) ||
		s.hasClass(at+1, s.to, gerund|finite) || s.seriesGoesOn(0) || at > p.to && (at > p.to+1 || !s.at(p.to).is(adverb)) ||
		s.verbListed("@takes-dative", r.verb) || r.negated && s.verbListed("@happens", r.verb) || r.verb.infinitive == "būti" {
		return ""
	}
	joiner := "kai"
	if r.negated {
		joiner = "jei"
	}
	clause := spaced(s.followedBy(spaced(joiner, s.recase(p, nominative)), p.to, at), r.verb.finite(present, r.negated))
	return s.closed(s.followedBy(clause, at+1, s.to))
}

// purposeClause recasts an aim: "siekdamas užtikrinti" as "kad užtikrintų", "siekiant užtikrinti saugą" as "kad būtų užtikrinta sauga".
func (s *sentence) purposeClause() string {
	r, end := s.at(s.from+1).best(), s.segmentEnd(s.from)
	more := func(i int) bool { return s.at(i).is(infinitive|gerund|half) || s.predicate(i) }
	next := s.segmentEnd(end + 1)
	if r.class != infinitive || r.verb == nil || s.at(s.from).nested || s.has(s.from+2, end, more) ||
		s.has(end+1, s.find(end+1, next, s.mayBePredicate), func(i int) bool { return s.at(i).is(infinitive) }) || s.at(s.from-1).is(adverb) {
		return ""
	}
	opened := func(text string) string {
		if s.pause(s.from - 1) {
			return text
		}
		if !s.has(s.segmentStart(s.from), s.from, s.mayBePredicate) || s.at(s.from-1).is(conjunction) {
			return ""
		}
		return spaced(",", text)
	}
	if s.at(s.from).is(half) {
		if s.at(s.mainPredicate(0, s.end())).best().person != "" {
			return ""
		}
		return opened(s.followedBy(spaced("kad", r.verb.finite(conditional, r.negated)), s.from+2, s.to))
	}
	p, ok := s.phraseFrom(s.from+2, accusative)
	if !ok || p.to != s.to || r.negated || !s.verbListed("@transitive", r.verb) || s.stray(p.to, accusative) ||
		s.has(p.to, end, s.complementsObject) || s.hasWord(s.from, end, "savo") {
		return ""
	}
	return opened(spaced("kad būtų", r.verb.passive(past, false, p.form.in(nominative)), s.recase(p, nominative)))
}
