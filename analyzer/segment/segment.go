// Package segment divides a block of prose into sentences.
package segment

import (
	"plainly/analyzer/prose"
)

// Sentences returns the sentences of one block of normalised prose, trimmed and in order.
// An unsupported language gets the rules that need no word lists. A clause's number stays with
// the sentence beside it, so a text of nothing but numbers and punctuation has no sentences.
func Sentences(text, code string) []prose.Span {
	s := scanner{rules: rulesOf(code), tokens: tokenize(prose.Masked(text))}
	var sentences []prose.Span
	worded := false
	for i, t := range s.tokens {
		worded = worded || t.isWord()
		if worded && (i == len(s.tokens)-1 || s.endsAfter(i)) {
			sentences = append(sentences, prose.Span{Start: s.tokens[s.first].Start, End: t.End})
			s.first, worded = i+1, false
		}
	}
	if len(sentences) > 0 {
		sentences[len(sentences)-1].End = s.tokens[len(s.tokens)-1].End
	}
	return sentences
}
