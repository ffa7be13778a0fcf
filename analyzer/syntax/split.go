package syntax

import (
	"plainly/analyzer/prose"
)

// Sentences returns the sentences of one block of normalised prose, trimmed and in order.
// A clause's number stays with
// the sentence beside it, so a text of nothing but numbers and punctuation has no sentences.
func (r *Orthography) Sentences(text string) []prose.Span {
	s := scanner{Orthography: r, fields: cutFields(prose.Masked(text))}
	var sentences []prose.Span
	worded := false
	for i, t := range s.fields {
		worded = worded || t.isWord()
		if worded && (i == len(s.fields)-1 || s.endsAfter(i)) {
			sentences = append(sentences, prose.Span{Start: s.fields[s.first].Start, End: t.End})
			s.first, worded = i+1, false
		}
	}
	if len(sentences) > 0 {
		sentences[len(sentences)-1].End = s.fields[len(s.fields)-1].End
	}
	return sentences
}
