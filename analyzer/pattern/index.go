package pattern

import (
	"cmp"
	"iter"
	"slices"

	"plainly/analyzer/syntax"
)

// affixKey is how many bytes of a prefix or suffix the index holds.
const affixKey = 3

// An anchor is a token that every match holds, least to most tokens after its start.
// A pattern is tried only around its anchor. Without classes there is no anchor.
type anchor struct {
	classes     []*class
	least, most int
	// cost estimates how often the anchor occurs.
	cost int
}

func anchorOf(test *wordTest) anchor {
	var best anchor
	for _, c := range test.all {
		if cost := c.anchorCost(); cost < unindexable && (best.classes == nil || cost < best.cost) {
			best = anchor{classes: []*class{c}, cost: cost}
		}
	}
	return best
}

const unindexable = 1 << 20

func (c *class) anchorCost() int {
	if c.cost > 0 {
		return c.cost
	}
	tooShort := func(affix string) bool { return len(affix) < affixKey }
	if len(c.checks) > 0 || slices.ContainsFunc(c.prefixes, tooShort) || slices.ContainsFunc(c.suffixes, tooShort) {
		return unindexable
	}
	c.cost = 10 * (len(c.prefixes) + len(c.suffixes))
	for word := range c.words {
		// Short words are the frequent ones.
		c.cost += 1 + 256>>len(word)
	}
	for _, other := range c.included {
		c.cost += other.anchorCost()
	}
	return c.cost
}

func (a anchor) holds(s *syntax.Sentence, at int) bool {
	return a.classes == nil || slices.ContainsFunc(a.classes, func(c *class) bool { return c.has(s, at) })
}

func (a anchor) shift(least, most int) anchor {
	a.least += least
	a.most += most
	return a
}

func (a anchor) or(b anchor) anchor {
	if a.classes == nil || b.classes == nil {
		return anchor{}
	}
	return anchor{slices.Concat(a.classes, b.classes), min(a.least, b.least), max(a.most, b.most), a.cost + b.cost}
}

func (a anchor) betterThan(b anchor) bool {
	return a.classes != nil && (b.classes == nil || a.cost*(1+a.most-a.least) < b.cost*(1+b.most-b.least))
}

// An index finds the entries worth trying at a token.
type index struct {
	words, prefixes, suffixes map[string][]*Entry
	unanchored                []*Entry
}

func newIndex() *index {
	return &index{words: map[string][]*Entry{}, prefixes: map[string][]*Entry{}, suffixes: map[string][]*Entry{}}
}

func (x *index) add(e *Entry) {
	if e.anchor.classes == nil {
		x.unanchored = append(x.unanchored, e)
	}
	x.addUnder(e.anchor.classes, e)
}

func (x *index) addUnder(classes []*class, e *Entry) {
	for _, c := range classes {
		for word := range c.words {
			x.words[word] = append(x.words[word], e)
		}
		for _, prefix := range c.prefixes {
			key := prefix[:affixKey]
			x.prefixes[key] = append(x.prefixes[key], e)
		}
		for _, suffix := range c.suffixes {
			key := suffix[len(suffix)-affixKey:]
			x.suffixes[key] = append(x.suffixes[key], e)
		}
		x.addUnder(c.included, e)
	}
}

// candidates yields each token with the entries whose anchor it may be.
func (x *index) candidates(s *syntax.Sentence) iter.Seq2[[]*Entry, int] {
	return func(yield func([]*Entry, int) bool) {
		for at := range s.Tokens {
			word := s.Tokens[at].Lower
			if !yield(x.words[word], at) || !yield(x.unanchored, at) ||
				len(word) >= affixKey && (!yield(x.prefixes[word[:affixKey]], at) || !yield(x.suffixes[word[len(word)-affixKey:]], at)) {
				return
			}
		}
	}
}

// WantsParse reports whether a parse could give one of the wanted entries a match.
func (r *Rules) WantsParse(s *syntax.Sentence, wanted func(*Entry) bool) bool {
	words := s.Words(s.All())
	for entries, at := range r.index.candidates(s) {
		for _, e := range entries {
			if e.parsed && words > e.Over && wanted(e) && e.anchor.holds(s, at) {
				return true
			}
		}
	}
	return false
}

// Search returns the matches of the wanted entries, in the order of the data files and then of the text.
// An entry that tests the tree matches only a parsed sentence.
func (r *Rules) Search(s *syntax.Sentence, wanted func(*Entry) bool) []Match {
	var matches []Match
	m, words := r.matcher(s), s.Words(s.All())
	untried := map[*Entry]int{}
	tryAround := func(entries []*Entry, at int) {
		for _, e := range entries {
			if e.parsed && !s.Parsed || words <= e.Over || !wanted(e) {
				continue
			}
			from := max(0, at-e.anchor.most)
			if e.anchor.most > e.anchor.least {
				from = max(from, untried[e])
				untried[e] = at - e.anchor.least + 1
			}
			for start := from; start <= at-e.anchor.least; start++ {
				if end, found := m.matchAt(&e.pattern, start); found {
					matches = append(matches, m.result(e, start, end))
				}
			}
		}
	}
	for entries, at := range r.index.candidates(s) {
		tryAround(entries, at)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Entry.order, b.Entry.order) })
	return matches
}
