// Package languagetest lets a language's tests run its rules on the real parser.
package languagetest

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
	"plainly/analyzer/syntax"
	"plainly/inference"
)

var engine = inference.New(context.Background(), inference.Options{})

// Language is the code of the language under test.
type Language string

// Parse returns one parsed sentence.
func (l Language) Parse(t require.TestingT, text string) *syntax.Sentence {
	s := language.Read(text, string(l))
	require.NoError(t, engine.Parser.Parse(context.Background(), []*syntax.Sentence{s}, language.Inflector))
	return s
}

// Hints returns a sentence's hints, each as its rule, a colon and the words that it marks.
func (l Language) Hints(t testing.TB, text string, options ...hint.Options) []string {
	var marked []string
	for _, h := range finder(options).Sentence(l.Parse(t, text)) {
		marked = append(marked, h.Rule+": "+h.Span.Of(text))
	}
	return marked
}

// Fixes returns the sentence after each fix that a rule has for it.
func (l Language) Fixes(t testing.TB, text, rule string, options ...hint.Options) []string {
	var fixed []string
	for _, h := range finder(options).Sentence(l.Parse(t, text)) {
		if h.Rule == rule && h.HasFix() {
			fixed = append(fixed, h.Fix.Text())
		}
	}
	return fixed
}

// Rewrites returns the rules' versions of a sentence, with no guard.
func (l Language) Rewrites(t require.TestingT, text string, options ...hint.Options) []hint.Version {
	return finder(options).Rewrite(l.Parse(t, text), hint.Rewriting{
		Parse:  func(text string) *syntax.Sentence { return l.Parse(t, text) },
		Admits: func(hint.Version) bool { return true },
	})
}

// Rewrite returns the first of Rewrites, or the sentence itself.
func (l Language) Rewrite(t testing.TB, text string, options ...hint.Options) string {
	if versions := l.Rewrites(t, text, options...); len(versions) > 0 {
		return versions[0].Text()
	}
	return text
}

func finder(options []hint.Options) *hint.Finder { return hint.New(append(options, hint.Options{})[0]) }
