// Package hint finds named faults of style on exact spans, and mends them where that is safe.
// The rules are data: see docs/writing-rules.md.
package hint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// The rules that the engine itself knows.
const (
	longSentence     = "long-sentence"
	inlineList       = "inline-list"
	citationFirst    = "citation-first"
	longBracket      = "long-bracket"
	longParagraph    = "long-paragraph"
	undefinedAcronym = "undefined-acronym"
	teamSwap         = "team-swap"
)

// Hint is one finding in a sentence.
type Hint struct {
	Rule string
	Span prose.Span
	// Proven hints are shown even in a sentence that is not flagged.
	Proven bool
	// Fix is the script that makes the mended sentence from the whole one, or zero.
	Fix prose.Script

	code, text string
	// plain is the plain equivalent of text; omit says that it is nothing at all.
	plain string
	omit  bool
	count int
	entry *entry
}

// HasFix reports whether the hint can be mended.
func (h Hint) HasFix() bool { return !h.Fix.IsZero() }

// Plain returns the plain equivalent of the hint's words, if it names one.
func (h Hint) Plain() string { return h.plain }

// Structural reports whether the hint's fix splits or reorders the sentence, rather than rewords it.
func (h Hint) Structural() bool { return structural(h.Rule) }

func structural(rule string) bool {
	return rule == longSentence || rule == inlineList || rule == citationFirst
}

// Options are a team's settings.
type Options struct {
	// Disabled holds the names of rules that are off.
	Disabled map[string]bool
	// Terms are accepted as they are: no hint or fix touches one.
	Terms []string
	// Swaps maps the team's own phrases to their replacements, which may be empty.
	Swaps map[string]string
}

// Finder finds hints. It is safe for concurrent use. Text in a language without rules has none.
type Finder struct {
	disabled map[string]bool
	terms    termList
	swaps    swapList
}

// New returns a finder for a team's settings.
func New(options Options) *Finder {
	return &Finder{maps.Clone(options.Disabled), termList{}.with(options.Terms), newSwapList(options.Swaps)}
}

// Sentence returns every hint for one sentence, in the order of the text.
func (f *Finder) Sentence(text, code string) []Hint {
	if !language.Supported(code) {
		return nil
	}
	return f.shown(newSentence(text, code, ruleSets(code)))
}

// Proven returns the hints of Sentence that are shown even where the sentence is not flagged.
func (f *Finder) Proven(text, code string) []Hint {
	if !language.Supported(code) {
		return nil
	}
	s := newSentence(text, code, ruleSets(code))
	swaps := false
	f.swaps.find(s, func(swap, run) { swaps = true })
	if !swaps && s.words <= provenSentenceWords && s.rules.index.search(s, func(e *entry) bool { return e.proven }) == nil {
		return nil
	}
	return slices.DeleteFunc(f.shown(s), func(h Hint) bool { return !h.Proven })
}

func (f *Finder) shown(s *sentence) []Hint {
	hints := f.find(s, func(e *entry) bool { return !e.rewriteOnly })
	for i, h := range hints {
		if h.HasFix() {
			hints[i].Fix = spaced(halves(h.Fix))
		}
	}
	return hints
}

func (f *Finder) findProtected(s *sentence) {
	s.terms = f.terms.find(s.tokens, s.code)
	s.findVerbatim()
}

func (f *Finder) find(s *sentence, wanted func(*entry) bool) []Hint {
	long := s.words > longSentenceWords
	matches := s.rules.index.search(s, func(e *entry) bool {
		return e.rule == keepRule || wanted(e) && (long || e.rule != longSentence) && !f.disabled[e.rule]
	})
	f.findProtected(s)

	var kept []prose.Span
	var joints []match
	for _, m := range matches {
		if m.entry.rule == keepRule {
			kept = append(kept, s.span(m.mark))
		}
	}
	var hints []Hint
	if !f.disabled[teamSwap] && wanted(&entry{section: section{rule: teamSwap}}) {
		hints = f.swaps.hints(s)
	}
	for _, m := range matches {
		switch rule := m.entry.rule; {
		case rule == keepRule || m.target.from == m.target.to:
		case rule == longSentence:
			joints = append(joints, m)
		case structural(rule) || !slices.ContainsFunc(kept, s.span(m.mark).Overlaps):
			if h, found := s.hint(m); found {
				hints = append(hints, h)
			}
		}
	}
	hints = slices.Concat(s.longSentence(joints), dropRivals(append(s.inlineList(), hints...)), s.longBrackets())
	hints = slices.DeleteFunc(hints, func(h Hint) bool { return f.disabled[h.Rule] })
	slices.SortStableFunc(hints, func(a, b Hint) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return hints
}

func (s *sentence) newHint(rule string, span prose.Span) Hint {
	return Hint{Rule: rule, Span: span, code: s.code, text: span.Of(s.text)}
}

func (s *sentence) hint(m match) (Hint, bool) {
	h := s.newHint(m.entry.rule, s.span(m.mark))
	if s.isVerbatim(m.mark) || !h.Structural() && slices.ContainsFunc(s.terms, h.Span.Overlaps) {
		return h, false
	}
	h.Proven, h.entry, h.count = m.entry.proven, m.entry, countWords(s.tokens[m.mark.from:m.mark.to])
	if m.entry.replacement == nil {
		return h, true
	}
	replacement, ok := s.render(m)
	if !ok {
		h.Proven = false
		return h, !m.entry.needsFix
	}
	if fits := s.rules.grammar.fits; fits != nil && !fits(call{replacement.Text(), nil, s.tokens[:m.target.from], s.tokens[m.target.to:], s.rules}) {
		return h, false
	}
	if !m.entry.advice {
		if h.Fix = s.fix(m.target, replacement); !h.HasFix() {
			// The words belong to a name or a term, so their plain equivalent would be bad advice.
			return h, m.mark != m.target
		}
	}
	if !h.Structural() {
		plain := strings.Join(strings.Fields(replacement.Text()), " ")
		h.plain = strings.Trim(prose.Apply(plain, s.mendArticles(nil, plain)), " ,")
		h.omit = h.plain == ""
	}
	return h, true
}

// dropRivals keeps one of the hints that say the same about the same words: the team's own,
// then one with a fix, then the longest, then the first in the data.
func dropRivals(hints []Hint) []Hint {
	rank := func(h Hint) int {
		switch {
		case h.Rule == teamSwap:
			return 0
		case h.HasFix():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(hints, func(a, b Hint) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(b.text), len(a.text)))
	})
	var kept []Hint
	for _, h := range hints {
		if !slices.ContainsFunc(kept, h.yieldsTo) {
			kept = append(kept, h)
		}
	}
	return kept
}

func (h Hint) yieldsTo(better Hint) bool {
	switch {
	case !h.Span.Overlaps(better.Span):
		return false
	case h.Structural() || better.Structural():
		return h.Rule == better.Rule
	case h.Rule == better.Rule:
		return true
	case !h.HasFix():
		return len(h.text) <= 2*len(better.text)
	case !better.HasFix():
		return false
	}
	_, combine := h.Fix.With(better.Fix)
	return !combine
}
