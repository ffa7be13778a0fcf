package hint

import (
	"maps"
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// A swap is a team's own phrase, as words in lower case, and its replacement.
type swap struct {
	words []string
	plain string
}

// A swapList holds swaps by their first byte.
type swapList map[byte][]swap

func newSwapList(swaps map[string]string) swapList {
	list := swapList{}
	for _, phrase := range slices.Sorted(maps.Keys(swaps)) {
		if words := lowerWords(phrase); words != nil {
			list[words[0][0]] = append(list[words[0][0]], swap{words, strings.Join(strings.Fields(swaps[phrase]), " ")})
		}
	}
	return list
}

// find calls found with each place where a swap's phrase stands, in any inflected form.
func (l swapList) find(s *sentence, found func(swap, run)) {
	for i, t := range s.tokens {
		for _, w := range l[t.lower[0]] {
			r := run{i, min(i+len(w.words), len(s.tokens))}
			if slices.EqualFunc(w.words, s.tokens[r.from:r.to], func(word string, t token) bool { return isFormOf(t.lower, word, s.code) }) {
				found(w, r)
			}
		}
	}
}

// hints returns the swaps in a sentence. One has a fix only where the new words are sure to fit the grammar around them.
func (l swapList) hints(s *sentence) []Hint {
	var hints []Hint
	l.find(s, func(w swap, r run) {
		h := s.newHint(teamSwap, s.span(r))
		// Where the new wording is a form of the old, the writer may have used it already.
		if s.isVerbatim(r) || slices.ContainsFunc(s.terms, h.Span.Overlaps) || h.text == w.plain || h.text == upperFirst(w.plain) {
			return
		}
		h.Proven, h.count, h.plain = true, countWords(s.tokens[r.from:r.to]), w.plain
		if plain, fits := s.fitted(w, r); fits {
			if h.Fix, h.plain = s.fix(r, prose.Copy(s.text, h.Span).Reword(plain)), plain; !h.HasFix() {
				return
			}
		}
		h.omit = h.plain == ""
		hints = append(hints, h)
	})
	return hints
}

// fitted returns a swap's replacement in the form that a place needs.
func (s *sentence) fitted(w swap, r run) (string, bool) {
	written, plain := lowerWords(s.textOf(r)), lowerWords(w.plain)
	last := len(written) - 1
	// A personal pronoun has no article and other forms of the verb, which a swap of words cannot give it.
	if len(plain) > 0 && s.rules.is("@personal-pronoun", plain[0]) || !slices.Equal(written[:last], w.words[:last]) {
		return "", false
	}
	fit := s.rules.grammar.swapped
	if fit == nil {
		return w.plain, written[last] == w.words[last]
	}
	return fit(call{s.textOf(r), []string{w.words[last], w.plain}, s.tokens[:r.from], s.tokens[r.to:], s.rules})
}

// Swaps returns the hints of the team's own swaps in a sentence.
func (f *Finder) Swaps(text, code string) []Hint {
	if len(f.swaps) == 0 || f.disabled[teamSwap] || !language.Supported(code) {
		return nil
	}
	s := newSentence(text, code, ruleSets(code))
	f.findProtected(s)
	return dropRivals(f.swaps.hints(s))
}

// lastWord returns the last token of a text in lower case, or nothing.
func lastWord(text string) string {
	words := append([]string{""}, lowerWords(text)...)
	return words[len(words)-1]
}
