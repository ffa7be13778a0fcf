package analyzer

import (
	"context"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"plainly/analyzer/language"
	"plainly/analyzer/model"
	"plainly/analyzer/syntax"
)

const (
	// rememberedSentences takes some 5 MB.
	rememberedSentences = 1_000
	// A longer sentence is parsed only on request: no hint about its grammar would help.
	maxParsedTokens = 300
)

// reader analyses each sentence once: it cuts it into tokens when it is first met, and parses it when that is needed.
type reader struct {
	parser model.Parser
	known  *lru.Cache[sentenceKey, *syntax.Sentence]
}

func newReader(parser model.Parser) *reader {
	return &reader{parser, newCache[sentenceKey, *syntax.Sentence](rememberedSentences)}
}

// read returns a sentence's tokens, with its parse if that is known already.
func (r *reader) read(code, text string) *syntax.Sentence {
	s, known := r.known.Get(sentenceKey{language: code, text: text})
	if !known {
		// The clone keeps the cache from holding on to the whole document.
		s = language.Read(strings.Clone(text), code)
		r.remember(s)
	}
	return s
}

func (r *reader) remember(s *syntax.Sentence) {
	if len(s.Tokens) <= maxParsedTokens {
		r.known.Add(sentenceKey{language: s.Language, text: s.Text}, s)
	}
}

// parse replaces each sentence by a parsed copy, unless it is parsed already.
func (r *reader) parse(ctx context.Context, sentences []*syntax.Sentence) error {
	var pending []*syntax.Sentence
	copies := map[sentenceKey]*syntax.Sentence{}
	for i, s := range sentences {
		if key := (sentenceKey{language: s.Language, text: s.Text}); !s.Parsed {
			if copies[key] == nil {
				copies[key] = s.Unlabelled()
				pending = append(pending, copies[key])
			}
			sentences[i] = copies[key]
		}
	}
	if err := r.label(ctx, pending); err != nil {
		return err
	}
	for _, s := range pending {
		r.remember(s)
	}
	return nil
}

func (r *reader) label(ctx context.Context, sentences []*syntax.Sentence) error {
	if len(sentences) == 0 {
		return nil
	}
	return r.parser.Parse(ctx, sentences, language.Inflector)
}

// tree returns one sentence, parsed unless it is too long.
func (r *reader) tree(ctx context.Context, code, text string) (*syntax.Sentence, error) {
	trees := []*syntax.Sentence{r.read(code, text)}
	if len(trees[0].Tokens) > maxParsedTokens {
		return trees[0], nil
	}
	err := r.parse(ctx, trees)
	return trees[0], err
}

// Read returns the tokens of a sentence in a supported language, with its parse if that is known already.
func (a *Analyzer) Read(s *Sentence) *syntax.Sentence { return a.reader.read(s.Language, s.Text) }
