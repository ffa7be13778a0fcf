package lt

import (
	"strings"

	"plainly/analyzer/syntax"
)

type participleKind struct {
	tense   tense
	passive bool
}

var participleKinds = []participleKind{
	{present, false}, {past, false}, {habitual, false}, {future, false},
	{present, true}, {past, true}, {future, true}, {necessity, true},
}

// activeStem is both the bare gerund and the stem of the active participle.
func (v verb) activeStem(t tense) string {
	switch t {
	case present:
		if stem, cut := strings.CutSuffix(v.presentBase(), "o"); cut {
			return stem + "ant"
		}
		return join(v.presentBase(), "nt")
	case past:
		if v.softPast() {
			return join(withoutLast(v.past), "ius")
		}
		return join(withoutLast(v.past), "us")
	case habitual:
		return v.stem + "davus"
	case future:
		return v.futureStem() + "iant"
	default:
		return ""
	}
}

// softPast reports whether the verb goes like rašyti: rašė, rašiusi, rašymas.
func (v verb) softPast() bool { return endsWith(v.stem, "y") && withoutLast(v.stem)+"ė" == v.past }

func (v verb) passiveStem(t tense) string {
	switch t {
	case present:
		return join(v.presentBase(), "m")
	case past:
		return v.stem + "t"
	case future:
		return v.futureStem() + "im"
	case necessity:
		return v.stem + "tin"
	default:
		return ""
	}
}

// participle leaves out a final reflexive particle.
func (v verb) participle(kind participleKind) declined {
	if kind.passive {
		return declined{stem: v.front(v.passiveStem(kind.tense)), plain: geras, definite: gerasis}
	}
	d := declined{stem: v.front(v.activeStem(kind.tense)), plain: dirbantis, definite: didysis}
	switch kind.tense {
	case past:
		d.short = v.front(withoutLast(v.past))
	case habitual:
		d.short = v.front(v.stem + "dav")
	default:
	}
	return d
}

func (v verb) participleIn(kind participleKind, slot int, definite bool) string {
	if !v.suffixing() {
		return v.participle(kind).form(slot, definite)
	}
	// Few forms of a participle can end in the reflexive particle. The present active one takes be- to carry it.
	switch form := v.participle(kind).form(slot, definite); {
	case kind == participleKind{present, false}:
		v.particles = "be"
		return v.participleIn(kind, slot, definite)
	case form == "" || definite:
		return ""
	case slot == neuterSlot || endsWith(form, "ę"):
		return form + "si"
	case endsWith(form, "ęs"):
		return form + "is"
	case slot == genderSize && endsWith(form, "usi"):
		return form + "s"
	}
	return ""
}

func (v verb) participleForm(features syntax.Features) string {
	kind := participleKind{tenseOf(features), features.Has("Voice=Pass") || features.Has("Mood=Nec")}
	switch degree := features.Get("Degree"); {
	case !kind.passive && !features.Has("Voice=Act"):
		return ""
	case degree == "" || degree == "Pos":
		return v.participleIn(kind, agreementSlot(features), features.Has("Definite=Def"))
	case v.suffixing():
		return ""
	}
	return gradedParticiple(v.participle(kind)).form(features)
}

// gradedParticiple makes an adjective of a participle. Only the passive ones are compared.
func gradedParticiple(d declined) adjective {
	a := adjective{positive: d, pronominal: d}
	if d.stem != "" && d.plain[0] == geras[0] {
		a.comparative, a.superlative = declinedLike(d.stem+"esnis", ""), declinedLike(join(d.stem, "iausias"), "")
	}
	return a
}

// participleSpelt returns the verb's participle that has a masculine nominative, or the zero value.
func (v verb) participleSpelt(nominative string) declined {
	for _, kind := range participleKinds {
		if d := v.participle(kind); d.form(0, false) == nominative {
			return d
		}
	}
	return declined{}
}

func (v verb) gerund(t tense) string { return v.whole(v.activeStem(t)) }

// halfParticiple without a gender and a number is the adverb in -te, which the treebank files with it.
func (v verb) halfParticiple(gender, number string) string {
	endings, found := map[string][2]string{
		"MascSing": {"damas", "damasis"}, "FemSing": {"dama", "damasi"},
		"MascPlur": {"dami", "damiesi"}, "FemPlur": {"damos", "damosi"}, "": {"te", "te"},
	}[gender+number]
	switch {
	case !found:
		return ""
	case v.suffixing():
		return v.stem + endings[1]
	}
	return v.front(v.stem + endings[0])
}
