package hu

import (
	"cmp"
	"strings"
)

// The suffixes that make new nouns and adjectives freely. Each decides the whole paradigm.
var nominalModels = []model{
	{"ás", "tojás"}, {"és", "kérdés"}, {"ság", "bizottság"}, {"ség", "szükség"}, {"ió", "funkció"},
	{"izmus", "turizmus"}, {"mány", "tanulmány"}, {"mény", "intézmény"},
}

// The same for the suffixes whose words may be adjectives, as paradigms. The first is a noun's.
var adjectiveModels = []struct{ endings, noun, adjective string }{
	{"ható andó", "0hoz 0t 0n 0val 0k - - - - - - - - -", "0hoz 0t 0n 0val 0k - - - - - - - 0an 0bb"},
	{"hető endő", "0höz 0t 0n 0vel 0k - - - - - - - - -", "0höz 0t 0n 0vel 0k - - - - - - - 0en 0bb"},
	{"ó", "0hoz 0t 0n 0val 0k 0m 0d 0ja 0nk 0tok 0juk 0i - -", "0hoz 0t 0n 0val 0k - - - - - - - 0an 0bb"},
	{"ő", "0höz 0t 0n 0vel 0k 0m 0d 0je 0nk 0tök 0jük 0i - -", "0höz 0t 0n 0vel 0k - - - - - - - 0en 0bb"},
	{"ú", "", "0hoz 0t 0n 0val 0ak - - - - - - - 0an 0bb"},
	{"ű", "", "0höz 0t 0n 0vel 0ek - - - - - - - 0en 0bb"},
	{"ott", "", "0hoz 0at 0on 0al 0ak 0am 0ad 0ja 0unk 0atok 0juk 0jai 0an 0abb"},
	{"ett", "", "0hez 0et 0en 0el 0ek 0em 0ed 0je 0ünk 0etek 0jük 0jei 0en 0ebb"},
	{"ött", "", "0höz 0et 0ön 0el 0ek 0em 0ed 0je 0ünk 0etek 0jük 0jei 0en 0ebb"},
	{"tlan talan", "", "0hoz 0t 0on 0nal 0ok - - - - - - - 0ul 0abb"},
	{"tlen telen", "", "0hez 0t 0en 0nel 0ek - - - - - - - 0ül 0ebb"},
}

var signs = map[rune]string{
	'%': "0-hoz 0-ot 0-on 0-kal 0-ok - - 0-a - - 0-uk 0-ai",
	'§': "0-hoz 0-t 0-on 0-sal 0-ok - - 0-a - - 0-uk 0-ai",
}

// nominalOf finds a word's paradigm: its own, that of its last part, or that of its suffix.
func nominalOf(lemma string, adjective bool) (nominal, bool) {
	marks := []byte{nounMark, 'R', adjectiveMark, 'M'}
	if adjective {
		marks = []byte{adjectiveMark, 'M', 'R', nounMark}
	}
	last := lemma[strings.LastIndexAny(lemma, "- ")+1:]
	own := lookUp(last)
	p := own.paradigm(append(marks, 'P')...)
	// The dictionary lists many participles as nouns only.
	if p == nil || adjective && own.paradigm(adjectiveMark) == nil {
		if derived := suffixParadigm(last, adjective); derived != nil && (p != nil || adjective || endsWith(last, "ás", "és", "ság", "ség") ||
			endsWith(last, "ó", "ő") && len(sourcesOf(last)) > 0) {
			p = derived
		}
	}
	for at := 2; p == nil && at < len(last)-2; at++ {
		switch head := last[at:]; {
		case endingLike[head]:
		case lookUp(head).paradigm(nounMark, adjectiveMark) != nil && beginsCompound(last[:at]):
			p = lookUp(head).paradigm(marks...)
		case derivedNominal(head, nounMark) && beginsCompound(last[:at]):
			p = suffixParadigm(head, adjective)
		}
	}
	if p == nil {
		p = suffixParadigm(last, adjective)
	}
	if sign := signs[lastRune(lemma)]; sign != "" {
		p = strings.Fields(sign)
	}
	if allative := p.form(lemma, allativeSlot); len(allative) > len("hoz") {
		return nominal{lemma, harmonyOf(allative), p}, true
	}
	return nominal{}, false
}

func suffixParadigm(word string, adjective bool) paradigm {
	if syllables(word) < 2 {
		return nil
	}
	for _, m := range nominalModels {
		if strings.HasSuffix(word, m.ending) && !adjective {
			return lookUp(m.word).paradigm(nounMark)
		}
	}
	for _, m := range adjectiveModels {
		if endsWith(word, strings.Fields(m.endings)...) {
			if adjective {
				return strings.Fields(m.adjective)
			}
			return strings.Fields(cmp.Or(m.noun, m.adjective))
		}
	}
	if !adjective && !derivedNominal(word, adjectiveMark) {
		return nil
	}
	base := withoutLast(word)
	h, sure := plainHarmony(base)
	switch {
	case endsWith(word, "i"):
		if noun := lookUp(base).paradigm(nounMark, 'P').form(base, allativeSlot); noun != "" {
			h, sure = harmonyOf(noun), true
		}
		if sure {
			return strings.Fields(h.pick("0hoz 0t 0n 0val 0ak - - - - - - - - 0bb", "0hez 0t 0n 0vel 0ek - - - - - - - - 0bb"))
		}
	case endsWith(word, "os", "ós", "as", "ás", "es", "és", "ös", "ős") && sure:
		return strings.Fields(h.pick("0hoz 0at 0on 0sal 0ak - - - - - - - 0an 0abb",
			"0hez 0et 0en 0sel 0ek - - - - - - - 0en 0ebb", "0höz 0et 0ön 0sel 0ek - - - - - - - 0en 0ebb"))
	case endsWith(word, "t"):
		if verbs := verbsOf(word, pastParticipleSlot); len(verbs) > 0 {
			if h = back; !endsWith(verbParadigm(verbs[0]).form(verbs[0], converbSlot), "a") {
				h = front.after(word)
			}
			return strings.Fields(h.pick("0hoz 0at 0on 0tal 0ak - - - - - - - 0an 0abb",
				"0hez 0et 0en 0tel 0ek - - - - - - - 0en 0ebb", "0höz 0et 0ön 0tel 0ek - - - - - - - 0en 0ebb"))
		}
	}
	return nil
}
