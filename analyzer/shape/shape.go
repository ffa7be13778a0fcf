// Package shape says what makes a parsed sentence hard to read: it measures the tree, names the causes with the
// sentence's own words, and outlines its clauses.
package shape

import (
	"fmt"
	"math"
	"strings"

	"plainly/analyzer/syntax"
)

// Shape is what was measured in one sentence.
type Shape struct {
	s *syntax.Sentence

	words, clauses, conjuncts, commas int
	lettersPerWord                    float64
	// depth counts the subordinate clauses around the deepest one.
	depth   int
	deepest syntax.Run
	// interruptions are the phrases that stand in the middle of a clause, the longest first.
	interruptions []syntax.Run
	// subject is the widest gap between a subject and its verb, and other the widest between any other pair that belongs together.
	subject, other gap
	// wait is the gap from the start to the main verb.
	wait gap
	// chain counts the links of the longest chain of nouns, and pile is the noun phrase that holds it.
	chain int
	pile  syntax.Run

	actions, hiddenActors, negations, references, rareWords []syntax.Run
}

// gap is the distance between two runs, in words.
type gap struct {
	first, second syntax.Run
	words         int
}

// Of measures a parsed sentence of a supported language.
func Of(s *syntax.Sentence) *Shape {
	sh := &Shape{s: s}
	sh.count()
	sh.findClauses()
	sh.findGaps()
	sh.findPile()
	sh.findWords()
	return sh
}

type measure struct {
	name  string
	value float64
}

func (sh *Shape) measures() []measure {
	var longestInterruption, referenceWords int
	if len(sh.interruptions) > 0 {
		longestInterruption = sh.s.Words(sh.interruptions[0])
	}
	for _, r := range sh.references {
		referenceWords += sh.s.Words(r)
	}
	counted := func(name string, count int) measure { return measure{name, math.Log1p(float64(count))} }
	return []measure{
		counted("words", sh.words), counted("clauses", sh.clauses), counted("conjuncts", sh.conjuncts), counted("commas", sh.commas),
		counted("depth", sh.depth), counted("interruptions", len(sh.interruptions)), counted("interruption", longestInterruption),
		counted("subject-gap", sh.subject.words), counted("other-gap", sh.other.words), counted("wait", sh.wait.words),
		counted("chain", sh.chain), counted("pile", sh.s.Words(sh.pile)), counted("actions", len(sh.actions)),
		counted("hidden-actors", len(sh.hiddenActors)), counted("negations", len(sh.negations)),
		counted("references", len(sh.references)), counted("reference-words", referenceWords), counted("rare-words", len(sh.rareWords)),
		{"word-length", math.Log1p(sh.lettersPerWord)},
	}
}

// String lists the measures as name=value, for training to read. Each value is ln(1 + x).
func (sh *Shape) String() string {
	var fields []string
	for _, m := range sh.measures() {
		fields = append(fields, fmt.Sprintf("%s=%.3f", m.name, m.value))
	}
	return strings.Join(fields, " ")
}
