// Package guard tells whether a rewrite still means what its source meant.
//
// It reads both texts into tokens, figures and marks, pairs their words, and reports whatever is left unexplained,
// down to a changed ending.
package guard

import "slices"

// Kind says what sort of thing changed.
type Kind string

// The kinds of difference. Name also covers a party that took another's place, and Condition covers exceptions,
// quantifiers and relations such as "before" and "because".
const (
	Number      Kind = "number"
	Date        Kind = "date"
	Reference   Kind = "reference"
	Name        Kind = "name"
	Term        Kind = "term"
	Address     Kind = "address"
	Negation    Kind = "negation"
	Modal       Kind = "modal"
	Conjunction Kind = "conjunction"
	Condition   Kind = "condition"
	Dropped     Kind = "dropped"
	Invented    Kind = "invented"
	Repetition  Kind = "repetition"
	Language    Kind = "language"
)

// Difference is one change of meaning, with the words concerned on each side. Either side may be empty.
type Difference struct {
	Kind          Kind
	Before, After string
}

// Facts lists the factual changes in a writer's own revision. It lets rewording and reordering pass.
// The code is that of a supported language.
func Facts(source, revised, code string) []Difference {
	all, _ := parts(source, revised, code, longestWholeFacts, true)
	var lists [][]Difference
	for _, p := range all {
		c := compare(p[0], p[1], code)
		lists = append(lists, c.figureChanges(false), c.literalChanges(false), c.nameChanges(false), c.markChanges(false))
	}
	return distinct(lists...)
}

// Check lists every reason not to offer a candidate; none means that it is safe. The code is that of a supported
// language. known, which may be nil, vouches for lower-case word forms that the lexicon lacks.
// It is for a sentence or a few: see CheckPassage.
func Check(source, candidate, code string, known func(word string) bool) []Difference {
	c := compare(source, candidate, code)
	unreal := c.unrealWords(known)
	if c.changesLanguage(unreal) {
		return []Difference{{Language, source, candidate}}
	}
	return distinct(
		c.figureChanges(true), c.literalChanges(true), c.nameChanges(true), c.markChanges(true), c.roleChanges(),
		c.scopeChanges(), c.formChanges(),
		c.droppedWords(), c.strayWords(), c.inventedWords(unreal), c.repetitions(),
	)
}

func distinct(lists ...[]Difference) []Difference {
	var all []Difference
	seen := map[Difference]bool{}
	for _, difference := range slices.Concat(lists...) {
		if !seen[difference] {
			all, seen[difference] = append(all, difference), true
		}
	}
	return all
}

// sideBySide reports what was lost next to what was gained, so that a replacement reads as one difference.
func sideBySide(lost, gained []Difference) []Difference {
	for _, gain := range gained {
		i := slices.IndexFunc(lost, func(loss Difference) bool { return loss.Kind == gain.Kind && loss.After == "" })
		if i < 0 {
			lost = append(lost, gain)
		} else {
			lost[i].After = gain.After
		}
	}
	return lost
}
