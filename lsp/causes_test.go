package lsp

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/model"
	"plainly/analyzer/syntax"
	"plainly/lsp/lsptest"
)

func TestSentencesHaveAWordingBesideTheirScore(t *testing.T) {
	e := start(t, nil)
	e.Open("untitled:1", "plaintext", "Payment shall be effected prior to Friday.\n\nDer Antrag ist innerhalb eines Monats nach Bekanntgabe bei der zuständigen Behörde einzureichen.")
	var result struct{ Sentences []object }
	require.NoError(t, e.Call("plainly/sentences", lsptest.In("untitled:1"), &result))
	require.Len(t, result.Sentences, 2)
	stiff, german := result.Sentences[0], result.Sentences[1]
	assert.Equal(t, "plain", stiff["verdict"])
	assert.Less(t, stiff["score"], 0.5)
	assert.Greater(t, stiff["wording"], 0.6)
	assert.NotEmpty(t, stiff["hints"])
	assert.Subset(t, german, object{"score": nil, "wording": nil})
	assert.Contains(t, e.hoverOn("Payment shall be effected prior to Friday.", "Friday").Contents.Value, "“prior to”")
}

func TestExplainTheHoverAndTheDiagnosticGiveTheSameCause(t *testing.T) {
	e := start(t, nil)
	hover := e.hoverOn(hardEnglish, "furnish").Contents.Value
	var explained struct {
		Headline string
		Causes   []struct{ Text, Message, Advice string }
		Outline  []struct {
			Depth int
			Text  string
		}
		Advice []string
	}
	require.NoError(t, e.Call("plainly/explain", lsptest.At("untitled:1", lsptest.Position{}), &explained))
	require.NotEmpty(t, explained.Causes)
	lead := explained.Headline + ". " + explained.Causes[0].Message
	assert.Equal(t, lead, strings.Split(hover, "\n")[0])
	assert.Equal(t, lead+" "+explained.Causes[0].Advice, e.settled("untitled:1").Diagnostics[0].Message)
	require.Len(t, explained.Advice, len(explained.Causes))
	for i, cause := range explained.Causes {
		assert.Contains(t, hardEnglish, cause.Text)
		assert.Equal(t, cause.Advice, explained.Advice[i])
		assert.Contains(t, hover, cause.Message)
		assert.Contains(t, hover, "\n- "+cause.Advice)
	}
	var parts []string
	for _, line := range explained.Outline {
		parts = append(parts, line.Text)
		assert.Contains(t, hover, "\n│ "+strings.Repeat("  ", line.Depth)+strings.Fields(line.Text)[0])
	}
	assert.Greater(t, len(parts), 1)
	assert.Equal(t, hardEnglish, strings.Join(parts, " "))
}

// heldParser is the real parser, held back until the test lets it go.
type heldParser struct {
	model.Parser
	release chan struct{}
}

func (p heldParser) Parse(ctx context.Context, sentences []*syntax.Sentence, inflector func(string) syntax.Inflector) error {
	select {
	case <-p.release:
		return p.Parser.Parse(ctx, sentences, inflector)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestTheFirstDiagnosticsAfterAKeystrokeNeedNoParse(t *testing.T) {
	models := realModels()
	parser := heldParser{models.Parser, make(chan struct{})}
	models.Parser = parser
	e := connect(t, models).initialize(object{})
	e.Open("untitled:1", "plaintext", hardEnglish)
	end := rangeOf(hardEnglish, "applicant").End
	e.Change("untitled:1", 1, lsptest.Range{Start: end, End: end}, "s")
	first, err := e.AwaitDiagnostics(func(p lsptest.Published) bool { return *p.Version == 1 })
	require.NoError(t, err)
	require.Subset(t, codes(first), []string{"hard-sentence", "officialese"})

	close(parser.release)
	parsed := e.settled("untitled:1").Diagnostics[0]
	assert.Equal(t, first.Diagnostics[0].Range, parsed.Range)
	assert.NotEqual(t, first.Diagnostics[0].Message, parsed.Message, "the parse adds the cause")
}
