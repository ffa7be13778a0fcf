package en

import (
	"slices"
	"strings"
)

// Words that are spelt like a participle, but have left their verb or never had one.
var lexicalised = set(`wicked crooked naked rugged ragged dogged sacred learned aged blessed beloved jagged wretched supposed
	gifted skilled dated minded natured legged eyed sided during pending outstanding notwithstanding according regarding
	concerning including excluding willing cunning interesting promising becoming telling fetching striking pressing
	forthcoming corresponding missing stricken sunken molten drunken`)

func (inflector) VerbOf(lemma string) (string, bool) {
	if fields := lookUp(actions, lemma); fields != "" {
		verb, _, _ := strings.Cut(fields, " ")
		return verb, true
	}
	// A form that has become a word of its own may name a thing, as "building" and "ground" do, if it is no listed action.
	if len(lemma) > longestWord || lexicalised[lemma] || listedAs(lemma, nounMark) || listedAs(lemma, verbMark) {
		return "", false
	}
	if verbs := verbsOfParticiple(lemma); len(verbs) == 1 {
		return verbs[0], true
	}
	return "", false
}

// TakesObject reports whether "of" after an action noun can bring its verb's object, as in "the payment of the fee".
// In "the failure of the pump" it brings the subject, and "the disposal of waste" cannot become "dispose waste".
func TakesObject(noun string) bool { return strings.HasSuffix(lookUp(actions, noun), " O") }

// verbsOfParticiple returns the verbs whose present or past participle a word is.
func verbsOfParticiple(word string) []string {
	var verbs []string
	try := func(verb string) {
		p := listedParadigm(verb, verbMark)
		if p != nil && !slices.Contains(verbs, verb) &&
			(slices.Contains(p.variants(verb, gerundSlot), word) || slices.Contains(p.variants(verb, participleSlot), word)) {
			verbs = append(verbs, verb)
		}
	}
	for field := range strings.FieldsSeq(lookUp(words, word)) {
		if field[0] == participleMark {
			try(field[1:])
		}
	}
	for _, ending := range [...]string{"ing", "ed"} {
		if stem, cut := strings.CutSuffix(word, ending); cut && stem != "" {
			shorter := stem[:len(stem)-1]
			for _, verb := range [...]string{stem, stem + "e", shorter, shorter + "y", shorter + "ie"} {
				try(verb)
			}
		}
	}
	return verbs
}
