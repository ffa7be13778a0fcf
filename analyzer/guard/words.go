package guard

import (
	"slices"

	"plainly/analyzer/language"
)

// droppedWords finds content that the candidate lacks. A repeated word may give way to a pronoun, but not a clause.
func (c comparison) droppedWords() []Difference {
	const longestRepeat = 4
	old := c.old
	var found []Difference
	for _, run := range old.runs(func(i int) bool { return old.loose(i) && !old.tokens[i].filler }) {
		missing := false
		for i := run[0]; i <= run[1]; i++ {
			missing = missing || old.tokens[i].wordy() && !old.echoed[i]
		}
		if missing || old.wordsBetween(run[0]-1, run[1]+1) > longestRepeat || old.fillsClause(run) {
			found = append(found, Difference{Dropped, old.quote(run[0], run[1]), ""})
		}
	}
	if !slices.ContainsFunc(c.new.tokens, func(word token) bool { return word.class != punctuation }) &&
		slices.ContainsFunc(old.tokens, func(word token) bool { return word.class != punctuation }) {
		return []Difference{{Dropped, old.text, ""}}
	}
	return found
}

// fillsClause reports whether a run of several words is all that its clause says.
func (t *reading) fillsClause(run [2]int) bool {
	outside := func(edge, step int) bool {
		i := t.nearest(edge, step)
		return i == none || t.tokens[i].clause != t.tokens[edge].clause
	}
	return run[0] < run[1] && outside(run[0], -1) && outside(run[1], 1)
}

// unrealWords lists the candidate's words that neither the source, the rules, known nor the lexicon has.
func (c comparison) unrealWords(known func(word string) bool) []int {
	var unreal []int
	for j := range c.new.tokens {
		word := &c.new.tokens[j]
		if word.class == punctuation || word.class == digits || word.class == address || word.tail ||
			word.listed && word.base == word.lower ||
			slices.ContainsFunc(c.old.tokens, func(old token) bool { return old.lower == word.lower }) ||
			known != nil && known(word.lower) || c.new.isReal(j) {
			continue
		}
		unreal = append(unreal, j)
	}
	return unreal
}

// isReal also accepts a real word under a prefix that any word may take, as Lithuanian "ne" is.
func (t *reading) isReal(i int) bool {
	word := &t.tokens[i]
	return language.HasWord(t.code, word.lower) || language.HasWord(t.code, word.base) &&
		slices.ContainsFunc(t.marks, func(m mark) bool { return m.first == i && m.affix && m.prefixes != nil && !m.Minor })
}

// strayWords finds a word that left the rest of its clause for a sentence about something else.
func (c comparison) strayWords() []Difference {
	for i, j := range c.old.partner {
		if j == none || c.old.tokens[i].class != content || c.old.tokens[i].filler || c.old.isParty(i) {
			continue
		}
		left, kept := 0, 0
		for k, l := range c.old.partner {
			switch {
			case l == none || k == i || c.old.tokens[k].clause != c.old.tokens[i].clause:
			case c.new.tokens[l].sentence == c.new.tokens[j].sentence:
				kept++
			default:
				left++
			}
		}
		joined := slices.ContainsFunc([]int{c.new.nearest(j, -1), c.new.nearest(j, 1)}, func(l int) bool {
			return l != none && c.new.partner[l] != none && c.new.tokens[l].clause == c.new.tokens[j].clause
		})
		if kept == 0 && left > 0 && joined {
			return []Difference{{Dropped, c.old.quote(i, i), ""}}
		}
	}
	return nil
}

func (c comparison) changesLanguage(unreal []int) bool {
	return len(unreal) > 1 && 5*len(unreal) >= 2*c.new.wordsBetween(-1, len(c.new.tokens))
}

func (c comparison) inventedWords(unreal []int) []Difference {
	var found []Difference
	for _, j := range unreal {
		found = append(found, Difference{Invented, "", c.new.quote(j, j)})
	}
	for _, run := range c.new.runs(func(j int) bool { return c.new.loose(j) && !c.new.echoed[j] && !c.new.tokens[j].support }) {
		found = append(found, Difference{Invented, "", c.new.quote(run[0], run[1])})
	}
	return append(found, c.antonyms()...)
}

// antonyms finds the opposites that would otherwise pass, because they share a stem or both are light verbs.
func (c comparison) antonyms() []Difference {
	var found []Difference
	for i := range c.old.tokens {
		for j := range c.new.tokens {
			a, b := &c.old.tokens[i], &c.new.tokens[j]
			light := c.old.loose(i) && c.new.loose(j) && b.support
			if (light || c.old.partner[i] == j && a.lower != b.lower) && c.old.opposite(a.lower, b.lower) {
				found = append(found, Difference{Invented, c.old.quote(i, i), c.new.quote(j, j)})
			}
		}
	}
	return found
}

// repetitions finds a stutter, and more repeated words than the subjects of new sentences account for.
func (c comparison) repetitions() []Difference {
	const perClause, perSplit = 2, 5
	t := c.new
	if stutters := t.stutters(); len(stutters) > 0 && len(stutters) > len(c.old.stutters()) {
		return []Difference{{Repetition, "", stutters[0]}}
	}
	allowance := perClause + perSplit*max(0, t.sentences()-c.old.sentences())
	for _, run := range t.runs(func(j int) bool { return t.loose(j) && t.echoed[j] }) {
		allowance -= t.wordsBetween(run[0]-1, run[1]+1)
		wholeSentence := t.nearest(run[0], -1) == none && t.nearest(run[1], 1) == none
		if allowance < 0 || run[0] < run[1] && wholeSentence {
			return []Difference{{Repetition, "", t.quote(run[0], run[1])}}
		}
	}
	return nil
}

// stutters returns the words and phrases that come twice in a row, with at most a comma or a conjunction between.
func (t *reading) stutters() []string {
	const longest = 8
	var found []string
	for i := range t.tokens {
		for n := 1; n <= longest && i+2*n <= len(t.tokens) && t.tokens[i].class != punctuation; n++ {
			again := i + n
			if between := t.lowerAt(again); t.tokens[i+n-1].meaningful() && (between == "," || t.isConjunction(again)) {
				again++
			}
			if again+n <= len(t.tokens) &&
				slices.EqualFunc(t.tokens[i:i+n], t.tokens[again:again+n], func(a, b token) bool { return a.lower == b.lower }) {
				found = append(found, t.quote(i, again+n-1))
			}
		}
	}
	return found
}

func (t *reading) isConjunction(i int) bool {
	return t.joints[t.lowerAt(i)] && slices.ContainsFunc(t.marks, func(m mark) bool { return m.first == i && m.kind == Conjunction })
}
