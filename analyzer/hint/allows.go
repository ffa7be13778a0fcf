package hint

import (
	"slices"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// Allows reports whether a version that no rule wrote leaves alone what the rules would: the team's terms and the
// fixed expressions. Each of its new words must also suit the article before it and the form of the word it replaces.
func (f *Finder) Allows(text, code, version string) bool {
	if !language.Supported(code) {
		return false
	}
	s := newSentence(text, code, ruleSets(code))
	kept := f.terms.find(s.tokens, code)
	for _, m := range s.rules.index.search(s, func(e *entry) bool { return e.rule == keepRule }) {
		kept = append(kept, s.span(m.mark))
	}
	for _, edit := range prose.Diff(text, version) {
		sameForm := s.rules.grammar.sameForm
		if slices.ContainsFunc(kept, edit.Overlaps) || sameForm != nil && !sameForm(s.rules, lowerWords(edit.Of(text)), lowerWords(edit.Text)) {
			return false
		}
	}
	return len(s.mendArticles(s.tokens, version)) == 0
}
