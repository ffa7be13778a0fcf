package en

import (
	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

const (
	fewestListItems = 4
	// The items between the first and the last hold at least longItemWords on average, and none under shortItemWords.
	// Those two are not measured, since their phrases may take in words that belong to all.
	longItemWords  = 4
	shortItemWords = 3
)

// firstConjunct follows a chain of conjuncts, since a parser often hangs an item on the one before it.
func firstConjunct(s *syntax.Sentence, i int) int {
	for s.Tokens[i].Is("conj") {
		i = s.Tokens[i].Head
	}
	return i
}

// longListEnd returns the head of the last item, if a token heads the first of several long ones. Marks part the
// items, and a conjunction comes before the last alone.
func longListEnd(s *syntax.Sentence, first int) (last int, found bool) {
	var starts []int
	closed := false
	for i := first + 1; i < len(s.Tokens); i++ {
		if !s.Tokens[i].Is("conj") || firstConjunct(s, i) != first {
			continue
		}
		item, _ := s.Phrase(i, "conj")
		if item.From <= first {
			return 0, false
		}
		mark, joined := s.Tokens[item.From-1].Text, s.Tokens[item.From].Is("cc")
		parted := mark == "," || mark == ";"
		switch {
		case !parted && (!joined || closed || len(starts)+2 < fewestListItems):
			// A pair within an item.
			continue
		case closed || s.Tokens[i].Confidence.Relation < sureHint || s.Children(i, "nsubj") != nil:
			return 0, false
		}
		starts, last, closed = append(starts, item.From), i, joined
	}
	if !closed || len(starts)+1 < fewestListItems {
		return 0, false
	}
	for n, start := range starts[1:] {
		if s.Words(syntax.Run{From: starts[n], To: start}) < shortItemWords {
			return 0, false
		}
	}
	between := len(starts) - 1
	return last, s.Words(syntax.Run{From: starts[0], To: starts[between]}) >= longItemWords*between
}

func headsLongList(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	_, found := longListEnd(s, i)
	return found
}

func isLastItem(_ *pattern.Rules, s *syntax.Sentence, i int) bool {
	last, found := longListEnd(s, firstConjunct(s, i))
	return found && last == i
}
