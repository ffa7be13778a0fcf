package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// clauseVerb turns a participle into the verb of a relative clause.
func (s sentence) clauseVerb(i int, agreement syntax.Features) string {
	features := s.at(i).Features
	when := tenseOf(features)
	switch {
	case !s.agrees(i, agreement) || features.Has("Definite=Def") || when == present && !s.timeless() || when != present && when != past,
		s.verbListed("@adjectival", i) && (when == past || features.Has("Voice=Pass")),
		s.governs(i, "cop", "nsubj", "mark") || !agreement.Has("Case=Nom") && s.child(i, func(j int) bool {
			return !s.at(j).Is("conj") && s.agrees(j, agreement) || s.child(j, func(k int) bool { return s.among(k, "kaip") }) >= 0
		}) >= 0:
		return ""
	case features.Has("Voice=Pass"):
		return s.formOf(i, inCase(agreement, "Nom"))
	}
	// "Sutampantis" may be of "sutapti" or of "sutampyti", and only usage can choose.
	if verb, found := Inflector.VerbOf(s.formOf(i, "Case=Nom|Gender=Masc|Number=Sing")); found && verb != s.conjugate(i, "VerbForm=Inf") {
		return formFor(verb, third(when))
	}
	if s.ofTwoVerbs(i) {
		return ""
	}
	return s.conjugate(i, third(when))
}

// ofTwoVerbs reports whether an active participle or a gerund is also that of another verb in use: "mokantis" pays or teaches.
func (s sentence) ofTwoVerbs(i int) bool {
	lemma, when := s.lemma(i), tenseOf(s.at(i).Features)
	// A past form is shared only with a rarer twin of the same verb: "nutraukti", "nutraukyti".
	if when == past && s.verbListed("@transitive", i) {
		return false
	}
	if positive, cut := strings.CutPrefix(lemma, "ne"); cut && s.negated(i) {
		lemma = positive
	}
	participle := formFor(lemma, passiveFor(agreements[0], when).With("Voice=Act"))
	return len(slices.DeleteFunc(verbsOfParticiple(participle), func(v verb) bool { return !v.used })) > 1
}

// relativeClause recasts the participles after a noun and a comma: "asmuo, gaunantis" as "asmuo, kuris gauna".
func (s sentence) relativeClause(participle int) prose.Script {
	noun, head, t := participle-2, s.at(participle).Head, s.at(participle)
	agreement := s.agreement(noun, s.caseOf(noun))
	r, whole := s.extent(participle)
	joined := s.at(noun).Is("conj")
	if !whole || !s.noun(noun) || head != noun && (!joined || s.at(noun).Head != head) || r.To == participle+1 || !s.pause(r.To) ||
		!s.numberShows(noun) || s.lemma(noun) == "atvejis" || s.inTitle(noun) || s.has(s.segment(noun), s.relative) || s.has(s.segment(participle), s.predicate) {
		return none
	}
	// Only the masculine plural shows that a participle describes two nouns.
	if joined && agreement != "" && (!agreement.Has("Gender=Masc|Number=Plur") && (agreement.Has("Case=Gen") || agreement.Has("Number=Sing"))) {
		return none
	}
	// "Savivaldybė, gavusi prašymą" says when, and not which.
	if agreement.Has("Case=Nom") && t.Features.Has("Tense=Past|Voice=Act") && (!s.listed("@person", noun) || !s.timeless()) ||
		agreement.Has("Case=Nom") && t.Features.Has("Tense=Pres|Voice=Pass") {
		return none
	}
	forms := map[int]string{participle: s.clauseVerb(participle, agreement)}
	for _, i := range s.Children(participle, "conj") {
		if forms[i] = s.clauseVerb(i, agreement); s.at(i).Features.Get("Voice") != t.Features.Get("Voice") {
			return none
		}
	}
	// Another participle of the same noun, or a relative clause, could not follow the new clause.
	if s.has(run(participle, s.end()), func(i int) bool {
		_, changed := forms[i]
		ofLaterNoun := s.at(i).Tag == "ADJ" && s.at(i).Head > i && s.Sure(i) >= sure
		return !changed && !ofLaterNoun && s.agrees(i, agreement) && !s.predicate(i) && (s.at(i).Head < i && !s.among(i-1, ",") || s.at(i).Head <= participle || s.coordinates(i-1))
	}) || s.has(s.segment(r.To+1), s.relative) {
		return none
	}
	return s.replace(r, say(pronounFor("kuris", agreement, "Nom")), s.text(r, forms))
}

// inTitle reports whether a noun is among the genitives that name a law.
func (s sentence) inTitle(noun int) bool {
	for s.at(noun).Is("nmod") && s.at(noun).Head > noun {
		if noun = s.at(noun).Head; s.listed("@source", noun) {
			return true
		}
	}
	return false
}

// leadingParticiple recasts a participle and its words before a noun: "išmoką gaunantis asmuo" as
// "asmuo, kuris gauna išmoką", and "mero patvirtintas planas" as "planas, kurį patvirtino meras".
func (s sentence) leadingParticiple(participle int) prose.Script {
	noun := s.at(participle).Head
	own, whole := s.extent(participle)
	p, ok := s.phrase(noun, s.caseOf(noun))
	if !whole || !ok || own.To != participle+1 || own.From == participle || p.To != noun+1 || own.From != p.From || !s.endsAlone(p) ||
		!s.numberShows(noun) || s.listed("@abstract", noun) || s.at(participle+1).Capitalised() || s.has(s.segment(participle), s.relative) ||
		s.has(run(participle+1, noun), func(i int) bool {
			return !s.at(i).Word || s.at(i).Features.Has("VerbForm=Part|Definite=Ind") || s.coordinates(i) ||
				s.noun(i) && (s.caseOf(i) != "Gen" || s.agrees(participle, s.agreement(i, "Gen")))
		}) {
		return none
	}
	dependents := s.Children(participle)
	first, named := dependents[0], s.words(participle+1, p.To)
	if len(dependents) > 1 || s.at(first).Confidence.Head < sure || !s.at(first).Is("obj", "obl") || s.at(own.From-1).Is("conj", "cc") && !s.predicate(own.From-1) {
		return none
	}
	if s.agent(first) {
		agent, ok := s.series(first, "Gen")
		when := tenseOf(s.at(participle).Features)
		if !ok || !s.listed("@actor", first) || s.negated(participle) || s.clauseVerb(participle, p.agreement) == "" {
			return none
		}
		return s.closing(p.Run, named, say(","), say(pronounFor("kuris", p.agreement, "Acc")), s.instead(participle, s.conjugate(participle, third(when))), s.recase(agent, "Nom"))
	}
	cited := s.caseOf(first) == "Loc" && s.listed("@source", first)
	if s.at(participle).Features.Has("Voice=Pass") && !cited && (!s.governs(first, "case") || own.From != s.First()) || !s.noun(first) {
		return none
	}
	return s.closing(p.Run, named, say(","), say(pronounFor("kuris", p.agreement, "Nom")), s.instead(participle, s.clauseVerb(participle, p.agreement)), s.words(own.From, participle))
}

// endsAlone reports whether a clause may follow a phrase without parting it from words that belong to it.
func (s sentence) endsAlone(p phrase) bool {
	t := s.at(p.head)
	switch {
	case p.To == s.end():
		return !s.among(p.To, ":")
	case s.among(p.To, ","):
		return s.among(p.To+1, "jei", "jeigu", "kai", "tačiau", "bet", "o", "išskyrus") || s.subordinates(s.segment(p.head).From) && s.has(s.segment(p.To+1), s.predicate)
	case p.agreement.Has("Case=Gen") || t.Is("nmod"):
		return s.verbIs(p.To, "VerbForm=Fin")
	}
	return s.predicate(p.To) || s.at(p.To).Is("cop") || t.Is("nsubj", "obj") && t.Head > p.head && !s.coordinates(p.To) && !s.listed("@takes-words", p.head) &&
		(s.noun(p.To) || s.at(p.To).Tag == "DET" || s.among(p.To, "per", "ne", "taip", "kas")) && !s.has(run(p.To, t.Head), func(i int) bool { return s.verbIs(i, "VerbForm=Inf") })
}

// whenClause recasts what a subject does first or meanwhile: both "Meras, gavęs prašymą, atsako" and
// "Gavęs prašymą, meras atsako" become "Kai meras gauna prašymą, jis atsako".
func (s sentence) whenClause(participle int) prose.Script {
	root := s.Root()
	noun := s.dependent(root, "nsubj")
	own, whole := s.extent(participle)
	subject, ok := s.phrase(noun, "Nom", "acl")
	if head := s.at(participle).Head; !whole || !ok || head != root && head != noun || !s.complete() || own.From != participle || !s.among(own.To, ",") ||
		!s.spelt(participle, subject.agreement) || s.negated(participle) || s.governs(participle, "conj") || !s.verbIs(root, "Person=3|Tense=Pres") {
		return none
	}
	whole = own.From == s.First() && subject.From == own.To+1 || subject.From == s.First() && own.From == subject.To+1
	rest := max(own.To+1, subject.To)
	tellsTime := s.verbIs(participle, "VerbForm=Conv") && !s.listed("@manner", participle) ||
		s.verbIs(participle, "Tense=Past") && s.listed("@event", participle) && (participle < noun || !s.listed("@person", noun))
	if !whole || !tellsTime || !s.segment(rest).Holds(root) || s.pause(rest) || s.has(run(own.From+1, root), func(i int) bool {
		return s.at(i).Features.Has("VerbForm=Conv") || s.at(i).Features.Has("Voice=Act|Case=Nom") && s.at(i).Head != noun
	}) {
		return none
	}
	return s.replace(run(s.First(), rest), say("kai"), s.text(subject.Run, nil), s.instead(participle, s.conjugate(participle, third(present))),
		s.words(participle+1, own.To), say(","), say(pronounFor("jis", subject.agreement, "Nom")))
}

// gerundClause recasts a gerund and its words: "pasibaigus terminui" as "kai pasibaigia terminas",
// and "skiriant išmoką" as "kai skiriama išmoka".
func (s sentence) gerundClause(gerund int) prose.Script {
	r, whole := s.extent(gerund)
	main := s.at(gerund).Head
	if !whole || !s.timeless() || !s.complete() || s.governs(gerund, "conj", "mark", "advmod:emph") || s.tellsOfOneEvent(gerund, r) || !s.standsAsTime(r, main) ||
		s.has(run(s.segment(r.From-2).From, s.segment(r.To+1).To), func(i int) bool { return i != gerund && s.at(i).Features.Has("VerbForm=Ger") }) {
		return none
	}
	joiner := "kai"
	if s.negated(gerund) {
		joiner = "jei"
	}
	verb := s.instead(gerund, s.conjugate(gerund, third(present)))
	if actor := s.argument(gerund, "Dat"); actor >= 0 {
		p, ok := s.phrase(actor, "Dat")
		switch {
		case !ok || s.ofTwoVerbs(gerund):
		case r.From == gerund && p.From == gerund+1 && !s.negated(gerund) && (s.listed("@happens", gerund) || s.among(gerund, "esant") && s.lemma(actor) != "reikalas" && p.To == r.To):
			return s.asClause(r, say(joiner), verb, s.recase(p, "Nom"), s.words(p.To, r.To))
		case p.From == s.First() && p.To <= gerund && !s.verbListed("@takes-dative", gerund) && !s.verbListed("@linking", gerund) && !s.among(gerund, "esant", "nesant") && !s.leansOn(gerund):
			return s.asClause(r, say(joiner), s.recase(p, "Nom"), s.words(p.To, gerund), verb, s.words(gerund+1, r.To))
		}
		return none
	}
	if r.From != gerund || gerund != s.First() || s.hasWord(r, "savo") || s.leansOn(gerund) {
		return none
	}
	if s.among(gerund, "nesant") && s.argument(gerund, "Gen") >= 0 {
		return s.asClause(r, say("kai"), verb, s.words(gerund+1, r.To))
	}
	objectCase := "Acc"
	if s.negated(gerund) {
		objectCase = "Gen"
	}
	p, ok := s.phrase(s.argument(gerund, objectCase), objectCase)
	if !ok || p.From != gerund+1 || s.has(run(p.From, p.head), s.pause) || s.verbListed("@manner", gerund) || !s.verbListed("@transitive", gerund) ||
		s.negated(gerund) && (!s.verbIs(gerund, "Tense=Past") || s.hasWord(s.All(), "anksčiau", "dar")) {
		return none
	}
	return s.asClause(r, say(joiner), s.instead(gerund, s.conjugate(gerund, passiveFor(p.agreement, present))), s.recase(p, "Nom"), s.words(p.To, r.To))
}

// tellsOfOneEvent reports whether a past gerund is about the reader's own case, and so is over and done.
func (s sentence) tellsOfOneEvent(gerund int, r syntax.Run) bool {
	return s.at(gerund).Features.Has("Tense=Past") &&
		(s.hasWord(r, "jūsų") || s.personal(s.Root()) || s.rules.Is("@finding", s.at(s.Root()).Lower) || s.rules.Is("@finding", s.at(r.To+1).Lower))
}

// standsAsTime reports whether a run opens the sentence or ends its verb's words, so that a clause of time may stand there.
func (s sentence) standsAsTime(r syntax.Run, verb int) bool {
	if r.From == s.First() {
		return s.predicate(verb) || s.at(verb).Is("xcomp")
	}
	before := run(s.segment(r.From).From, r.From)
	// "Per mėnesį pasibaigus terminui" counts from the event.
	return s.pause(r.To) && (before.Empty() || before.Holds(verb)) && !s.hasWord(before, "per", "kaip", "tik", "ir", "ar", "arba") &&
		!s.has(before, s.subordinates) && s.at(r.From-1).Tag != "ADV" && !s.at(verb).Is("acl", "amod")
}

// purposeClause recasts an aim: "siekdamas užtikrinti" as "kad užtikrintų", and "siekiant užtikrinti saugą" as
// "kad būtų užtikrinta sauga".
func (s sentence) purposeClause(aim int) prose.Script {
	r, whole := s.extent(aim)
	verb := aim + 1
	if !whole || r.From != aim || !s.pause(r.To) || s.at(verb).Head != aim || s.governs(aim, "conj") || s.coordinates(aim-1) || s.at(aim-1).Tag == "ADV" ||
		!s.pause(aim-1) && !s.has(run(s.segment(aim).From, aim), s.predicate) ||
		s.has(run(verb+1, s.segment(r.To+1).To), func(i int) bool { return s.at(i).Features.Has("VerbForm=Inf") && (i < r.To || !s.at(i).Is("xcomp")) }) {
		return none
	}
	if s.verbIs(aim, "VerbForm=Conv") {
		if s.personal(s.Root()) || s.personal(s.at(aim).Head) {
			return none
		}
		return s.asClause(r, s.instead(aim, "kad"), s.instead(verb, s.conjugate(verb, third(conditional))), s.words(verb+1, r.To))
	}
	p, ok := s.phrase(s.argument(verb, "Acc"), "Acc")
	if !ok || p.From != verb+1 || s.negated(verb) || !s.listed("@transitive", verb) || s.leansOn(verb) || s.hasWord(r, "savo") {
		return none
	}
	when := present
	if tellsResult(s.lemma(verb)) {
		when = past
	}
	return s.asClause(r, s.instead(aim, "kad būtų"), s.instead(verb, s.conjugate(verb, passiveFor(p.agreement, when))), s.recase(p, "Nom"), s.words(p.To, r.To))
}
