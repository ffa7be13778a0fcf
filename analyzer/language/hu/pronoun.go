package hu

import (
	"cmp"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

var personalPronouns = map[string][persons]string{
	"Nom": {"én", "te", "ő", "mi", "ti", "ők"},
	"Acc": {"engem", "téged", "őt", "minket", "titeket", "őket"},
	"Dat": {"nekem", "neked", "neki", "nekünk", "nektek", "nekik"},
	"Ins": {"velem", "veled", "vele", "velünk", "veletek", "velük"},
	"Ine": {"bennem", "benned", "benne", "bennünk", "bennetek", "bennük"},
	"Ill": {"belém", "beléd", "bele", "belénk", "belétek", "beléjük"},
	"Ela": {"belőlem", "belőled", "belőle", "belőlünk", "belőletek", "belőlük"},
	"Sup": {"rajtam", "rajtad", "rajta", "rajtunk", "rajtatok", "rajtuk"},
	"Sbl": {"rám", "rád", "rá", "ránk", "rátok", "rájuk"},
	"Del": {"rólam", "rólad", "róla", "rólunk", "rólatok", "róluk"},
	"Ade": {"nálam", "nálad", "nála", "nálunk", "nálatok", "náluk"},
	"All": {"hozzám", "hozzád", "hozzá", "hozzánk", "hozzátok", "hozzájuk"},
	"Abl": {"tőlem", "tőled", "tőle", "tőlünk", "tőletek", "tőlük"},
	"Cau": {"értem", "érted", "érte", "értünk", "értetek", "értük"},
}

var (
	possessivePronouns = [persons]string{"enyém", "tiéd", "övé", "miénk", "tiétek", "övék"}
	reflexiveEndings   = [persons]string{"am", "ad", "a", "unk", "atok", "uk"}
	demonstratives     = set("az ez ugyanaz ugyanez mindaz mindez amaz emez")
)

// pronoun inflects the pronouns that are not declined as nouns are. Its form is "" where it is not sure.
func pronoun(lemma string, features syntax.Features) (form string, found bool) {
	grammatical, number := cmp.Or(features.Get("Case"), "Nom"), cmp.Or(features.Get("Number"), "Sing")
	person, personal := personOf(features.Get("Person"), number)
	plain := features.Get("Number[psed]")+features.Get("Person[psor]") == ""
	subjects := personalPronouns["Nom"]
	switch {
	case demonstratives[lemma] && plain:
		return demonstrative(lemma, grammatical, number == "Plur"), true
	case demonstratives[lemma]:
		return "", true
	case (lemma == "maga" || lemma == "önmaga") && personal && plain:
		return nominal{text: withoutLast(lemma) + reflexiveEndings[person]}.in(grammatical), true
	// In the third person "mi" is "what".
	case lemma == "mi" && (!personal || person%3 == thirdPerson):
		return "", false
	case slices.Contains(subjects[:], lemma):
		if !personal {
			person = slices.Index(subjects[:], lemma)
		}
		if plain {
			return personalPronouns[grammatical][person], true
		}
		if features.Has("Number[psed]=Sing") {
			return nominal{text: possessivePronouns[person], harmony: front}.in(grammatical), true
		}
		return "", true
	case personal && features.Has("PronType=Prs"):
		for _, row := range personalPronouns {
			if row[thirdPerson] == lemma {
				return personalPronouns[grammatical][person], true
			}
		}
	}
	return "", false
}

// demonstrative makes the z like the consonant that follows it: "abban", "ehhez".
func demonstrative(lemma, grammatical string, plural bool) string {
	n := nominal{text: lemma, harmony: harmonyOf(lemma)}
	stem := withoutLast(lemma)
	switch {
	case plural:
		return n.with(lemma + n.harmony.pick("ok", "ek")).in(grammatical)
	case grammatical == "Acc":
		return lemma + "t"
	case grammatical == "Ter":
		return stem + "ddig"
	}
	ending, cut := strings.CutPrefix(n.in(grammatical), lemma)
	switch {
	case !cut:
		return ""
	case ending == "" || isVowel(firstRune(ending)):
		return lemma + ending
	}
	return stem + ending[:1] + ending
}

func appendPronouns(forms []string, lemma string) []string {
	if !lookUp(lemma).has('R') {
		return forms
	}
	for _, grammatical := range cases {
		for _, number := range [...]string{"Sing", "Plur"} {
			form, _ := pronoun(lemma, syntax.Features("Case="+grammatical+"|Number="+number))
			forms = append(forms, form)
		}
	}
	return forms
}
