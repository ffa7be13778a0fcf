package lt

import (
	"strings"

	"plainly/analyzer/syntax"
)

// declension holds an ending for each agreementSlot, or "-".
type declension []string

const (
	softFeminine = " ios iai ią ia ioje ios ių ioms ias iomis iose"
	ėFeminine    = " ė ės ei ę e ėje ės ių ėms es ėmis ėse"
	softDefinite = " iojo iajam įjį iuoju iajame ieji iųjų iesiems iuosius iaisiais iuosiuose" +
		" ioji iosios iajai iąją iąja iojoje iosios iųjų iosioms iąsias iosiomis iosiose -"
)

// The declensions, each named after a word that follows it.
var (
	geras     = strings.Fields("as o am ą u ame i ų iems us ais uose a os ai ą a oje os ų oms as omis ose a")
	žalias    = strings.Fields("ias io iam ią iu iame i ių iems ius iais iuose ia" + softFeminine + " ia")
	gražus    = strings.Fields("us aus iam ų iu iame ūs ių iems ius iais iuose i" + softFeminine + " u")
	medinis   = strings.Fields("is io iam į iu iame iai ių iams ius iais iuose" + ėFeminine + " -")
	didelis   = strings.Fields("is io iam į iu iame i ių iems ius iais iuose" + ėFeminine + " -")
	didis     = strings.Fields("is io iam į iu iame i ių iems ius iais iuose i" + softFeminine + " -")
	kairys    = strings.Fields("ys io iam į iu iame i ių iems ius iais iuose" + ėFeminine + " -")
	dirbantis = strings.Fields("is io iam į iu iame ys ių iems ius iais iuose i" + softFeminine + " -")
	didysis   = strings.Fields("ysis" + softDefinite)
	gražusis  = strings.Fields("usis" + strings.Replace(softDefinite, "įjį", "ųjį", 1))
	žaliasis  = strings.Fields("iasis" + strings.Replace(softDefinite, "įjį", "iąjį", 1))
	gerasis   = strings.Fields("asis ojo ajam ąjį uoju ajame ieji ųjų iesiems uosius aisiais uosiuose" +
		" oji osios ajai ąją ąja ojoje osios ųjų osioms ąsias osiomis osiose -")
)

func (d declension) form(stem string, slot int) string {
	if slot < 0 || slot >= len(d) {
		return ""
	}
	return join(stem, d[slot])
}

// declined is a stem with its plain and pronominal endings. The zero value has no forms.
type declined struct {
	stem            string
	plain, definite declension
	// short is the stem of a past active participle, whose masculine nominatives lack its -us-.
	short string
}

func (d declined) form(slot int, definite bool) string {
	switch {
	case definite:
		return d.definite.form(d.stem, slot)
	case d.short != "" && slot == 0:
		return d.short + "ęs"
	case d.short != "" && (slot == caseCount || slot == neuterSlot):
		return d.short + "ę"
	}
	return d.plain.form(d.stem, slot)
}

func (d declined) appendForms(forms []string) []string {
	for slot := range d.plain {
		forms = append(forms, d.form(slot, false), d.form(slot, true))
	}
	return forms
}

// declinedLike tells a declension by the masculine nominatives.
func declinedLike(singular, plural string) declined {
	stem := func(ending string) string { return strings.TrimSuffix(singular, ending) }
	switch {
	case endsWith(singular, "ias"):
		return declined{stem: hardened(stem("ias")), plain: žalias, definite: žaliasis}
	case endsWith(singular, "as"):
		return declined{stem: stem("as"), plain: geras, definite: gerasis}
	case endsWith(singular, "us"):
		return declined{stem: stem("us"), plain: gražus, definite: gražusis}
	case endsWith(singular, "ys"):
		return declined{stem: stem("ys"), plain: kairys, definite: didysis}
	case singular == "didis":
		return declined{stem: "did", plain: didis, definite: didysis}
	case endsWith(singular, "is") && endsWith(plural, "ai"):
		return declined{stem: stem("is"), plain: medinis, definite: didysis}
	case endsWith(singular, "is") && endsWith(plural, "ys"):
		return declined{stem: stem("is"), plain: dirbantis, definite: didysis}
	case endsWith(singular, "is"):
		return declined{stem: stem("is"), plain: didelis, definite: didysis}
	}
	return declined{}
}

// adjective has a declension for each degree. Pronominal forms may have a stem of their own: didelis, didysis.
type adjective struct {
	positive, pronominal, comparative, superlative declined
}

var adjectiveModels = []model{
	{"inis", "medinis", true}, {"iškas", "vaikiškas", true}, {"ingas", "laimingas", true},
	{"as", "laimingas", false}, {"us", "svarbus", false}, {"is", "medinis", false},
}

func adjectiveOf(lemma string, guess bool) adjective {
	// A few comparatives are lemmas: vyresnis, tolesnis.
	if stem, cut := strings.CutSuffix(lemma, "esnis"); cut && len(stem) >= shortestStem {
		d := declinedLike(lemma, "")
		return adjective{d, d, d, declinedLike(join(stem, "iausias"), "")}
	}
	p := lookUp(lemma).paradigm(adjectiveMark)
	if positive, negated := strings.CutPrefix(lemma, "ne"); p == nil && negated {
		p = lookUp(positive).paradigm(adjectiveMark)
	}
	if p == nil || endsWith(lemma, "ęs") {
		if verbs := verbsOfParticiple(lemma); len(verbs) > 0 {
			return gradedParticiple(verbs[0].participleSpelt(lemma))
		}
		p = modelled(lemma, adjectiveModels, guess, adjectiveMark)
	}
	if p.form(lemma, pluralSlot) == "" {
		return adjective{}
	}
	a := adjective{
		positive:    declinedLike(lemma, p.form(lemma, pluralSlot)),
		comparative: declinedLike(p.form(lemma, comparativeSlot), ""),
		superlative: declinedLike(p.form(lemma, superlativeSlot), ""),
	}
	a.pronominal = a.positive
	if definite := p.form(lemma, definiteSlot); endsWith(definite, "ysis") {
		a.pronominal = declined{stem: strings.TrimSuffix(definite, "ysis"), plain: didis, definite: didysis}
	}
	return a
}

func (a adjective) form(features syntax.Features) string {
	slot, definite := agreementSlot(features), features.Has("Definite=Def")
	switch degree := features.Get("Degree"); {
	case degree == "Cmp" && slot == neuterSlot:
		return a.neuterComparative()
	case degree == "Cmp":
		return a.comparative.form(slot, definite)
	case degree == "Sup":
		return a.superlative.form(slot, definite)
	case definite:
		return a.pronominal.form(slot, true)
	}
	return a.positive.form(slot, false)
}

func (a adjective) neuterComparative() string {
	return join(strings.TrimSuffix(a.comparative.stem, "esn"), "iau")
}

func (a adjective) appendForms(forms []string) []string {
	forms = append(forms, a.neuterComparative())
	for slot := range a.positive.plain {
		forms = append(forms, a.positive.form(slot, false), a.pronominal.form(slot, true))
	}
	return a.superlative.appendForms(a.comparative.appendForms(forms))
}

func adverbParadigm(lemma string) paradigm {
	if p := lookUp(lemma).paradigm(adverbMark); p != nil {
		return p
	}
	return lookUp(strings.TrimPrefix(lemma, "ne")).paradigm(adverbMark)
}

// adverb also returns a numeral that never changes, such as "dešimt".
func adverb(lemma, degree string) string {
	switch p := adverbParadigm(lemma); {
	case degree == "Cmp":
		return p.form(lemma, comparativeSlot)
	case degree == "Sup":
		return p.form(lemma, superlativeSlot)
	case p != nil || endsWith(lemma, "dešimt") && lookUp(lemma).has(cardinalMark):
		return lemma
	}
	return ""
}
