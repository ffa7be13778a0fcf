package hu

import (
	_ "embed" // for the tables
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
	nounMark       = 'N'
	adjectiveMark  = 'A'
	verbMark       = 'V'
	usedMark       = 'U'
	transitiveMark = 'O'
	stemMark       = '>'
)

var tagMarks = map[string]byte{
	"NOUN": nounMark, "ADJ": adjectiveMark, "VERB": verbMark, "PROPN": 'P', "ADV": 'D', "NUM": 'M', "PRON": 'R',
	"ADP": 'S', "DET": 'T', "CCONJ": 'C', "SCONJ": 'J', "AUX": 'X', "PART": 'L', "INTJ": 'I',
}

// The slots of a noun's or an adjective's paradigm. Persons run from the first singular to the third plural.
const (
	allativeSlot = iota
	accusativeSlot
	superessiveSlot
	instrumentalSlot
	pluralSlot
	possessedSlots
	possessedPluralSlot = possessedSlots + persons
	adverbSlot          = possessedPluralSlot + 1
	comparativeSlot     = adverbSlot + 1

	persons     = 6
	thirdPerson = 2
)

// The slots of a verb's paradigm. A mood has the indefinite persons, the definite ones, and the form in -lak.
const (
	moodSize = 2*persons + 1

	presentSlots            = 0
	pastSlots               = moodSize
	conditionalSlots        = 2 * moodSize
	imperativeSlots         = 3 * moodSize
	personalInfinitiveSlots = 4 * moodSize
)

const (
	infinitiveSlot = personalInfinitiveSlots + persons + iota
	potentialSlot
	converbSlot
	presentParticipleSlot
	pastParticipleSlot
	futureParticipleSlot
	actionSlot
)

// entry is what follows a word on its line of words.txt.
type entry string

func lookUp(word string) entry {
	fields, _ := syntax.Table(words).LookUp(word)
	return entry(fields)
}

// has reports whether the entry has any of the marks.
func (e entry) has(marks ...byte) bool { return strings.ContainsAny(string(e), string(marks)) }

// paradigm returns that of the first of the marks to have one.
func (e entry) paradigm(marks ...byte) paradigm {
	for _, mark := range marks {
		if at := strings.IndexByte(string(e), mark); at >= 0 {
			digits, _, _ := strings.Cut(string(e[at+1:]), " ")
			if row, err := strconv.Atoi(digits); err == nil {
				return strings.Fields(paradigms()[row])
			}
		}
	}
	return nil
}

// paradigm holds an edit for each slot: how many letters to cut, then what to add.
type paradigm []string

// form returns "" where the word has no such form, or it is not known.
func (p paradigm) form(lemma string, slot int) string {
	if slot >= len(p) || p[slot] == "-" {
		return ""
	}
	for cut := p[slot][0]; cut > '0' && lemma != ""; cut-- {
		lemma = withoutLast(lemma)
	}
	return lemma + p[slot][1:]
}

// join adds an ending to a stem that may be unknown.
func join(stem, ending string) string {
	if stem == "" {
		return ""
	}
	return stem + ending
}
