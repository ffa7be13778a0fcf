// Package hint finds named faults of style on exact spans, and mends them where that is safe.
// The rules are data: see docs/writing-rules.md.
package hint

import (
	"cmp"
	"slices"

	"plainly/analyzer/pattern"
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
	// keepRule is the section of fixed expressions, which no hint may touch.
	keepRule = "keep"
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
	// quoted holds the words that the message names, as pairs of a placeholder and its text.
	quoted []string
	entry  *pattern.Entry
}

// HasFix reports whether the hint can be mended.
func (h Hint) HasFix() bool { return !h.Fix.IsZero() }

// Plain returns the plain equivalent of the hint's words, if it names one.
func (h Hint) Plain() string { return h.plain }

// Structural reports whether the hint is about the shape of the whole sentence, rather than about some of its words.
func (h Hint) Structural() bool { return structural(h.Rule) }

// Source returns the line of the rule file that gave the hint, or "".
func (h Hint) Source() string {
	if h.entry == nil {
		return ""
	}
	return h.entry.Source
}

// structuralRules are in the order in which a rewrite tries their fixes.
var structuralRules = []string{inlineList, citationFirst, longSentence, "joined-clauses", "nested-clauses", "distant-subject"}

func structural(rule string) bool { return slices.Contains(structuralRules, rule) }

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
	case h.Rule == better.Rule:
		return true
	case h.Structural() || better.Structural():
		return false
	case !h.HasFix():
		return len(h.text) <= 2*len(better.text)
	case !better.HasFix():
		return false
	}
	_, combine := h.Fix.With(better.Fix)
	return !combine
}
