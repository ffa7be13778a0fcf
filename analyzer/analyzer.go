// Package analyzer turns documents into findings, explanations and rewrites. It knows neither LSP nor ONNX.
package analyzer

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/markup"
	"plainly/analyzer/model"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/settings"
)

// Models are the trained models that an analyzer works with.
type Models struct {
	Classifier model.Classifier
	Parser     model.Parser
	Generator  model.Generator
}

// Analyzer applies one set of settings. It is safe for concurrent use.
type Analyzer struct {
	Settings settings.Settings
	// AllHints gives unflagged sentences every hint too.
	AllHints bool

	shared
	finder       *hint.Finder
	rewriter     *rewrite.Rewriter
	explanations *lru.Cache[sentenceKey, Explanation]
	rewrites     *lru.Cache[rewriteKey, []rewrite.Candidate]
}

// shared is the part of an analyzer that no setting changes.
type shared struct {
	classifier model.Classifier
	generator  model.Generator
	reader     *reader
	guesses    *lru.Cache[sentenceKey, language.Guess]
}

func newShared(models Models) shared {
	return shared{models.Classifier, models.Generator, newReader(models.Parser), newCache[sentenceKey, language.Guess](2_000)}
}

// sentenceKey names a remembered result. Variant tells two results for one sentence apart, such as the complete and the cheap.
type sentenceKey struct {
	language, text string
	variant        bool
}

// New returns an analyzer for settings that come from no file.
func New(models Models, s settings.Settings) *Analyzer { return newAnalyzer(newShared(models), s) }

func newAnalyzer(common shared, s settings.Settings) *Analyzer {
	s.Terms, s.Swaps = asProse(s.Terms, s.Swaps)
	disabled := map[string]bool{}
	for code, on := range s.Rules {
		disabled[code] = !on
	}
	a := &Analyzer{
		Settings:     s,
		shared:       common,
		finder:       hint.New(hint.Options{Disabled: disabled, Terms: s.Terms, Swaps: s.Swaps}),
		explanations: newCache[sentenceKey, Explanation](1_000),
		rewrites:     newCache[rewriteKey, []rewrite.Candidate](1_000),
	}
	a.rewriter = &rewrite.Rewriter{Rules: a.finder, Generator: a.generator, Parse: a.reader.tree, Score: a.hardestScores}
	return a
}

// asProse normalises a team's wordings as a document's text is, or a decomposed accent would keep them from matching.
func asProse(terms []string, swaps map[string]string) (normalTerms []string, normalSwaps map[string]string) {
	normal := func(text string) string { return markup.Line(text).Blocks[0].Text }
	for _, term := range terms {
		normalTerms = append(normalTerms, normal(term))
	}
	normalSwaps = map[string]string{}
	for phrase, plain := range swaps {
		normalSwaps[normal(phrase)] = normal(plain)
	}
	return normalTerms, normalSwaps
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // It fails only on a size below 1.
	return cache
}
