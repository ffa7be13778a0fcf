package analyzer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/measure"
	"plainly/analyzer/syntax"
)

var errNoLanguage = errors.New("it is in no language that Plainly knows; if it is, name the language with --lang")

// ParsedLine is a line's trees, or the reason why it has none.
type ParsedLine struct {
	Sentences []*syntax.Sentence
	Refusal   error
}

// ParseLines parses texts that are given on their own. A tokenized one is one sentence with spaces between its tokens.
func (a *Analyzer) ParseLines(ctx context.Context, texts []string, tokenized bool) ([]ParsedLine, error) {
	lines := make([]ParsedLine, len(texts))
	var all []*syntax.Sentence
	for i, text := range texts {
		line := &lines[i]
		if tokenized {
			line.Sentences, line.Refusal = a.readTokens(text)
		} else {
			line.Sentences, line.Refusal = a.readLine(text)
		}
		all = append(all, line.Sentences...)
	}
	return lines, a.reader.label(ctx, all)
}

func (a *Analyzer) readLine(text string) ([]*syntax.Sentence, error) {
	d, err := a.SplitLine(text)
	if err != nil {
		return nil, err
	}
	var sentences []*syntax.Sentence
	for _, s := range d.Sentences {
		if s.Language == "" {
			return nil, errNoLanguage
		}
		sentences = append(sentences, language.Read(s.Text, s.Language))
	}
	return sentences, nil
}

func (a *Analyzer) readTokens(text string) ([]*syntax.Sentence, error) {
	if len(text) > MaxSentenceBytes {
		return nil, fmt.Errorf("%w: the sentence is longer than %d KiB", ErrPastLimit, MaxSentenceBytes>>10)
	}
	s := &syntax.Sentence{Text: strings.Join(strings.Fields(text), " "), Language: a.languageOf(text)}
	switch s.Tokens = syntax.Spaced(s.Text); {
	case s.Text == "":
		return nil, nil
	case s.Language == "":
		return nil, errNoLanguage
	}
	return []*syntax.Sentence{s}, nil
}

func (a *Analyzer) languageOf(text string) string {
	if language.Supported(a.Settings.Language) {
		return a.Settings.Language
	}
	return language.Detect(text).Code
}

// MeasureParsing parses the tokens of treebanks, each of which is in one language, and compares the trees.
func (a *Analyzer) MeasureParsing(ctx context.Context, treebanks ...[]*syntax.Sentence) (*measure.Parsing, error) {
	var parsed []*syntax.Sentence
	for _, treebank := range treebanks {
		var text strings.Builder
		for _, gold := range treebank {
			text.WriteString(gold.Text + " ")
		}
		code := a.languageOf(text.String())
		if code == "" {
			return nil, fmt.Errorf("a treebank cannot be measured: %w", errNoLanguage)
		}
		for _, gold := range treebank {
			s := gold.Unlabelled()
			s.Language, parsed = code, append(parsed, s)
		}
	}
	if err := a.reader.label(ctx, parsed); err != nil {
		return nil, err
	}
	return measure.Parse(slices.Concat(treebanks...), parsed, language.Inflector), nil
}
