package lt

import (
	_ "embed" // for the tables
	"iter"
	"strconv"
	"strings"
	"sync"

	"plainly/analyzer/syntax"
)

var (
	//go:embed tables/words.txt
	words string
	//go:embed tables/paradigms.txt
	paradigmRows string

	paradigms = sync.OnceValue(func() []string { return strings.Split(paradigmRows, "\n") })
)

// The marks of words.txt. tables/SOURCES.md describes them.
const (
	masculineMark = 'N'
	feminineMark  = 'F'
	nameMark      = 'P'
	adjectiveMark = 'A'
	adverbMark    = 'D'
	verbMark      = 'V'
	pronounMark   = 'R'
	cardinalMark  = 'M'
	ordinalMark   = 'O'
	reflexiveMark = 'X'
	usedMark      = 'U'
	stemMark      = '>'
)

var tagMarks = map[string][]byte{
	"NOUN": {masculineMark, feminineMark}, "PROPN": {nameMark}, "ADJ": {adjectiveMark}, "ADV": {adverbMark},
	"PRON": {pronounMark}, "DET": {pronounMark}, "NUM": {cardinalMark, ordinalMark},
	"ADP": {'S'}, "CCONJ": {'C'}, "SCONJ": {'C'}, "PART": {'L'}, "INTJ": {'I'},
}

// A noun's paradigm has the cases in the singular, then in the plural, then the vocative. A pronoun's has them in the
// masculine, then in the feminine, then the neuter.
const (
	caseCount    = 6
	genderSize   = 2 * caseCount
	vocativeSlot = genderSize
	neuterSlot   = 2 * genderSize
)

// The slots of an adjective's paradigm, all masculine and nominative. An adverb has the first two.
const (
	comparativeSlot = iota
	superlativeSlot
	definiteSlot
	pluralSlot
)

// The slots of a verb's paradigm, all in the third person and without a final reflexive particle.
const (
	presentSlot = iota
	pastSlot
	futureSlot
)

// entry is what follows a word on its line of words.txt.
type entry string

func lookUp(word string) entry {
	fields, _ := syntax.Table(words).LookUp(word)
	return entry(fields)
}

// has reports whether the entry has any of the marks.
func (e entry) has(marks ...byte) bool { return strings.ContainsAny(string(e), string(marks)) }

// paradigms yields those of the marks, in the marks' order.
func (e entry) paradigms(marks ...byte) iter.Seq[paradigm] {
	return func(yield func(paradigm) bool) {
		for _, mark := range marks {
			for _, rest := range strings.Split(string(e), string(mark))[1:] {
				row, err := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
				if err == nil && !yield(strings.Fields(paradigms()[row])) {
					return
				}
			}
		}
	}
}

// paradigm returns that of the first of the marks to have one.
func (e entry) paradigm(marks ...byte) paradigm {
	for p := range e.paradigms(marks...) {
		return p
	}
	return nil
}

// paradigm holds an edit for each slot: how many letters to cut, then what to add.
type paradigm []string

// form returns "" where the word has no such form, or it is not known.
func (p paradigm) form(lemma string, slot int) string {
	if slot < 0 || slot >= len(p) || p[slot] == "-" {
		return ""
	}
	ending := strings.TrimLeft(p[slot], "0123456789")
	cut, _ := strconv.Atoi(strings.TrimSuffix(p[slot], ending))
	for range cut {
		lemma = withoutLast(lemma)
	}
	return lemma + ending
}

// model is a listed word whose paradigm suits the unlisted words with an ending.
type model struct {
	ending, word string
	// sure is set where the ending is a suffix that is used freely. Other models only guess.
	sure bool
}

// modelled returns the paradigm of the first model that suits a word.
func modelled(word string, models []model, guess bool, marks ...byte) paradigm {
	for _, m := range models {
		if stem, cut := strings.CutSuffix(word, m.ending); cut && (m.sure && len(stem) >= shortestStem || guess && stem != "") {
			return lookUp(m.word).paradigm(marks...)
		}
	}
	return nil
}

// shortestStem is how many bytes must stand before an ending for it to count as a suffix or a compound's last part.
const shortestStem = 3
