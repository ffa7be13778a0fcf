package lithuanian

// attributive reports whether a participle or an adjective describes a noun that follows it.
func (s *sentence) attributive(i int) bool {
	agreeing := s.at(i).formsAs(modifier)
	for j := i + 1; s.at(j).is(nominal | number); j++ {
		if w := s.at(j); w.is(noun) && w.in(agreeing) {
			return true
		} else if w.is(noun) && !w.in(genitive) {
			break
		}
	}
	return false
}

// predicate reports whether a word is surely the verb of a clause. A present passive often stands without "yra".
func (s *sentence) predicate(i int) bool {
	w := s.at(i)
	r := w.best()
	if r.class != passive || r.definite || r.tense != present || r.forms != 0 && r.forms&nominative == 0 {
		return r.class == finite
	}
	if s.at(i-1).Text == "," && s.at(i-2).is(noun) && s.at(i-2).in(r.forms) {
		return false
	}
	return !s.attributive(i) || s.at(i-1).is(noun) && s.at(i-1).surelyIn(r.forms&nominative)
}

func (s *sentence) mayBePredicate(i int) bool {
	w := s.at(i)
	r := w.best()
	return s.predicate(i) || w.is(unknown) && !w.capitalised() && !w.abbreviated() ||
		r.class == passive && !r.definite && r.forms&nominative != 0 && (r.tense == present || !s.attributive(i))
}

// subordinates reports whether a word opens a subordinate clause.
func (s *sentence) subordinates(i int) bool {
	w := s.at(i)
	return w.is(relative) && !s.at(i-1).among("bet") || w.among("jei", "jeigu", "kai", "kad", "jog", "kol", "nes", "kadangi", "nors", "kur", "kada", "nebent") ||
		s.pause(i-1) && w.among("ar", "kaip", "kiek", "kas", "ką", "ko", "kam", "kuo", "kodėl", "negu", "nei")
}

// subordinate reports whether the segment that starts at a place holds a subordinate clause.
func (s *sentence) subordinate(from int) bool { return s.has(from, s.segmentEnd(from), s.subordinates) }

// mainPredicate finds the first verb of a main clause in a range that starts a segment, or else returns to.
func (s *sentence) mainPredicate(from, to int) int {
	for ; from < to; from = s.segmentEnd(from) + 1 {
		end := min(to, s.segmentEnd(from))
		if at := s.find(from, end, s.predicate); at < end && !s.subordinate(from) {
			return at
		}
	}
	return to
}

// leadsIn reports whether a comma ends an opening condition or gerund phrase, after which the main clause starts.
func (s *sentence) leadsIn(comma int) bool {
	return s.segmentStart(comma) == 0 && (s.subordinates(0) || s.at(0).is(gerund)) && s.has(comma+1, s.segmentEnd(comma+1), s.predicate)
}

// onlyDependents reports whether the sentence, from a pause to its end, has nothing but subordinate clauses and participle phrases.
func (s *sentence) onlyDependents(pause int) bool {
	for ; pause < s.end(); pause = s.segmentEnd(pause + 1) {
		if s.at(pause).Text != "," || !s.subordinate(pause+1) && (!s.at(pause+1).is(participle) || s.mayBePredicate(pause+1) || s.attributive(pause+1)) {
			return false
		}
	}
	return true
}

// timeless reports whether the sentence is not about the past, so that a new clause may be in the present.
func (s *sentence) timeless() bool {
	main := s.mainPredicate(0, s.end())
	// A past participle needs no "buvo" to be the verb: "nustatyta, kad".
	if s.has(0, main, func(i int) bool {
		r := s.at(i).as(passive)
		verbless := i > 0 && !s.has(s.segmentStart(i), s.segmentEnd(i), s.predicate) && s.at(i-1).Text == ","
		describes := s.attributive(i) && !verbless || s.at(i-1).Text == "," && s.at(i-2).is(noun) && s.at(i-2).in(r.forms&nominative)
		return r.tense == past && r.forms&nominative != 0 && !r.definite && !describes && !s.subordinate(s.segmentStart(i))
	}) {
		return false
	}
	if main == s.end() {
		// A word that the lexicon lacks may be the verb.
		return !s.has(0, main, func(i int) bool { return s.at(i).is(unknown) && s.mayBePredicate(i) })
	}
	return s.at(main).best().tense != past
}

// tellsOfOneEvent reports whether a past gerund is about the reader's own case, and so is over and done.
func (s *sentence) tellsOfOneEvent(r reading) bool {
	main := s.mainPredicate(0, s.end())
	return r.tense == past && (s.hasWord(s.from, s.to, "jūsų") || s.at(main).best().person != "" || s.listed("@finding", main) || s.listed("@finding", s.to+1))
}

// subject reads the subject that opens the sentence, and finds its verb.
func (s *sentence) subject() (p phrase, verb int, ok bool) {
	p, ok = s.phraseFrom(0, nominative)
	verb = s.mainPredicate(0, s.end())
	if !ok || verb == s.end() || verb < p.to || s.at(p.to).nested {
		return p, verb, false
	}
	rival := func(i int) bool { return s.at(i).is(noun|personal) && s.at(i).surelyIn(nominative) }
	r := s.at(verb).best()
	switch {
	case s.has(p.to, verb, func(i int) bool { return s.at(i).coordinates() || rival(i) && !s.subordinate(s.segmentStart(i)) }):
		return p, verb, false
	case r.class == passive:
		return p, verb, r.forms&p.form != 0
	case s.at(p.head()).in(genitive):
		return p, verb, !r.negated && !s.has(verb, s.segmentEnd(verb), rival)
	}
	return p, verb, r.person == ""
}

func pronounFor(name string, form forms) string { return grammar().paradigms[name].inflect("", form) }

// clausesEnd is the end of a segment and of the subordinate clauses right after it.
func (s *sentence) clausesEnd(i int) int {
	end := s.segmentEnd(i)
	for s.at(end).Text == "," && s.subordinates(end+1) {
		end = s.segmentEnd(end + 1)
	}
	return end
}
