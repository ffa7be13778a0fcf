package hu

import (
	"slices"
	"strings"
)

// Words that are built on a verb, or seem to be, but name a thing and not what the verb says.
var lexicalised = set(`forrás lakás település bekezdés kérdés szerződés vállalkozás tojás írás állás szokás község
	társulás egyesülés képesítés berendezés felszerelés kiadás ülés közgyűlés gyűlés országgyűlés jelentés nyílás eljárás járás
	vallás kilátás időjárás esés érzés termés kelés szállás fogás vágás adó idő erő erdő mező fő nő tető ajtó hajó folyó
	szőlő olló sajtó való levő leendő teendő jövő tétel étel ital hitel hivatal kivétel bevétel feltétel összetétel
	kitétel részlet kés rés kevés más társ óriás`)

// Action nouns that do not end in -ás or -és.
var irregularActions = []model{{"vétel", "vesz"}, {"tétel", "tesz"}, {"vitel", "visz"}, {"hozatal", "hoz"}, {"jövetel", "jön"}}

var derivedEndings = map[int][]string{
	actionSlot:            {"ás", "és"},
	futureParticipleSlot:  {"andó", "endő"},
	presentParticipleSlot: {"ó", "ő"},
	pastParticipleSlot:    {"ott", "ett", "ött", "tt", "t"},
	converbSlot:           {"va", "ve"},
	potentialSlot:         {"hat", "het"},
}

func (inflector) VerbOf(lemma string) (string, bool) {
	if lexicalised[lemma] || len(lemma) > longestWord {
		return "", false
	}
	for _, m := range irregularActions {
		if prefix, cut := strings.CutSuffix(lemma, m.ending); cut && (prefix == "" || prefixes[prefix]) {
			return prefix + m.word, true
		}
	}
	verbs := sourcesOf(lemma)
	// "Törés" is of "tör" and of "törik": only usage can choose.
	if len(verbs) > 1 {
		verbs = slices.DeleteFunc(verbs, func(verb string) bool { return !lookUp(verb).has(usedMark) })
	}
	if len(verbs) != 1 {
		return "", false
	}
	return verbs[0], true
}

// namesAction reports whether a word is a verb's action noun, and not one of its participles.
func namesAction(word string) bool {
	irregular := slices.ContainsFunc(irregularActions, func(m model) bool { return strings.HasSuffix(word, m.ending) })
	if _, found := Inflector.VerbOf(word); irregular {
		return found
	}
	return !lexicalised[word] && len(verbsOf(word, actionSlot)) > 0
}

// sourcesOf returns the verbs that a word may be the action noun or a participle of.
func sourcesOf(word string) []string {
	if endsWith(word, "ható", "hető") {
		if verbs := verbsOf(withoutLast(word), potentialSlot); len(verbs) > 0 {
			return verbs
		}
	}
	for _, slot := range [...]int{actionSlot, futureParticipleSlot, presentParticipleSlot, pastParticipleSlot, converbSlot} {
		if verbs := verbsOf(word, slot); len(verbs) > 0 {
			return verbs
		}
	}
	return nil
}

// verbsOf returns the verbs that have a word in a slot.
func verbsOf(word string, slot int) []string {
	var verbs []string
	try := func(verb string) {
		if !slices.Contains(verbs, verb) && knowsVerb(verb) && verbParadigm(verb).form(verb, slot) == word {
			verbs = append(verbs, verb)
		}
	}
	for _, ending := range derivedEndings[slot] {
		stem, cut := strings.CutSuffix(word, ending)
		if !cut {
			continue
		}
		try(stem)
		try(stem + "ik")
		for at := range len(stem) {
			if at > 0 && !prefixes[stem[:at]] {
				continue
			}
			for field := range strings.FieldsSeq(string(lookUp(stem[at:]))) {
				if field[0] == stemMark {
					try(stem[:at] + field[1:])
				}
			}
		}
	}
	return verbs
}

// Transitive reports whether a verb is known to take an object.
func Transitive(verb string) bool { return lookUp(verb).has(transitiveMark) }

// Short nouns that look like an ending, and so cannot be trusted as a compound's last part.
var endingLike = set("ok ék kor ért ban ben nak nek val vel hoz tól től ról ről ból ből kent tok tek unk ünk est ment")

func knowsNominal(lemma string, mark byte) bool {
	if lookUp(lemma).has(mark) || derivedNominal(lemma, mark) {
		return true
	}
	if at := strings.LastIndexByte(lemma, '-'); at > 0 {
		last := lemma[at+1:]
		return len(last) > 2 && !endingLike[last] && knowsNominal(last, mark)
	}
	for at := 2; at < len(lemma)-2; at++ {
		if last := lemma[at:]; !endingLike[last] && beginsCompound(lemma[:at]) && (lookUp(last).has(mark) || derivedNominal(last, mark)) {
			return true
		}
	}
	return false
}

// beginsCompound reports whether a word, which may be a compound of two itself, can stand before another.
func beginsCompound(word string) bool {
	single := func(word string) bool {
		return prefixes[word] || len(word) > 2 && (lookUp(word).has(nounMark, adjectiveMark, 'M') || len(verbsOf(word, actionSlot)) > 0)
	}
	for at := 3; at < len(word)-2; at++ {
		if lookUp(word[:at]).has(nounMark, adjectiveMark) && single(word[at:]) {
			return true
		}
	}
	return single(word)
}

// derivedNominal reports whether a noun or an adjective is a known word with a suffix that is used freely.
func derivedNominal(word string, mark byte) bool {
	if mark == nounMark {
		if endsWith(word, "ság", "ség") {
			base := word[:len(word)-len("ság")]
			return lookUp(base).has(nounMark, adjectiveMark) || derivedNominal(base, adjectiveMark)
		}
		return endsWith(word, "ás", "és", "ó", "ő") && len(sourcesOf(word)) > 0
	}
	if base, cut := strings.CutSuffix(word, "i"); cut {
		return lookUp(base).has(nounMark, 'P') || derivedNominal(base, nounMark)
	}
	return endsWith(word, "t", "ó", "ő") && len(sourcesOf(word)) > 0
}
