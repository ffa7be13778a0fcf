package en

import (
	_ "embed" // for the tables
	"strconv"
	"strings"
	"sync"

	"plainly/analyzer/syntax"
)

// tables/SOURCES.md describes the files.
var (
	//go:embed tables/words.txt
	words string
	//go:embed tables/actions.txt
	actions string
	//go:embed tables/paradigms.txt
	paradigmRows string

	paradigms = sync.OnceValue(func() []string { return strings.Split(paradigmRows, "\n") })
)

const (
	nounMark      = 'N'
	verbMark      = 'V'
	adjectiveMark = 'A'
	adverbMark    = 'D'

	participleMark = '>'
)

var tagMarks = map[string]byte{"NOUN": nounMark, "VERB": verbMark, "ADJ": adjectiveMark, "ADV": adverbMark}

// The slots of a noun's paradigm, of an adjective's or an adverb's, and of a verb's.
const (
	pluralSlot = 0

	comparativeSlot = 0
	superlativeSlot = 1

	thirdPersonSlot = 0
	gerundSlot      = 1
	pastSlot        = 2
	participleSlot  = 3
)

func lookUp(table, word string) string {
	fields, _ := syntax.Table(table).LookUp(word)
	return fields
}

func listedAs(word string, mark byte) bool { return strings.IndexByte(lookUp(words, word), mark) >= 0 }

// paradigm holds the edits of each slot, parted by slashes. An edit says how many letters to cut, then what to add.
type paradigm []string

// listedParadigm returns nil for a word that is not in the tables as that part of speech.
func listedParadigm(word string, mark byte) paradigm {
	for field := range strings.FieldsSeq(lookUp(words, word)) {
		if row, err := strconv.Atoi(field[1:]); field[0] == mark && err == nil {
			return strings.Fields(paradigms()[row])
		}
	}
	return nil
}

// form returns the form to write, or "" where there is none or it is in doubt.
func (p paradigm) form(lemma string, slot int) string {
	if slot >= len(p) || p[slot][0] == '-' {
		return ""
	}
	first, _, _ := strings.Cut(p[slot], "/")
	return edited(lemma, first)
}

// variants returns every form that a slot may have.
func (p paradigm) variants(lemma string, slot int) []string {
	var forms []string
	for edit := range strings.SplitSeq(p[slot], "/") {
		if edit != "-" {
			forms = append(forms, edited(lemma, edit))
		}
	}
	return forms
}

func edited(lemma, edit string) string { return lemma[:len(lemma)-int(edit[0]-'0')] + edit[1:] }
