package hint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// fix returns the script that puts replacement in the place of target and leaves the sentence well formed.
// There is none where that would change protected text, or nothing.
func (s *sentence) fix(target syntax.Run, replacement prose.Script) prose.Script {
	// Mending reaches one token to each side: an article before, a capital or a comma after.
	window := syntax.Run{From: max(min(s.first, target.From), target.From-1), To: min(len(s.Tokens), target.To+1)}
	outer, inner := s.Span(window), s.Span(target)
	left, right := s.copy(outer.Start, inner.Start), s.copy(inner.End, outer.End)

	if head := s.Tokens[target.From]; head.Capitalised() && s.opensClause(target.From) {
		if replacement.Text() == "" {
			right = s.copy(outer.End-len(strings.TrimLeft(right.Text(), ", ")), outer.End).UpperFirst()
			if right.Text() == "" && window.To < len(s.Tokens) {
				return s.fix(syntax.Run{From: target.From, To: target.To + 1}, replacement)
			}
		}
		replacement = replacement.UpperFirst()
	}
	mended := mendPunctuation(left, replacement, right)
	mended = mended.Edit(s.mendArticles(s.Tokens[window.From:window.To], mended.Text())...)
	return s.permitted(prose.Concat(s.copy(0, outer.Start), mended, s.copy(outer.End, len(s.Text))))
}

// recast returns the script of an entry that writes the whole sentence anew, well formed, or none.
func (s *sentence) recast(m pattern.Match) prose.Script {
	script, ok := m.Recast()
	if !ok {
		return prose.Script{}
	}
	script = mendPunctuation(s.copy(0, 0), script, prose.Script{})
	if s.Tokens[0].Capitalised() {
		script = script.UpperFirst()
	}
	return s.permitted(script.Edit(s.mendArticles(s.Tokens, script.Text())...))
}

func (s *sentence) copy(start, end int) prose.Script {
	return prose.Copy(s.Text, prose.Span{Start: start, End: end})
}

func mendPunctuation(left, replacement, right prose.Script) prose.Script {
	// A word that replaces a mark needs the space that the mark did without.
	last, _ := utf8.DecodeLastRuneInString(left.Text())
	if first, _ := utf8.DecodeRuneInString(replacement.Text()); (syntax.InWord(first) || first == '(') && (syntax.InWord(last) || strings.ContainsRune(",;:.)”", last)) {
		left = prose.Concat(left, prose.Insert(" "))
	}
	whole := prose.Concat(left, replacement, right)
	if parts := halves(whole); len(parts) > 1 {
		whole = parts[0].Trim(" ")
		for _, part := range parts[1:] {
			whole = prose.Concat(whole, prose.Insert(pattern.Break), part.Trim(" ").UpperFirst())
		}
	}
	return whole.Tidy()
}

// halves cuts a script where it starts a new sentence.
func halves(script prose.Script) []prose.Script {
	var parts []prose.Script
	at := 0
	for half := range strings.SplitSeq(script.Text(), pattern.Break) {
		parts = append(parts, script.Slice(prose.Span{Start: at, End: at + len(half)}))
		at += len(half) + len(pattern.Break)
	}
	return parts
}

// spaced writes sentences with a space between them.
func spaced(sentences []prose.Script) prose.Script {
	whole := sentences[0]
	for _, next := range sentences[1:] {
		whole = prose.Concat(whole, prose.Insert(" "), next)
	}
	return whole
}

// mendArticles returns the edits that make each article agree with a word that did not follow it before.
func (s *sentence) mendArticles(old []syntax.Token, text string) []prose.Edit {
	if s.rules.Article == nil {
		return nil
	}
	followed := map[[2]string]bool{}
	for i := 1; i < len(old); i++ {
		followed[[2]string{old[i-1].Lower, old[i].Lower}] = true
	}
	var edits []prose.Edit
	tokens := language.Read(text, s.Language).Tokens
	for i := 1; i < len(tokens); i++ {
		t, next := tokens[i-1], tokens[i]
		if !t.Word || followed[[2]string{t.Lower, next.Lower}] {
			continue
		}
		if !next.Word && i+1 < len(tokens) && closingQuotes[next.Text] != "" {
			next = tokens[i+1]
		}
		was := ""
		if i == 1 && len(old) > 1 && old[0].Lower == t.Lower {
			was = old[1].Text
		}
		if !next.Word {
			continue
		}
		if form := s.rules.Article(s.rules, t.Lower, next.Text, was); form != t.Lower {
			if t.Capitalised() {
				form = syntax.UpperFirst(form)
			}
			edits = append(edits, prose.Edit{Span: t.Span, Text: form})
		}
	}
	return edits
}

// permitted returns a script that changes something, and at most moves the terms and the verbatim text. Else there is none.
func (s *sentence) permitted(script prose.Script) prose.Script {
	changes := func(span prose.Span) bool { return !script.Keeps(span) }
	// A name may gain an ending, as in "NAV-nak".
	loses := func(span prose.Span) bool {
		return changes(span) && !slices.ContainsFunc(script.Steps(), func(step prose.Step) bool {
			return step.From == span && strings.HasPrefix(step.Text, span.Of(s.Text))
		})
	}
	if script.Text() == s.Text || slices.ContainsFunc(s.terms, changes) || slices.ContainsFunc(s.verbatim, loses) {
		return prose.Script{}
	}
	return script
}
