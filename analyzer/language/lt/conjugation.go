package lt

import (
	"strings"

	"plainly/analyzer/syntax"
)

// tense is a tense or a mood, named by the value of its feature.
type tense string

const (
	present     tense = "Pres"
	past        tense = "Past"
	habitual    tense = "Hab"
	future      tense = "Fut"
	conditional tense = "Cnd"
	imperative  tense = "Imp"
	necessity   tense = "Nec"
)

var tenses = []tense{present, past, habitual, future, conditional, imperative}

func tenseOf(features syntax.Features) tense {
	if mood := features.Get("Mood"); mood != "" && mood != "Ind" {
		return tense(mood)
	}
	if features.Has("Aspect=Hab|Tense=Past") {
		return habitual
	}
	return tense(features.Get("Tense"))
}

// Persons run from the first singular to the second plural. The third has no number.
const (
	thirdPerson = 2
	persons     = 5
)

var (
	personEndings = map[string][]string{
		"a":  {"u", "i", "a", "ame", "ate"},
		"ia": {"iu", "i", "ia", "iame", "iate"},
		"i":  {"iu", "i", "i", "ime", "ite"},
		"o":  {"au", "ai", "o", "ome", "ote"},
		"ė":  {"iau", "ei", "ė", "ėme", "ėte"},
	}
	conditionalEndings = []string{"čiau", "tum", "tų", "tume", "tumėte"}
	imperativeEndings  = []string{"-", "k", "-", "kime", "kite"}
)

func (v verb) finite(features syntax.Features) string {
	person := map[string]int{"1Sing": 1, "2Sing": 2, "3Sing": 3, "3Plur": 3, "3": 3, "1Plur": 4, "2Plur": 5}[features.Get("Person")+features.Get("Number")]
	if person == 0 {
		return ""
	}
	return v.conjugated(tenseOf(features), person-1)
}

func (v verb) conjugated(t tense, person int) string {
	switch t {
	case present:
		if v.stem == "bū" && !v.mobile && person == thirdPerson {
			return v.front("yra")
		}
		// The third person "tikisi" keeps the vowel that the second, "tikiesi", lengthens.
		if v.suffixing() && person == thirdPerson {
			return join(v.present, "si")
		}
		return v.whole(inPerson(v.presentBase(), person))
	case past:
		return v.whole(inPerson(v.past, person))
	case habitual:
		return v.whole(inPerson(v.stem+"davo", person))
	case future:
		if person == thirdPerson {
			return v.whole(v.future)
		}
		return v.whole(inPerson(v.futureStem()+"i", person))
	case conditional:
		return v.whole(v.stem + conditionalEndings[person])
	case imperative:
		if person == thirdPerson && !strings.HasPrefix(v.particles, "te") {
			v.particles = "te" + v.particles
			return v.front(v.present)
		}
		stem := v.stem
		if endsWith(stem, "g", "k") {
			stem = withoutLast(stem)
		}
		return v.whole(join(stem, imperativeEndings[person]))
	default:
		return ""
	}
}

// inPerson conjugates a tense from its third person.
func inPerson(third string, person int) string {
	if stem, soft := strings.CutSuffix(third, "ia"); soft {
		return join(hardened(stem), personEndings["ia"][person])
	}
	stem := withoutLast(third)
	if endings := personEndings[third[len(stem):]]; endings != nil {
		return join(stem, endings[person])
	}
	return ""
}

// presentBase is the third person that the other forms of the present are built on.
func (v verb) presentBase() string {
	if v.stem == "bū" {
		return "esa"
	}
	return v.present
}

// futureStem joins the future's s to the stem, where a sibilant absorbs it: ves, neš, veš.
func (v verb) futureStem() string {
	switch {
	case endsWith(v.stem, "s", "z"):
		return withoutLast(v.stem) + "s"
	case endsWith(v.stem, "š", "ž"):
		return withoutLast(v.stem) + "š"
	}
	return v.stem + "s"
}
