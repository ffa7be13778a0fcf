package guard

import (
	"slices"
	"strings"

	"plainly/analyzer/language"
)

// swap lets one wording stand for any of some others. Figures must still agree, and so must the marks that a
// synonym does not spell out, as "every year" does for "annually".
type swap struct {
	from []string
	to   []string
	// A learnt swap may come from a single sentence, so it only ever replaces a word with a word, and in place.
	learnt bool
}

// swapsOf indexes a language's synonyms and learnt swaps by the stems of their longest word.
var swapsOf = language.Lazy(func(code string) map[string][]*swap {
	r := rulesOf(code)
	index := map[string][]*swap{}
	add := func(from string, to []string, learnt bool) {
		s := &swap{strings.Fields(from), to, learnt}
		longest := slices.MaxFunc(s.from, func(a, b string) int { return len(a) - len(b) })
		for _, stem := range r.stemmer.of(longest).whole {
			index[stem] = append(index[stem], s)
		}
	}
	for _, group := range r.synonyms {
		wordings := group.patterns()
		for _, wording := range wordings {
			add(wording, wordings, false)
		}
	}
	for line := range strings.Lines(string(language.File(code, "guard-swaps.tsv"))) {
		wordings := strings.Split(strings.TrimSpace(line), "\t")
		add(wordings[0], wordings[1:], true)
	}
	return index
})

// pairSwaps pairs the words that are left where a listed swap explains them.
func (c comparison) pairSwaps() {
	if !c.old.hasLooseWord() && !c.new.hasLooseWord() {
		return
	}
	index := swapsOf(c.old.code)
	for i := range c.old.tokens {
		word := &c.old.tokens[i]
		if word.class == punctuation || word.wordy() && c.old.partner[i] != none && !c.old.nearLooseWord(i) && c.old.frames[word.lower] == nil {
			continue
		}
		keys := word.stems.whole
		if word.base != word.lower || keys == nil {
			keys = append(slices.Clip(keys), c.old.stemmer.fold.Replace(word.lower))
		}
		var tried []*swap
		for _, key := range keys {
			for _, s := range index[key] {
				if !slices.Contains(tried, s) {
					tried = append(tried, s)
					c.apply(s, i)
				}
			}
		}
	}
}

func (c comparison) apply(s *swap, near int) {
	reach := (len(s.from) - 1) * (widestGap + 1)
	from := c.old.locate(c.old.wording(s.from), max(0, near-reach), near+1, false)
	if from == nil && !s.learnt {
		from = c.old.locateFrame(s.from, near)
	}
	if from == nil {
		return
	}
	for _, wording := range s.to {
		words := strings.Fields(wording)
		// A light verb goes although its noun has found a partner: "priimti sprendimą", "nuspręsti".
		shortens := !s.learnt && len(words) < len(from)
		to := c.new.locate(c.new.wording(words), 0, len(c.new.tokens), shortens)
		if shortens && to != nil && !slices.ContainsFunc(to, func(j int) bool { return c.new.partner[j] == none || slices.Contains(from, c.new.partner[j]) }) {
			continue
		}
		if to != nil && !c.opposed(from, to) && (!s.learnt || c.inPlace(from, to)) {
			if !s.learnt && (slices.ContainsFunc(from, c.old.loose) || slices.ContainsFunc(to, c.new.loose)) {
				c.old.weakenSpelt(from, s.from)
				c.new.weakenSpelt(to, words)
			}
			c.link(from, to)
			c.reversed().link(to, from)
			return
		}
	}
}

func (t *reading) weakenSpelt(found []int, words []string) {
	for k, i := range found {
		if t.tokens[i].lower == words[k] {
			t.weaken(i, i)
		}
	}
}

func (c comparison) inPlace(from, to []int) bool {
	if !slices.ContainsFunc(from, c.old.loose) || !slices.ContainsFunc(to, c.new.loose) {
		return false
	}
	company := false
	for i, j := range c.old.partner {
		if j != none && c.old.tokens[i].clause == c.old.tokens[from[0]].clause {
			if c.new.tokens[j].sentence == c.new.tokens[to[0]].sentence {
				return true
			}
			company = true
		}
	}
	return !company
}

func (c comparison) link(from, to []int) {
	head := to[0]
	if i := slices.IndexFunc(to, func(j int) bool { return c.new.tokens[j].wordy() }); i >= 0 {
		head = to[i]
	}
	for _, i := range from {
		c.old.swapped[i] = true
		if c.old.tokens[i].wordy() && c.old.partner[i] == none {
			c.old.partner[i], c.old.echoed[i] = head, true
		}
	}
}

// opposed keeps a swap from leading to an antonym, another legal sense or another party.
func (c comparison) opposed(from, to []int) bool {
	for _, i := range from {
		for _, j := range to {
			a, b := &c.old.tokens[i], &c.new.tokens[j]
			if c.old.opposite(a.lower, b.lower) || a.party != "" && b.party != "" && a.party != b.party {
				return true
			}
		}
	}
	return false
}

func (r *rules) opposite(a, b string) bool { return opposed(r.opposites, a, b) }

// listedSwap reports whether the lists give one word for another, each just as it is spelt.
func (c comparison) listedSwap(i, j int) bool {
	word := &c.old.tokens[i]
	return slices.ContainsFunc(swapsOf(c.old.code)[c.old.stemmer.fold.Replace(word.lower)], func(s *swap) bool {
		return len(s.from) == 1 && s.from[0] == word.lower && slices.Contains(s.to, c.new.tokens[j].lower)
	})
}

func (t *reading) loose(i int) bool { return t.tokens[i].wordy() && t.partner[i] == none }

func (t *reading) hasLooseWord() bool { return len(t.runs(t.loose)) > 0 }

func (t *reading) nearLooseWord(i int) bool {
	before, after := t.nearest(i, -1), t.nearest(i, 1)
	return before != none && t.loose(before) || after != none && t.loose(after)
}

func (t *reading) wording(words []string) []token {
	wording := make([]token, len(words))
	for i, word := range words {
		wording[i] = token{lower: word, stems: t.stemmer.of(word)}
	}
	return wording
}

// locateFrame finds a noun and its light verb at the two ends of a long phrase: "sprendimą … priima".
func (t *reading) locateFrame(words []string, noun int) []int {
	opens := func(frame phrase[bool]) bool { return slices.Equal(frame.words, words) }
	if !slices.ContainsFunc(t.frames[t.tokens[noun].lower], opens) {
		return nil
	}
	for i := t.nearest(noun, 1); i != none; i = t.nearest(i, 1) {
		if t.tokens[i].lower == words[1] && t.loose(i) {
			return []int{noun, i}
		}
	}
	return nil
}

// widestGap is how many tokens may stand between two words of a wording.
const widestGap = 2

// locate finds a wording that starts in a range of tokens and is not yet wholly paired, unless any will do.
func (t *reading) locate(wording []token, from, until int, anyway bool) []int {
	for start := from; start < until; start++ {
		var found []int
		for i, limit := start, start; i <= limit && i < len(t.tokens) && len(found) < len(wording); i++ {
			word, wanted := &t.tokens[i], &wording[len(found)]
			if word.lower == wanted.lower || share(word.stems.whole, wanted.stems.whole) {
				found, limit = append(found, i), i+1+widestGap
			}
		}
		wordy := slices.ContainsFunc(found, func(i int) bool { return t.tokens[i].wordy() })
		if len(found) == len(wording) && (!wordy || anyway || slices.ContainsFunc(found, t.loose)) {
			return found
		}
	}
	return nil
}
