package lsp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"plainly/lsp/lsptest"
)

type hoverResult struct{ Contents struct{ Kind, Value string } }

func (e *editor) hoverOn(text, part string) (hover *hoverResult) {
	e.Open("untitled:1", "plaintext", text)
	require.NoError(e.t, e.Call("textDocument/hover", lsptest.At("untitled:1", rangeOf(text, part).Start), &hover))
	return hover
}

func TestTheHoversFirstLineStandsAlone(t *testing.T) {
	e := start(t, nil)
	hover := e.hoverOn(plainEnglish+" "+hardEnglish, "furnish")
	assert.Equal(t, "plaintext", hover.Contents.Kind)
	first, rest, _ := strings.Cut(hover.Contents.Value, "\n")
	assert.Regexp(t, `^Hard to read \(\d\.\d\d\)\. \S.*\.$`, first)
	for _, part := range []string{"Makes it harder", "█", "Hints", "What to do"} {
		assert.Contains(t, rest, part)
	}
	assert.Nil(t, e.hoverOn(plainEnglish+" "+hardEnglish, "online"))
}

func TestTheHoverFollowsTheDocumentsLanguage(t *testing.T) {
	hover := start(t, nil).hoverOn("Amennyiben a kérelem elbírálása során a jogosultság megállapításához szükséges, a hatóság által korábban bekért iratok tekintetében hiány kerül megállapításra, úgy az ügyfél részére a mulasztás jogkövetkezményeire történő figyelmeztetést tartalmazó értesítés kerül megküldésre.", "hiány")
	assert.Contains(t, hover.Contents.Value, "Nehezíti")
}

func TestMarkupInTheTextStaysTextInAHover(t *testing.T) {
	text := `<img src=x> [a](b) **c** _d_ ~~e~~ &amp; ` + "`f`" + ` $(zap) https://example.org www.example.org a@example.org \`
	var html strings.Builder
	escaped := (&page{markdown: true}).text(text)
	require.NoError(t, goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(escaped), &html))
	assert.Equal(t, "<p>"+strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)+"</p>\n", html.String())
}

func TestHighlightsAndExplainMarkTheSameWords(t *testing.T) {
	e, at := start(t, nil), lsptest.At("untitled:1", lsptest.Position{Line: 2, Character: 5})
	text := "😀\n\n" + strings.Replace(hardEnglish, "requisite", "**requisite**", 1)
	e.Open("untitled:1", "markdown", text)
	var explained struct {
		Score, Base float64
		Words       []struct {
			Word  string
			Value float64
			Range lsptest.Range
		}
		Strategies []struct{ Name, Advice string }
	}
	require.NoError(t, e.Call("plainly/explain", at, &explained))
	sum, values := explained.Base, map[lsptest.Range]float64{}
	for _, word := range explained.Words {
		assert.Equal(t, word.Word, covered(text, word.Range, "utf-16"))
		sum, values[word.Range] = sum+word.Value, word.Value
	}
	assert.InDelta(t, explained.Score, sum, 1e-9)
	assert.NotEmpty(t, explained.Strategies[0].Advice)

	var highlights []struct{ Range lsptest.Range }
	require.NoError(t, e.Call("textDocument/documentHighlight", at, &highlights))
	require.Len(t, highlights, 3)
	for _, highlight := range highlights {
		assert.Positive(t, values[highlight.Range])
	}
}

type action struct {
	Title, Kind string
	Edit        struct {
		Changes         map[string][]textEdit
		DocumentChanges []struct {
			TextDocument struct{ Version *int }
			Edits        []textEdit
		}
	}
}

func (e *editor) actionsOn(text, part string, context object) (actions []action) {
	e.Open("file:///a.md", "markdown", text)
	context["diagnostics"] = []int{}
	params := object{"textDocument": object{"uri": "file:///a.md"}, "range": rangeOf(text, part), "context": context}
	require.NoError(e.t, e.Call("textDocument/codeAction", params, &actions))
	return actions
}

func TestEveryActionWorksInABareClientAndKeepsMarkup(t *testing.T) {
	text := "- In the event that the [applicant](https://example.org/a) fails to furnish the `form`\n  prior to the commencement of the *assessment*, the application shall be deemed withdrawn.\n"
	actions, kinds := start(t, nil).actionsOn(text, "prior to", object{}), map[string]int{}
	for _, offered := range actions {
		if len(offered.Edit.Changes["file:///.plainly.toml"]) > 0 {
			continue
		}
		kinds[offered.Kind]++
		after := applied(text, offered.Edit.Changes["file:///a.md"])
		assert.NotEqual(t, text, after, offered.Title)
		for _, kept := range []string{"[applicant](https://example.org/a)", "`form`", "*assessment*", "\n  "} {
			assert.Contains(t, after, kept, offered.Title)
		}
	}
	assert.Positive(t, kinds["refactor.rewrite"])
	assert.LessOrEqual(t, kinds["refactor.rewrite"], 3)
	assert.Greater(t, kinds["quickfix"], 1)
	assert.Contains(t, actions[0].Title, "before")
}

func TestActionsCarryTheVersionAndHonourOnly(t *testing.T) {
	e := start(t, object{"workspace": object{"workspaceEdit": object{"documentChanges": true}}})
	actions := e.actionsOn(hardEnglish, "furnish", object{"only": []string{"refactor"}, "triggerKind": 2})
	require.NotEmpty(t, actions)
	for _, offered := range actions {
		assert.Equal(t, "refactor.rewrite", offered.Kind)
		assert.Equal(t, 0, *offered.Edit.DocumentChanges[0].TextDocument.Version)
	}
	assert.Empty(t, e.actionsOn(plainEnglish, "online", object{"triggerKind": 2}))
}

func TestTheIgnoreActionSilencesTheParagraph(t *testing.T) {
	e := start(t, nil)
	actions := e.actionsOn(hardEnglish, "furnish", object{"only": []string{"quickfix"}})
	e.Open("file:///b.md", "markdown", applied(hardEnglish, actions[len(actions)-1].Edit.Changes["file:///a.md"]))
	assert.Empty(t, e.settled("file:///b.md").Diagnostics)
}

func TestRewritesComeWithEditsThatMakeThem(t *testing.T) {
	e, text := start(t, nil), plainEnglish+" "+hardEnglish
	e.Open("untitled:1", "plaintext", text)
	var result struct {
		Score    float64
		Rewrites []struct {
			Text  string
			Score float64
			Edits []textEdit
		}
	}
	require.NoError(t, e.Call("plainly/rewrites", lsptest.At("untitled:1", rangeOf(text, "furnish").Start), &result))
	require.NotEmpty(t, result.Rewrites)
	for _, offer := range result.Rewrites {
		assert.Equal(t, plainEnglish+" "+offer.Text, applied(text, offer.Edits))
		assert.Less(t, offer.Score, result.Score)
	}
}
