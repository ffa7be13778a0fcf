package analyzer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/markup"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/segment"
	"plainly/analyzer/settings"
)

const (
	// MaxSentenceBytes is some 5,000 words, far above any sentence that a person has written.
	MaxSentenceBytes = 32 << 10
	// leastWords is the shortest sentence that can be flagged in a document.
	leastWords           = 5
	rememberedBlockBytes = 4 << 10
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
	// Exempt is set for a heading, a fragment or an ignored block: these are scored but never flagged.
	Exempt  bool
	Verdict Verdict
	Hints   []Hint
	model.Prediction
	// judged is the text that was scored.
	judged string
	// found are the hints that depend on this sentence alone.
	found []hint.Hint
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
	// lone is set for a line given on its own, which has no surroundings to judge.
	lone bool
}

// Split finds a document's sentences and their languages. Judge scores them.
func (a *Analyzer) Split(parsed *markup.Document) (*Document, error) {
	d := &Document{Document: parsed}
	for i, code := range a.languages(parsed.Blocks) {
		block := &parsed.Blocks[i]
		for _, span := range segment.Sentences(block.Text, code) {
			s := Sentence{Text: span.Of(block.Text), Language: code, Block: i, Offset: span.Start, Source: block.ToSource(span)}
			if len(s.Text) > MaxSentenceBytes {
				line, _ := prose.NewLines(parsed.Source).Position(s.Source.Start, prose.UTF8)
				return nil, fmt.Errorf("%w: the sentence at line %d is longer than %d KiB", ErrPastLimit, line+1, MaxSentenceBytes>>10)
			}
			s.Words = len(prose.Words(s.Text))
			s.Exempt = block.Ignored || block.Kind == prose.Heading || s.Words < leastWords
			if code == "" {
				s.Verdict = Unchecked
			}
			d.Sentences = append(d.Sentences, s)
		}
	}
	return d, nil
}

// SplitLine is Split for a line given on its own, in which even a fragment gets the verdict of its score.
func (a *Analyzer) SplitLine(text string) (*Document, error) {
	d, err := a.Split(markup.Line(text))
	if err != nil {
		return nil, err
	}
	d.lone = true
	for i := range d.Sentences {
		d.Sentences[i].Exempt = false
	}
	return d, nil
}

// languages gives each block the language of the settings, else that of its markup, else that of its text.
func (a *Analyzer) languages(blocks []prose.Block) []string {
	if language.Supported(a.Settings.Language) {
		return slices.Repeat([]string{a.Settings.Language}, len(blocks))
	}
	guesses := make([]language.Guess, len(blocks))
	for i, block := range blocks {
		switch {
		case block.Language == "":
			guesses[i] = a.detect(block.Text)
		case language.Supported(block.Language):
			guesses[i] = language.Guess{Code: block.Language, Sure: true}
		default:
			guesses[i] = language.Guess{Sure: true}
		}
	}
	return language.Resolve(guesses)
}

// detect remembers its answers, because it is the slowest part of reading a document again after a keystroke.
func (a *Analyzer) detect(text string) language.Guess {
	guess, known := a.guesses.Get(sentenceKey{text: text})
	if !known {
		if guess = language.Detect(text); len(text) <= rememberedBlockBytes {
			a.guesses.Add(sentenceKey{text: strings.Clone(text)}, guess)
		}
	}
	return guess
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
