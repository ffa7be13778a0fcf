package hu

import (
	"cmp"
	"strings"
)

func appendDeclined(forms []string, lemma string) []string {
	var stems []nominal
	n, found := nominalOf(lemma, false)
	if found {
		stems = append(stems, n)
	}
	if knowsNominal(lemma, adjectiveMark) {
		if a, found := nominalOf(lemma, true); found {
			comparative := a.slot(comparativeSlot)
			forms = append(forms, a.slot(adverbSlot))
			if endsWith(lemma, "ó", "ő") {
				forms = appendCases(forms, a.with(lemma).plural())
			}
			for _, form := range [...]string{comparative, superlative(comparative, "Sup")} {
				forms = appendCases(appendCases(append(forms, join(form, a.harmony.pick("an", "en"))), a.with(form)), a.with(form).plural())
			}
			forms = appendCases(forms, a.plural())
		}
	}
	// A word that is not listed may be foreign, a sign, or inflected already, whatever it seems to end with.
	if own := lookUp(lemma); own.paradigm(nounMark, adjectiveMark, 'R') == nil && (!found || !knowsNominal(lemma, nounMark)) {
		stems = append(stems, guesses(lemma)...)
		forms = appendHyphenated(forms, lemma)
	}
	for _, n := range stems {
		forms = append(forms, n.before(n.harmony.pick("ul", "ül")))
		forms = appendCases(appendCases(appendCases(forms, n), n.plural()), n.with(n.before("é")))
		for owner := range persons {
			forms = appendCases(appendCases(forms, n.possessed(owner, false)), n.possessed(owner, true))
		}
	}
	return forms
}

func appendCases(forms []string, n nominal) []string {
	for _, grammatical := range cases {
		forms = append(forms, n.in(grammatical))
	}
	return forms
}

func appendHyphenated(forms []string, lemma string) []string {
	for ending := range strings.FieldsSeq(`t at et ot öt n on en ön k ak ek ok ök kat ket a e ja je át ét ját jét val vel vá vé ként kor`) {
		forms = append(forms, lemma+"-"+ending)
	}
	consonant, _ := finalConsonant(lemma)
	forms = append(forms, lemma+"-"+consonant+"al", lemma+"-"+consonant+"el")
	for _, grammatical := range cases {
		for _, ending := range caseEndings[grammatical] {
			forms = append(forms, lemma+"-"+ending)
		}
	}
	return forms
}

// guesses returns every regular paradigm that an unknown word may have.
func guesses(lemma string) []nominal {
	h, sure := plainHarmony(lemma)
	harmonies := []harmony{h}
	if !sure {
		harmonies = []harmony{back, front}
	}
	var all []nominal
	add := func(h harmony, cut string, endings ...string) {
		p := make(paradigm, len(endings))
		for i, ending := range endings {
			if p[i] = ending; ending != "-" {
				p[i] = cut + ending
			}
		}
		all = append(all, nominal{lemma, h, p})
	}
	for _, h := range harmonies {
		a, o, u, to := h.pick("a", "e"), h.pick("o", "e", "ö"), h.pick("u", "ü"), h.pick(caseEndings["All"]...)
		if last := lastRune(lemma); isVowel(last) {
			long := map[rune]string{'a': "á", 'e': "é", 'o': "ó", 'ö': "ő"}[last]
			add(h, "1"+cmp.Or(long, string(last)), to, "t", "n", "v"+a+"l", "k", "m", "d", "j"+a, "nk", "t"+o+"k", "j"+u+"k", "i")
			continue
		}
		add(h, "0", to, o+"t", o+"n", "-", o+"k", o+"m", o+"d", a, u+"nk", o+"t"+o+"k", u+"k", a+"i")
		add(h, "0", to, "t", o+"n", "-", a+"k", a+"m", a+"d", "j"+a, u+"nk", a+"t"+o+"k", "j"+u+"k", "j"+a+"i")
		// Without a paradigm it is declined as a plural is: "adatokat", "adatokkal".
		all = append(all, nominal{text: lemma, harmony: h})
	}
	return all
}
