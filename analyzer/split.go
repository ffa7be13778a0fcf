package analyzer

import (
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer/heading"
	"plainly/analyzer/language"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
)

const (
	// MaxSentenceBytes is some 5,000 words, far above any sentence that a person has written.
	MaxSentenceBytes = 32 << 10
	// windowBytes is how much of a paragraph is split at once. It holds several of the longest sentences.
	windowBytes = 4 * MaxSentenceBytes
	// leastWords is the shortest sentence that can be flagged in a document.
	leastWords           = 5
	rememberedBlockBytes = 4 << 10
)

// Split finds a document's sentences and their languages. Judge scores them.
func (a *Analyzer) Split(parsed *markup.Document) (*Document, error) {
	codes := a.languages(parsed)
	// The spans are counted before any sentence is made, so that a refusal costs little.
	spans, count := make([][]prose.Span, len(codes)), 0
	for i, code := range codes {
		block := &parsed.Blocks[i]
		spans[i] = sentenceSpans(block.Text, code, markup.MaxSentences-count)
		if count += len(spans[i]); count > markup.MaxSentences {
			return nil, prose.TooMany("sentences", markup.MaxSentences)
		}
		if long := slices.IndexFunc(spans[i], tooLong); long >= 0 {
			line, _ := prose.NewLines(parsed.Source).Position(block.ToSource(spans[i][long]).Start, prose.UTF8)
			return nil, fmt.Errorf("%w: the sentence at line %d is longer than %d KiB", ErrPastLimit, line+1, MaxSentenceBytes>>10)
		}
	}
	d := &Document{Document: parsed, splitBy: a, Sentences: slices.Grow([]Sentence(nil), count)}
	for i, code := range codes {
		block := &parsed.Blocks[i]
		for _, span := range spans[i] {
			s := Sentence{Text: span.Of(block.Text), Language: code, Block: i, Offset: span.Start, Source: block.ToSource(span)}
			if s.Words = len(prose.Words(s.Text)); s.Words == 0 {
				continue
			}
			s.Exempt = block.Ignored || s.Words < leastWords || block.Kind == prose.Heading && heading.IsTitle(s.Text, code)
			if code == "" {
				s.Verdict = Unchecked
			}
			d.Sentences = append(d.Sentences, s)
		}
	}
	return d, nil
}

func tooLong(sentence prose.Span) bool { return sentence.End-sentence.Start > MaxSentenceBytes }

// sentenceSpans splits a text a window at a time, so that a long paragraph needs no more memory than a short one.
// It stops early at a sentence that is too long, or once it has more than the most that are wanted.
func sentenceSpans(text, code string, most int) []prose.Span {
	var spans []prose.Span
	for start := 0; start < len(text) && len(spans) <= most; {
		end := min(start+windowBytes, len(text))
		found := language.Sentences(text[start:end], code)
		next := end
		if end < len(text) && len(found) > 0 {
			// The window's end cuts the last sentence short, and may have misled the end of the one before it.
			settled := max(len(found)-2, 1)
			if settled < len(found) {
				next = start + found[settled].Start
			}
			found = found[:settled]
		}
		for _, span := range found {
			if spans = append(spans, span.Shift(start)); tooLong(span) {
				return spans
			}
		}
		start = next
	}
	return spans
}

// SplitLine is Split for a line given on its own, in which even a fragment gets the verdict of its score.
func (a *Analyzer) SplitLine(text string) (*Document, error) {
	parsed, err := markup.ParseLine(text)
	if err != nil {
		return nil, err
	}
	d, err := a.Split(parsed)
	if err != nil {
		return nil, err
	}
	d.lone = true
	for i := range d.Sentences {
		d.Sentences[i].Exempt = false
	}
	return d, nil
}

// languages gives each block the language of the settings, else that of its front matter, else what its text and markup show.
func (a *Analyzer) languages(parsed *markup.Document) []string {
	if language.Supported(a.Settings.Language) {
		return slices.Repeat([]string{a.Settings.Language}, len(parsed.Blocks))
	}
	guesses, stated := make([]language.Guess, len(parsed.Blocks)), make([]string, len(parsed.Blocks))
	for i, block := range parsed.Blocks {
		if stated[i] = block.Language; stated[i] != "" && stated[i] == parsed.FrontMatterLanguage {
			guesses[i] = language.Stated(stated[i])
		} else {
			guesses[i] = a.detect(block.Text)
		}
	}
	language.Reconcile(guesses, stated)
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
