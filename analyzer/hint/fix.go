package hint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// fix returns the script that puts replacement in the place of target and leaves the sentence well formed.
// There is none where that would change protected text, or nothing.
func (s *sentence) fix(target run, replacement prose.Script) prose.Script {
	// Mending reaches one token to each side: an article before, a capital or a comma after.
	window := run{max(min(s.first, target.from), target.from-1), min(len(s.tokens), target.to+1)}
	outer, inner := s.span(window), s.span(target)
	left, right := s.copy(outer.Start, inner.Start), s.copy(inner.End, outer.End)

	if head := s.tokens[target.from]; head.capitalised() && s.opensClause(target.from) {
		if replacement.Text() == "" {
			right = s.copy(outer.End-len(strings.TrimLeft(right.Text(), ", ")), outer.End).UpperFirst()
			if right.Text() == "" && window.to < len(s.tokens) {
				return s.fix(run{target.from, target.to + 1}, replacement)
			}
		}
		replacement = replacement.UpperFirst()
	}
	mended := mendPunctuation(left, replacement, right)
	mended = mended.Edit(s.mendArticles(s.tokens[window.from:window.to], mended.Text())...)
	return s.permitted(prose.Concat(s.copy(0, outer.Start), mended, s.copy(outer.End, len(s.text))))
}

func (s *sentence) copy(start, end int) prose.Script {
	return prose.Copy(s.text, prose.Span{Start: start, End: end})
}

func mendPunctuation(left, replacement, right prose.Script) prose.Script {
	// A word that replaces a mark needs the space that the mark did without.
	last, _ := utf8.DecodeLastRuneInString(left.Text())
	if first, _ := utf8.DecodeRuneInString(replacement.Text()); (inWord(first) || first == '(') && (inWord(last) || strings.ContainsRune(",;:.)”", last)) {
		left = prose.Concat(left, prose.Insert(" "))
	}
	whole := prose.Concat(left, replacement, right)
	if parts := halves(whole); len(parts) > 1 {
		whole = parts[0].Trim(" ")
		for _, part := range parts[1:] {
			whole = prose.Concat(whole, prose.Insert(sentenceBreak), part.Trim(" ").UpperFirst())
		}
	}
	return whole.Tidy()
}

// halves cuts a script where it starts a new sentence.
func halves(script prose.Script) []prose.Script {
	var parts []prose.Script
	at := 0
	for half := range strings.SplitSeq(script.Text(), sentenceBreak) {
		parts = append(parts, script.Slice(prose.Span{Start: at, End: at + len(half)}))
		at += len(half) + len(sentenceBreak)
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
func (s *sentence) mendArticles(old []token, text string) []prose.Edit {
	if s.rules.grammar.article == nil {
		return nil
	}
	followed := map[[2]string]bool{}
	for i := 1; i < len(old); i++ {
		followed[[2]string{old[i-1].lower, old[i].lower}] = true
	}
	var edits []prose.Edit
	tokens := tokenise(text)
	for i := 1; i < len(tokens); i++ {
		t, next := tokens[i-1], tokens[i]
		if !t.word || followed[[2]string{t.lower, next.lower}] {
			continue
		}
		if !next.word && i+1 < len(tokens) && closingQuotes[next.text] != "" {
			next = tokens[i+1]
		}
		was := ""
		if i == 1 && len(old) > 1 && old[0].lower == t.lower {
			was = old[1].text
		}
		if !next.word {
			continue
		}
		if form := s.rules.grammar.article(t.lower, next.text, was); form != t.lower {
			if t.capitalised() {
				form = upperFirst(form)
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
			return step.From == span && strings.HasPrefix(step.Text, span.Of(s.text))
		})
	}
	if script.Text() == s.text || slices.ContainsFunc(s.terms, changes) || slices.ContainsFunc(s.verbatim, loses) {
		return prose.Script{}
	}
	return script
}
