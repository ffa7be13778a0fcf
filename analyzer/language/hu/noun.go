package hu

import (
	"cmp"
	"strings"

	"plainly/analyzer/syntax"
)

// The cases whose ending depends on harmony alone.
var caseEndings = map[string][]string{
	"Dat": {"nak", "nek"}, "Gen": {"nak", "nek"}, "Ine": {"ban", "ben"}, "Ill": {"ba", "be"}, "Ela": {"ból", "ből"},
	"Ade": {"nál", "nél"}, "All": {"hoz", "hez", "höz"}, "Abl": {"tól", "től"}, "Sbl": {"ra", "re"}, "Del": {"ról", "ről"},
	"Cau": {"ért"}, "Ter": {"ig"},
}

var cases = strings.Fields("Nom Acc Dat Ins Tra Sup Ine Ill Ela Ade All Abl Sbl Del Cau Ter Tem Abs")

// nominal is a noun or an adjective, bare or with a suffix that a case may follow.
type nominal struct {
	text    string
	harmony harmony
	// paradigm is nil once there is a suffix, since what follows one is regular.
	paradigm paradigm
}

func decline(lemma string, features syntax.Features) string {
	grammatical, degree := cmp.Or(features.Get("Case"), "Nom"), features.Get("Degree")
	compared, plural := degree == "Cmp" || degree == "Sup", features.Has("Number=Plur")
	owner, possessed := personOf(features.Get("Person[psor]"), features.Get("Number[psor]"))
	owned := features.Get("Number[psed]")
	switch {
	case !possessed && features.Get("Person[psor]")+features.Get("Number[psor]") != "":
		return ""
	case isDigits(lemma) && !plural && !compared && owned == "":
		return declineNumber(lemma, features, grammatical)
	case grammatical == "Nom" && !compared && !plural && !possessed && owned == "":
		if features.Has("NumType=Ord") && !endsWith(lemma, "ik", "első", "utolsó", ".") {
			return lemma + "."
		}
		return lemma
	case lemma == "idő" && grammatical == "Ter" && !plural && !possessed:
		return "ideig"
	case compared && comparedAdverbs[lemma] != "":
		return superlative(comparedAdverbs[lemma], degree)
	}
	n, found := nominalOf(lemma, degree != "" || features.Get("VerbForm") != "")
	if !found {
		return ""
	}
	if compared {
		if n = n.with(superlative(n.slot(comparativeSlot), degree)); possessed {
			return ""
		}
	}
	switch {
	case possessed:
		n = n.possessed(owner, plural)
	case plural:
		n = n.plural()
	case grammatical == "Ess" && compared:
		return join(strings.TrimSuffix(n.text, "i"), n.harmony.pick("an", "en"))
	case grammatical == "Ess" && degree != "":
		return n.slot(adverbSlot)
	}
	switch owned {
	case "Sing":
		n = n.with(n.before("é"))
	case "Plur":
		n = n.with(n.before("éi"))
	}
	return n.in(grammatical)
}

var comparedAdverbs = map[string]string{
	"jól": "jobban", "későn": "később", "később": "később", "korán": "korábban", "hamar": "hamarabb", "közel": "közelebb",
	"inkább": "inkább", "távol": "távolabb", "kevéssé": "kevésbé", "messze": "messzebb", "gyakran": "gyakrabban",
}

func superlative(comparative, degree string) string {
	if degree == "Sup" && comparative != "" {
		return "leg" + comparative
	}
	return comparative
}

func (n nominal) slot(slot int) string { return n.paradigm.form(n.text, slot) }

// with returns the word with a suffix, whose own vowel decides what may follow: "konkrétabb", "önök".
func (n nominal) with(form string) nominal {
	if suffix, cut := strings.CutPrefix(form, n.text); cut && strings.ContainsAny(suffix, backVowels+"e") {
		n.harmony = harmonyOf(suffix)
	}
	return nominal{text: form, harmony: n.harmony.after(form)}
}

// before adds an ending that needs no linking vowel.
func (n nominal) before(ending string) string {
	if n.paradigm == nil {
		return join(lengthen(n.text), ending)
	}
	allative := n.slot(allativeSlot)
	return join(allative[:max(strings.LastIndexByte(allative, 'h'), 0)], ending)
}

func (n nominal) plural() nominal {
	if n.paradigm == nil {
		return n.with(join(n.text, n.harmony.pick("ak", "ek")))
	}
	return n.with(n.slot(pluralSlot))
}

func (n nominal) possessed(owner int, plural bool) nominal {
	if !plural {
		return n.with(n.slot(possessedSlots + owner))
	}
	return n.with(join(n.slot(possessedPluralSlot), [persons]string{"m", "d", "", "nk", n.harmony.pick("tok", "tek"), "k"}[owner]))
}

// in adds a case. A noun has none for "Ess", which stands for -ként, -képpen and -ul alike; "Abs" is -ként.
func (n nominal) in(grammatical string) string {
	if n.text == "" {
		return ""
	}
	switch grammatical {
	case "Nom":
		return n.text
	case "Acc":
		return n.linked(accusativeSlot, n.harmony.pick("a", "e"), "t")
	case "Sup":
		return n.linked(superessiveSlot, n.harmony.pick("o", "e", "ö"), "n")
	case "Ins":
		return n.assimilated(n.harmony.pick("al", "el"))
	case "Tra":
		return n.assimilated(n.harmony.pick("á", "é"))
	case "Tem", "Abs":
		ending := "kor"
		if grammatical == "Abs" {
			ending = "ként"
		}
		if strings.HasSuffix(n.before(""), "-") {
			return n.before(ending)
		}
		return n.text + ending
	}
	if endings := caseEndings[grammatical]; endings != nil {
		return n.before(n.harmony.pick(endings...))
	}
	return ""
}

func (n nominal) linked(slot int, vowel, ending string) string {
	switch {
	case n.paradigm != nil:
		return n.slot(slot)
	case isVowel(lastRune(n.text)):
		return n.before(ending)
	}
	return n.text + vowel + ending
}

// assimilated adds an ending whose v becomes the consonant before it.
func (n nominal) assimilated(ending string) string {
	switch {
	case n.paradigm != nil:
		form := n.slot(instrumentalSlot)
		return join(form[:max(len(form)-len("al"), 0)], ending)
	case isVowel(lastRune(n.text)):
		return n.before("v" + ending)
	}
	return double(n.text) + ending
}
