package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

var prefixes = set(`abba agyon alá alul át be bele benn egybe egyet együtt el ellen elő előre fel félbe félre felül fenn föl
	fölé fölül fönn hátra haza helyre hozzá ide jóvá keresztül ketté ki körbe körül közbe közre közzé külön le létre meg mellé
	neki oda össze rá szembe szerte szét tele tova tovább tönkre túl újjá újra utána végbe végig végre vissza`)

// IsPrefix reports whether a word is a verbal prefix.
func IsPrefix(word string) bool { return prefixes[word] }

// Verbs that only seem to begin with a prefix, or whose prefix never leaves them.
var inseparable = set(`felel felez felejt feled feledkezik feleltet felesel beszél beszéltet becsül betegedik befolyásol
	kifogásol kivitelez kivonatol kiált kiabál kirándul kisebbít felvételizik felügyel feltételez fellebbez lehet lebeg legel lep
	lesz lehel elemez elégít elégedik ellenez ellenőriz előz előlegez ellenkezik ellensúlyoz ellenjegyez megy körülményeskedik
	beszélget leltároz továbbít túloz hazudik`)

// SplitPrefix cuts off the prefix that leaves a verb before "nem" and "kell". It is "" where the verb has none.
func SplitPrefix(verb string) (prefix, stem string) {
	if !inseparable[verb] {
		for at := min(len(verb)-1, len("keresztül")); at > 1; at-- {
			if prefixes[verb[:at]] && (lookUp(verb[at:]).has(verbMark) || derivedVerb(verb[at:])) {
				return verb[:at], verb[at:]
			}
		}
	}
	return "", verb
}

// model is a word whose paradigm all the words with an ending share.
type model struct{ ending, word string }

// The suffixes that make new verbs freely.
var verbModels = []model{
	{"ódik", "kapcsolódik"}, {"ődik", "fejeződik"}, {"kodik", "gazdálkodik"}, {"kedik", "kereskedik"},
	{"osít", "módosít"}, {"esít", "értesít"}, {"ösít", "erősít"}, {"ósít", "módosít"}, {"ősít", "erősít"},
	{"anít", "módosít"}, {"enít", "értesít"}, {"izál", "használ"},
	{"tat", "mutat"}, {"gat", "mutat"}, {"hat", "mutat"}, {"tet", "fizet"}, {"get", "fizet"}, {"het", "fizet"},
}

// derivedVerb reports whether a word is the causative, the frequentative or the middle form of a listed verb.
func derivedVerb(word string) bool {
	for _, ending := range [...]string{"tat", "tet", "gat", "get", "ódik", "ődik", "tatik", "tetik"} {
		if stem, cut := strings.CutSuffix(word, ending); cut && len(stem) > 2 {
			for _, verb := range [...]string{stem, stem + "ik"} {
				if form := lookUp(verb).paradigm(verbMark).form(verb, converbSlot); form != "" {
					return endsWith(form, "a") == strings.ContainsAny(ending, backVowels)
				}
			}
		}
	}
	return false
}

func knowsVerb(lemma string) bool {
	prefix, _ := SplitPrefix(lemma)
	return prefix != "" || lookUp(lemma).has(verbMark) || derivedVerb(lemma)
}

func verbParadigm(lemma string) paradigm {
	own := lookUp(lemma)
	if p := own.paradigm(verbMark); p != nil {
		return p
	}
	for at := 2; at < len(lemma)-1; at++ {
		if first := lemma[:at]; prefixes[first] || len(lemma)-at > 3 && at > 3 && lookUp(first) != "" {
			if p := lookUp(lemma[at:]).paradigm(verbMark); p != nil {
				return p
			}
		}
	}
	for _, m := range verbModels {
		if strings.HasSuffix(lemma, m.ending) && (own == "" || own.has(verbMark)) && syllables(lemma) > 1 {
			return lookUp(m.word).paradigm(verbMark)
		}
	}
	return nil
}

// potential returns the verb in -hat, which is regular whatever its stem.
func (p paradigm) potential(lemma string) (string, paradigm) {
	switch lemma = p.form(lemma, potentialSlot); {
	case lemma == "":
		return "", nil
	case strings.HasSuffix(lemma, "hat"):
		return lemma, lookUp("mutat").paradigm(verbMark)
	}
	return lemma, lookUp("fizet").paradigm(verbMark)
}

func conjugate(lemma string, features syntax.Features) string {
	slot, found := verbSlot(features)
	// The lemma of a frequentative lacks its suffix, whose shape cannot be told.
	if !found || features.Get("Aspect") != "" {
		return ""
	}
	p := verbParadigm(lemma)
	if features.Has("Mood=Pot") && lemma != "lehet" {
		lemma, p = p.potential(lemma)
	}
	return p.form(lemma, slot)
}

func verbSlot(features syntax.Features) (int, bool) {
	person, personal := personOf(features.Get("Person"), features.Get("Number"))
	slot := presentSlots
	switch {
	case features.Has("VerbForm=Conv"):
		return converbSlot, true
	case features.Has("VerbForm=Inf") && features.Get("Person") == "":
		return infinitiveSlot, true
	case features.Has("VerbForm=Inf"):
		return personalInfinitiveSlots + person, personal
	case features.Has("Mood=Imp"):
		slot = imperativeSlots
	case features.Has("Mood=Cnd"):
		slot = conditionalSlots
	case features.Has("Tense=Past"):
		slot = pastSlots
	}
	// The future and the past conditional take two words.
	if tense := features.Get("Tense"); tense != "" && tense != "Pres" && slot != pastSlots {
		return 0, false
	}
	switch features.Get("Definite") {
	case "Def":
		return slot + persons + person, personal
	case "2":
		return slot + 2*persons, personal && person == 0
	}
	return slot + person, personal
}

// participle returns a verb's participle, or the lemma if it is one already.
func participle(lemma, verbForm string) string {
	slot, found := map[string]int{
		"PartPres": presentParticipleSlot, "PartPast": pastParticipleSlot, "PartFut": futureParticipleSlot,
	}[verbForm]
	if !found {
		return ""
	}
	if len(verbsOf(lemma, slot)) > 0 {
		return lemma
	}
	if knowsVerb(lemma) {
		return verbParadigm(lemma).form(lemma, slot)
	}
	if slot == pastParticipleSlot && endsWith(lemma, "t") || slot != pastParticipleSlot && endsWith(lemma, "ó", "ő") {
		return lemma
	}
	return ""
}

// Verbs whose paradigms are tried on an unknown word that ends as they do.
var guessedVerbs = []model{
	{"ol", "számol"}, {"el", "kezel"}, {"öl", "jelöl"}, {"ál", "használ"}, {"ul", "indul"}, {"ül", "kerül"},
	{"oz", "okoz"}, {"áz", "okoz"}, {"ez", "nevez"}, {"éz", "nevez"}, {"öz", "üldöz"}, {"ít", "módosít"}, {"ít", "értesít"},
	{"zik", "változik"}, {"zik", "érkezik"},
}

func appendConjugated(forms []string, lemma string) []string {
	tried := []paradigm{verbParadigm(lemma)}
	if tried[0] == nil {
		for _, m := range guessedVerbs {
			if strings.HasSuffix(lemma, m.ending) {
				tried = append(tried, lookUp(m.word).paradigm(verbMark))
			}
		}
	}
	for _, p := range slices.DeleteFunc(tried, func(p paradigm) bool { return p == nil }) {
		for slot := range actionSlot {
			forms = append(forms, p.form(lemma, slot))
		}
		able, regular := p.potential(lemma)
		for slot := range personalInfinitiveSlots {
			forms = append(forms, regular.form(able, slot))
		}
		able, h := regular.form(able, presentParticipleSlot), harmonyOf(able)
		forms = append(forms, able, join(able, "k"), join(able, h.pick("ak", "ek")), join(p.form(lemma, futureParticipleSlot), "k"))
	}
	return forms
}
