package lt

import (
	"slices"
	"strings"
)

// Nouns that are built on a verb, or seem to be, but mostly name a document, a thing or a state and not what the verb says.
var lexicalised = strings.Fields(`įstatymas sprendimas nutarimas įsakymas patvarkymas reikalavimas leidimas
	prašymas pareiškimas pranešimas pasiūlymas siūlymas pažymėjimas liudijimas įgaliojimas įsipareigojimas įpareigojimas
	klausimas paklausimas atsakymas nurodymas pavedimas užsakymas skelbimas kvietimas šaukimas aprašymas paaiškinimas
	įrodymas parodymas susitarimas sutikimas kreipimasis atsiliepimas atsikirtimas pakvitavimas pasižadėjimas
	pageidavimas patarimas papeikimas įspėjimas kaltinimas įtarimas pavadinimas apibrėžimas atlyginimas asignavimas
	įsiskolinimas draudimas apdovanojimas laimėjimas pasiekimas išradimas atradimas susirinkimas suvažiavimas pasitarimas
	susitikimas susivienijimas nusikaltimas nusižengimas atsitikimas nutikimas sutrikimas susirgimas
	negalavimas išsilavinimas išsimokslinimas švietimas gebėjimas sugebėjimas ketinimas įsitikinimas tikėjimas
	gyvenimas likimas jaunimas kalėjimas gėrimas žaidimas kilimas pylimas arimas audimas vertimas įrengimas
	užsiėmimas pašaukimas susisiekimas nesutarimas nesusipratimas supratimas manymas įpakavimas padavimas
	perėjimas įėjimas privažiavimas įvažiavimas pratimas gedimas trūkimas troškimas jutimas
	linkėjimas palinkėjimas sveikinimas prisiminimas atsiminimas palikimas išgyvenimas pakitimas
	užrašymas pastebėjimas samprotavimas prieštaravimas patarnavimas pasirodymas vaidinimas
	patikimas patikėjimas pragyvenimas apribojimas`)

// Action nouns that do not end in -imas or -ymas.
var otherActions = map[string]string{
	"analizė": "analizuoti", "kontrolė": "kontroliuoti", "apžiūra": "apžiūrėti", "peržiūra": "peržiūrėti",
	"priežiūra": "prižiūrėti", "patikra": "patikrinti", "stebėsena": "stebėti", "paieška": "ieškoti",
	"apsauga": "apsaugoti", "gamyba": "gaminti", "statyba": "statyti", "prekyba": "prekiauti",
	"plėtra": "plėtoti", "apklausa": "apklausti", "remontas": "remontuoti",
	"auditas": "audituoti", "registracija": "registruoti", "rekonstrukcija": "rekonstruoti", "renovacija": "renovuoti",
	"restauracija": "restauruoti", "modernizacija": "modernizuoti", "reorganizacija": "reorganizuoti",
	"likvidacija": "likviduoti", "privatizacija": "privatizuoti", "inventorizacija": "inventorizuoti",
	"atestacija": "atestuoti", "akreditacija": "akredituoti", "evakuacija": "evakuoti", "eksploatacija": "eksploatuoti",
	"koordinacija": "koordinuoti", "identifikacija": "identifikuoti", "dezinfekcija": "dezinfekuoti",
	"konfiskacija": "konfiskuoti", "indeksacija": "indeksuoti", "realizacija": "realizuoti", "optimizacija": "optimizuoti",
	"importas": "importuoti", "eksportas": "eksportuoti", "konsultacija": "konsultuoti", "atranka": "atrinkti",
}

func (inflector) VerbOf(lemma string) (string, bool) {
	if len(lemma) > longestWord || slices.Contains(lexicalised, lemma) {
		return "", false
	}
	if infinitive, found := otherActions[lemma]; found {
		return infinitive, true
	}
	// A listed word that is spelt like a participle has a meaning of its own: kartas, baltas, būtinas.
	e := lookUp(lemma)
	if e.has(adjectiveMark, pronounMark, cardinalMark) {
		return "", false
	}
	verbs := verbsOfAction(lemma)
	if !e.has(masculineMark, feminineMark) {
		verbs = append(verbs, verbsOfParticiple(lemma)...)
	}
	// Where two verbs share a stem, only usage can choose.
	if len(verbs) > 1 {
		verbs = slices.DeleteFunc(verbs, func(v verb) bool { return !v.used })
	}
	if len(verbs) != 1 {
		return "", false
	}
	return verbs[0].infinitive(), true
}

func (v verb) action() string {
	noun := join(withoutLast(v.past), "imas")
	if v.softPast() {
		noun = v.stem + "mas"
	}
	if v.suffixing() {
		return join(noun, "is")
	}
	// The particles keep their vowel in a noun: neėjimas.
	if !v.mobile && noun != "" {
		return v.particles + noun
	}
	return v.front(noun)
}

func verbsOfAction(noun string) []verb {
	word, reflexive := strings.CutSuffix(noun, "is")
	if !endsWith(word, "imas", "ymas") {
		return nil
	}
	infinitives := infinitivesOf(word[:len(word)-len("imas")])
	if reflexive {
		for i := range infinitives {
			infinitives[i] += "s"
		}
	}
	return verbsAmong(infinitives, func(v verb) bool { return v.action() == noun })
}

// verbsOfParticiple takes the masculine nominative singular.
func verbsOfParticiple(word string) []verb {
	var infinitives []string
	for _, ending := range []string{"tas", "tinas", "simas", "siantis", "davęs"} {
		if stem, cut := strings.CutSuffix(word, ending); cut {
			infinitives = append(infinitives, stem+"ti")
		}
	}
	for _, ending := range []string{"mas", "ntis"} {
		if third, cut := strings.CutSuffix(word, ending); cut {
			infinitives = append(infinitives, infinitivesOf(withoutLast(third))...)
		}
	}
	if stem, cut := strings.CutSuffix(word, "ęs"); cut {
		infinitives = append(infinitives, infinitivesOf(stem)...)
	}
	return verbsAmong(infinitives, func(v verb) bool { return v.participleSpelt(word).stem != "" })
}

// infinitivesOf returns what the infinitive of a present or past stem might be. The table links only the shortest stems.
func infinitivesOf(stem string) []string {
	var infinitives []string
	for at := range stem {
		for link := range lookUp(stem[at:]).paradigms(stemMark) {
			infinitives = append(infinitives, link.form(stem, 0))
		}
	}
	return infinitives
}

func verbsAmong(infinitives []string, fits func(verb) bool) []verb {
	var verbs []verb
	// A verb that is only pieced together from a prefix and a base is no rival to a listed one.
	for _, limit := range []certainty{listed, listedOrPrefixed} {
		for _, infinitive := range infinitives {
			if v, found := findVerb(infinitive, limit); found && fits(v) && !slices.Contains(verbs, v) {
				verbs = append(verbs, v)
			}
		}
		if len(verbs) > 0 {
			break
		}
	}
	return verbs
}
