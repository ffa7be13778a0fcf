package hint

import (
	"slices"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Allows reports whether a version that no rule wrote leaves alone what the rules would: the team's terms and the
// fixed expressions. Each of its new words must also suit the article before it and the form of the word it replaces.
func (f *Finder) Allows(parsed *syntax.Sentence, version string) bool {
	s := f.prepare(parsed)
	kept := f.TermSpans(parsed)
	for _, m := range s.rules.Search(parsed, func(e *pattern.Entry) bool { return e.Rule == keepRule }) {
		kept = append(kept, s.Span(m.Mark))
	}
	for _, edit := range prose.Diff(s.Text, version) {
		if slices.ContainsFunc(kept, edit.Overlaps) {
			return false
		}
		if same := s.rules.SameForm; same != nil && !same(parsed, parsed.RunOf(edit.Span), language.Read(edit.Text, s.Language).Tokens) {
			return false
		}
	}
	return len(s.mendArticles(s.Tokens, version)) == 0
}
