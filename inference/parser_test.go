package inference

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/syntax"
)

func noInflector(string) syntax.Inflector { return nil }

func parsed(t *testing.T, language string, texts ...string) []*syntax.Sentence {
	var sentences []*syntax.Sentence
	for _, text := range texts {
		sentences = append(sentences, &syntax.Sentence{Text: text, Language: language, Tokens: syntax.Tokenize(text, nil)})
	}
	require.NoError(t, engine.Parser.Parse(t.Context(), sentences, noInflector))
	return sentences
}

func TestTreesMatchPython(t *testing.T) {
	require.NotEmpty(t, samples(t).Trees)
	for _, sample := range samples(t).Trees {
		want, err := syntax.ReadCoNLLU(strings.Split(sample.Tree, "\n"))
		require.NoError(t, err)
		got := want[0].Unlabelled()
		got.Language = sample.Language
		require.NoError(t, engine.Parser.Parse(t.Context(), []*syntax.Sentence{got}, noInflector))
		for i, token := range got.Tokens {
			token.Confidence = want[0].Tokens[i].Confidence
			assert.Equal(t, want[0].Tokens[i], token)
		}
	}
}

func TestAParseDependsOnItsSentenceAlone(t *testing.T) {
	const text = "The fee must be paid by the tenant."
	assert.Equal(t, parsed(t, "en", text)[0], parsed(t, "en", "Call us today, or write.", text)[1])
}

func TestAnyTextGetsOneWellFormedTree(t *testing.T) {
	long := strings.Repeat("we go to the park and we play, ", 70)
	for _, s := range parsed(t, "en", "?", "(a) ", "12. § (3) Pay now.", "😀 </s> "+strings.Repeat("x", 3000), long) {
		_, err := syntax.ReadCoNLLU(strings.Split(s.CoNLLU(), "\n"))
		require.NoError(t, err, s.Text)
		assert.Len(t, s.Children(syntax.NoHead), 1, s.Text)
	}
}

func TestAClausesNumberChangesNoOtherLabel(t *testing.T) {
	trees := parsed(t, "hu", "A kérelmet be kell nyújtani.", "12. § (3) A kérelmet be kell nyújtani.")
	bare, numbered := trees[0], trees[1]
	require.Equal(t, 5, numbered.First())
	for i, token := range numbered.Tokens[5:] {
		assert.Equal(t, bare.Tokens[i].Relation, token.Relation)
		assert.Equal(t, bare.Tokens[i].Confidence, token.Confidence)
	}
}

func TestACancelledParseStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := &syntax.Sentence{Text: "Never.", Language: "en", Tokens: syntax.Tokenize("Never.", nil)}
	assert.ErrorIs(t, engine.Parser.Parse(ctx, []*syntax.Sentence{s}, noInflector), context.Canceled)
}
