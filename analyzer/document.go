package analyzer

import (
	"cmp"
	"slices"

	"plainly/analyzer/hint"
	"plainly/analyzer/markup"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/settings"
)

// ErrPastLimit marks input that is refused for its size.
var ErrPastLimit = prose.ErrPastLimit

// Verdict is what Plainly makes of a sentence.
type Verdict string

// The verdicts. A sentence that has not been scored yet has the empty one.
const (
	Unchecked Verdict = "unchecked"
	Plain     Verdict = "plain"
	Review    Verdict = "review"
	Hard      Verdict = "hard"
)

// Flagged reports whether a person should look at the sentence.
func (v Verdict) Flagged() bool { return v == Review || v == Hard }

// Code returns the code of the sentence's own finding, or "" where there is none.
func (v Verdict) Code() string {
	return map[Verdict]string{Hard: settings.HardSentence, Review: settings.ReviewSentence}[v]
}

// Sentence is one sentence of a document.
type Sentence struct {
	Text string
	// Language is empty for a language that Plainly does not know.
	Language string
	// Block is the index of its block, and Offset its start in that block's text.
	Block, Offset int
	Source        prose.Span
	Words         int
	// Exempt is set for a title, a fragment or an ignored block: these are scored but never flagged.
	Exempt  bool
	Verdict Verdict
	Hints   []Hint
	model.Prediction
	// judged is the text that was scored.
	judged string
	own    ownHints
	// wider are the hints that come from the text around it.
	wider []hint.Hint
}

// Scored reports whether the sentence has a score.
func (s *Sentence) Scored() bool { return s.Verdict != "" && s.Verdict != Unchecked }

// Hint is a named finding, with its place in the source.
type Hint struct {
	hint.Hint
	Source prose.Span
}

// Document is a parsed text and its sentences.
type Document struct {
	*markup.Document
	Sentences []Sentence
	// splitBy is the analyzer whose settings the sentences follow.
	splitBy *Analyzer
	// lone is set for a line given on its own, which has no surroundings to judge.
	lone bool
	// surveyed is set once the hints that look beyond one sentence are added, and notedSkipped once a notice says where hints end.
	surveyed, notedSkipped bool
}

// Unjudged returns a copy of a document that Split made, so that several goroutines may judge it.
func (d *Document) Unjudged() *Document {
	own := *d
	own.Sentences = slices.Clone(d.Sentences)
	return &own
}

// ToSource maps a span of a sentence's text to the source.
func (d *Document) ToSource(s *Sentence, span prose.Span) prose.Span {
	return d.Blocks[s.Block].ToSource(span.Shift(s.Offset))
}

// Touching returns the sentences that a span of the source overlaps or, where there are none, that it meets at an end.
func (d *Document) Touching(span prose.Span) []*Sentence {
	var inside, beside []*Sentence
	for i := range d.Sentences {
		if s := &d.Sentences[i]; s.Source.Overlaps(span) {
			inside = append(inside, s)
		} else if s.Source.Touches(span) {
			beside = append(beside, s)
		}
	}
	if inside == nil {
		return beside
	}
	return inside
}

// Hardest returns the scored sentences, flagged ones first, by falling score.
func (d *Document) Hardest() []*Sentence {
	var scored []*Sentence
	for i := range d.Sentences {
		if d.Sentences[i].Scored() {
			scored = append(scored, &d.Sentences[i])
		}
	}
	slices.SortStableFunc(scored, Harder)
	return scored
}

// Harder orders sentences by their need of revision.
func Harder(a, b *Sentence) int {
	rank := func(s *Sentence) int { return slices.Index([]Verdict{Plain, Review, Hard}, s.Verdict) }
	return cmp.Or(rank(b)-rank(a), cmp.Compare(b.Score, a.Score))
}

// Language returns the language of most of the document's words, or "".
func (d *Document) Language() string {
	words, commonest := map[string]int{}, ""
	for _, s := range d.Sentences {
		if words[s.Language] += s.Words; words[s.Language] > words[commonest] {
			commonest = s.Language
		}
	}
	return commonest
}
