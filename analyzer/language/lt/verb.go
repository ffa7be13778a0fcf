package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// verb holds the principal parts, without the particles that stand before them and without a final reflexive one.
type verb struct {
	// particles are ne-, be- and te-, alone or together.
	particles string
	// stem is the infinitive without -ti. The others are third persons, or "" where they are not known.
	stem, present, past, future string
	// mobile is set on a verb in -tis, whose reflexive particle moves to the front after any other: elgiasi, nesielgia.
	mobile    bool
	reflexive bool
	used      bool
}

// certainty says how far findVerb may go from the table.
type certainty int

const (
	listed certainty = iota
	listedOrPrefixed
	suffixed
	guessed
)

var (
	particles = []string{"ne", "nebe", "be", "tebe", "te"}
	prefixes  = strings.Fields("ap api at ati į iš nu pa par per pra pri su už")

	verbModels = []model{
		{"uoti", "planuoti", true}, {"inėti", "nagrinėti", true}, {"auti", "dalyvauti", false}, {"inti", "tikrinti", true},
		{"ėti", "nagrinėti", false}, {"oti", "naudoti", false}, {"yti", "rašyti", false}, {"ti", "dirbti", false},
	}
)

// findVerb reads a lemma in the surest way that it can.
func findVerb(lemma string, limit certainty) (verb, bool) {
	if !endsWith(lemma, "ti", "tis") {
		return verb{}, false
	}
	for level := listed; level <= limit; level++ {
		if v, found := bareVerb(lemma, level); found && (level < suffixed || !strings.HasPrefix(lemma, "ne")) {
			return v, true
		}
		if v, found := verbWithParticles(lemma, level); found {
			return v, true
		}
	}
	return verb{}, false
}

func verbWithParticles(lemma string, level certainty) (verb, bool) {
	for _, particle := range particles {
		rest, cut := strings.CutPrefix(lemma, particle)
		if !cut || endsWith(rest, "tis") {
			continue
		}
		if rest == "iti" {
			rest = "eiti"
		}
		v, found := bareVerb(rest, level)
		if base, reflexive := strings.CutPrefix(rest, "si"); reflexive && (!found || level >= suffixed) {
			v, found = bareVerb(base+"s", level)
		}
		if found {
			v.particles = particle
			return v, true
		}
	}
	return verb{}, false
}

func bareVerb(lemma string, level certainty) (verb, bool) {
	active, mobile := strings.CutSuffix(lemma, "s")
	e := lookUp(lemma)
	v := verb{stem: strings.TrimSuffix(active, "ti"), mobile: mobile, reflexive: mobile || e.has(reflexiveMark), used: e.has(usedMark)}
	p := e.paradigm(verbMark)
	if p == nil {
		lemma = active
		switch level {
		case listed:
		case listedOrPrefixed:
			p, v.reflexive = baseParadigm(active, mobile)
		case suffixed, guessed:
			p = modelled(active, verbModels, level == guessed, verbMark)
		}
	}
	v.present, v.past, v.future = p.form(lemma, presentSlot), p.form(lemma, pastSlot), p.form(lemma, futureSlot)
	return v, p != nil
}

// baseParadigm returns the paradigm of the verb that an unlisted one is made from, and whether the new one is reflexive.
func baseParadigm(active string, mobile bool) (paradigm, bool) {
	// A prefixed verb has its reflexive particle after the prefix, never at the end.
	for _, prefix := range prefixes {
		if rest, cut := strings.CutPrefix(active, prefix); cut {
			if p := lookUp(rest).paradigm(verbMark); p != nil && mobile {
				return nil, false
			} else if p != nil {
				return p, lookUp(rest).has(reflexiveMark)
			}
			if base, reflexive := strings.CutPrefix(rest, "si"); reflexive && !mobile && lookUp(base).has(verbMark) {
				return lookUp(base).paradigm(verbMark), true
			}
		}
	}
	return lookUp(active).paradigm(verbMark), mobile
}

// verbFor gives a lemma the negation and the reflexive particle that the features ask for. It takes neither away.
func verbFor(lemma string, features syntax.Features) (verb, bool) {
	v, found := findVerb(lemma, suffixed)
	if found && features.Has("Reflex=Yes") && !v.reflexive {
		v, found = v.madeReflexive()
	}
	switch negated := strings.HasPrefix(v.particles, "ne"); features.Get("Polarity") {
	case "Pos":
		found = found && !negated
	case "Neg":
		// "Netekti" is listed as a verb of its own, and the treebank calls it negative.
		if _, twice := verbWithParticles(lemma, listed); !negated && (!twice || !strings.HasPrefix(lemma, "ne")) {
			found = found && !strings.HasPrefix(v.particles, "te")
			v.particles = "ne" + v.particles
		}
	}
	return v, found
}

func (v verb) madeReflexive() (verb, bool) {
	lemmas := []string{v.stem + "tis"}
	for _, prefix := range prefixes {
		if rest, cut := strings.CutPrefix(v.stem, prefix); cut {
			lemmas = append(lemmas, prefix+"si"+rest+"ti")
		}
	}
	for _, lemma := range lemmas {
		if reflexive, found := bareVerb(lemma, listed); found && reflexive.reflexive {
			reflexive.particles = v.particles
			return reflexive, true
		}
	}
	return verb{}, false
}

// suffixing reports whether the reflexive particle ends the verb's forms.
func (v verb) suffixing() bool { return v.mobile && v.particles == "" }

// front puts the particles before a form or a stem.
func (v verb) front(form string) string {
	switch {
	case form == "" || v.particles == "":
		return form
	case v.mobile:
		return v.particles + "si" + form
	case form == "yra":
		return withoutLast(v.particles) + "ėra"
	case v.stem == "ei" || v.stem == "bū":
		// Neina, nėjo, nesu.
		if strings.HasPrefix(form, "e") || strings.HasPrefix(form, "ė") {
			return withoutLast(v.particles) + form
		}
	}
	return v.particles + form
}

// lengthened lists how an ending changes before the reflexive particle. Any other takes -si as it is.
var lengthened = [][2]string{
	{"au", "ausi"}, {"ai", "aisi"}, {"ei", "eisi"}, {"u", "uosi"}, {"i", "iesi"}, {"e", "ės"}, {"tum", "tumeisi"},
	{"s", "sis"}, {"š", "šis"}, {"k", "kis"}, {"nt", "ntis"},
}

// whole adds the particles to a finite form, a gerund or a half-participle.
func (v verb) whole(form string) string {
	if form == "" || !v.suffixing() {
		return v.front(form)
	}
	if at := slices.IndexFunc(lengthened, func(l [2]string) bool { return endsWith(form, l[0]) }); at >= 0 {
		return strings.TrimSuffix(form, lengthened[at][0]) + lengthened[at][1]
	}
	return form + "si"
}

func (v verb) infinitive() string {
	if v.suffixing() {
		return v.stem + "tis"
	}
	return v.front(v.stem + "ti")
}

func (v verb) form(features syntax.Features) string {
	switch features.Get("VerbForm") {
	case "Inf":
		return v.infinitive()
	case "Fin", "":
		return v.finite(features)
	case "Part":
		return v.participleForm(features)
	case "Ger":
		return v.gerund(tenseOf(features))
	case "Conv":
		return v.halfParticiple(features.Get("Gender"), features.Get("Number"))
	}
	return ""
}

func (v verb) appendForms(forms []string) []string {
	negated := v
	negated.particles = "ne" + strings.TrimPrefix(v.particles, "ne")
	for _, v := range []verb{v, negated} {
		forms = append(forms, v.infinitive())
		for _, t := range tenses {
			for person := range persons {
				forms = append(forms, v.conjugated(t, person))
			}
			forms = append(forms, v.gerund(t))
		}
		for _, gender := range []string{"Masc", "Fem"} {
			forms = append(forms, v.halfParticiple(gender, "Sing"), v.halfParticiple(gender, "Plur"))
		}
		for _, kind := range participleKinds {
			for slot := range neuterSlot + 1 {
				forms = append(forms, v.participleIn(kind, slot, false), v.participleIn(kind, slot, true))
			}
		}
	}
	return forms
}
