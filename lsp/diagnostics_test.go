package lsp

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"plainly/analyzer/model"
	"plainly/lsp/lsptest"
)

var encodings = []string{"utf-8", "utf-16", "utf-32"}

func TestRangesCoverExactlyTheSentence(t *testing.T) {
	text := "\ufeffWe met Ernő 😀 and Erno\u030b at noon today. " + hardEnglish + " Call us.\r\n"
	for _, unit := range encodings {
		e := start(t, encoding(unit))
		e.Open("file:///a.md", "markdown", text)
		published := e.settled("file:///a.md")
		require.NotEmpty(t, published.Diagnostics, unit)
		first := published.Diagnostics[0]
		assert.Equal(t, hardEnglish, covered(text, first.Range, unit), unit)
		assert.Equal(t, []any{"hard-sentence", "plainly", 2, 0}, []any{first.Code, first.Source, first.Severity, *published.Version})
		assert.Contains(t, first.Message, "Hard to read")
	}
}

func TestAHardSentenceAtTheEndComesBeforeEveryHint(t *testing.T) {
	e := start(t, nil)
	const last = "Notwithstanding the aforementioned provisions, remuneration shall be disbursed subsequent to the termination of the assessment."
	text := strings.Repeat(hardEnglish+"\n\n", 120) + last
	e.Open("untitled:1", "plaintext", text)
	diagnostics := e.settled("untitled:1").Diagnostics
	require.Greater(t, len(diagnostics), 500)
	var lines []int
	for _, d := range diagnostics[:121] {
		assert.Contains(t, d.Code, "-sentence")
		lines = append(lines, d.Range.Start.Line)
	}
	assert.Contains(t, lines, 240)
}

func TestANoticeIsTheFirstDiagnostic(t *testing.T) {
	e := start(t, nil)
	e.Open("untitled:1", "markdown", hardEnglish+"\n\n<!-- plainly-off -->\n\n"+hardEnglish)
	first := e.settled("untitled:1").Diagnostics[0]
	assert.Equal(t, []any{"notice", 2, 2}, []any{first.Code, first.Severity, first.Range.Start.Line})
	assert.Contains(t, first.Message, "plainly-off")
}

func TestAnyBufferIsChecked(t *testing.T) {
	e := start(t, nil)
	for uri, languageID := range map[string]string{
		"untitled:Untitled-1": "plaintext", "file:///not/saved/yet.md": "markdown",
		"file:///C:/Users/Clerk/a.txt": "plaintext", "file:///notes.xyz": "no-such-language",
	} {
		e.Open(uri, languageID, hardEnglish)
		assert.Contains(t, codes(e.settled(uri)), "hard-sentence", uri)
	}
}

func TestEglotGetsItsURIUnescaped(t *testing.T) {
	e := connect(t, realModels()).initialize(object{"clientInfo": object{"name": "Eglot"}})
	e.Open("file:///my%20files/%C5%91.md", "markdown", hardEnglish)
	published, err := e.AwaitDiagnostics(func(lsptest.Published) bool { return true })
	require.NoError(t, err)
	assert.Equal(t, "file:///my%20files/ő.md", published.URI)
}

func TestAnEditPastTheEndOfALineStopsThere(t *testing.T) {
	e := start(t, nil)
	e.Open("untitled:1", "plaintext", "You can pay\r\n\r\nCall us today.")
	far := lsptest.Position{Character: 500}
	e.Change("untitled:1", 1, lsptest.Range{Start: far, End: far}, " online.")
	var result struct{ Sentences []struct{ Text string } }
	require.NoError(t, e.Call("plainly/sentences", lsptest.In("untitled:1"), &result))
	assert.Equal(t, []struct{ Text string }{{"You can pay online."}, {"Call us today."}}, result.Sentences)
}

// gated is the real classifier, held back until the test lets it go.
type gated struct {
	model.Classifier
	entered chan []string
	release chan struct{}
}

func (g gated) Predict(ctx context.Context, language string, sentences []string) ([]model.Prediction, error) {
	g.entered <- sentences
	<-g.release
	return g.Classifier.Predict(context.WithoutCancel(ctx), language, sentences)
}

func TestNothingIsPublishedForTextThatIsGone(t *testing.T) {
	models := realModels()
	gate := gated{models.Classifier, make(chan []string, 8), make(chan struct{})}
	models.Classifier = gate
	e := connect(t, models).initialize(object{})
	e.Open("untitled:closed", "plaintext", hardEnglish)
	e.Open("untitled:edited", "plaintext", hardEnglish)
	<-gate.entered
	<-gate.entered
	e.Notify("textDocument/didClose", lsptest.In("untitled:closed"))
	e.Change("untitled:edited", 1, rangeOf(hardEnglish, hardEnglish), plainEnglish)
	assert.Equal(t, -32601, code(t, e.Call("everything/before/has/arrived", nil, nil)))
	close(gate.release)

	assert.Equal(t, 1, *e.settled("untitled:edited").Version)
	require.Len(t, e.Unread, 2)
	for _, message := range e.Unread {
		assert.Contains(t, string(message.Params), `"diagnostics":[]`)
	}
}

func TestTypingPublishesOnceAnEditAndShowsNoProgress(t *testing.T) {
	e := start(t, nil)
	text := strings.Repeat(hardEnglish+"\n\n", 3)
	e.Open("untitled:1", "plaintext", text)
	flagged := len(e.settled("untitled:1").Diagnostics)
	for i, letter := range plainEnglish {
		e.Unread = nil
		at := lsptest.Position{Line: 6, Character: i}
		e.Change("untitled:1", i+1, lsptest.Range{Start: at, End: at}, string(letter))
		assert.GreaterOrEqual(t, len(e.settled("untitled:1").Diagnostics), flagged, "the other findings never flicker")
		assert.Len(t, e.Unread, 1)
	}
}

func TestALongDocumentIsPublishedAsItComes(t *testing.T) {
	var text strings.Builder
	for i := range 80 {
		fmt.Fprintf(&text, "%s\n\n", strings.Replace(hardEnglish, "assessment", fmt.Sprint("assessment of claim ", i), 1))
	}
	e := start(t, nil)
	e.Open("untitled:1", "plaintext", text.String())
	all := e.settled("untitled:1").Diagnostics
	var first lsptest.Published
	require.NoError(t, json.Unmarshal(e.Unread[0].Params, &first))
	assert.NotEmpty(t, first.Diagnostics)
	assert.Less(t, len(first.Diagnostics), len(all))
}

func TestRandomEditsLeaveTheServerEqualToAFreshOne(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	require.NoError(t, flag.Set("rapid.checks", "25"))
	pieces := rapid.SampledFrom([]string{
		"", "\n", "\r\n", "\r", "\n\n", "😀", "o\u030b", "ő", " ", ". ", "**", "- ", "\u00a0", " prior to ", hardEnglish, plainEnglish,
		"Amennyiben a kérelem benyújtásra kerül, úgy az elbírálásra kerül. ",
	})
	for _, unit := range encodings {
		e, documents := start(t, encoding(unit)), 0
		rapid.Check(t, func(r *rapid.T) {
			documents++
			edited, fresh, text := fmt.Sprint("untitled:edited", documents), fmt.Sprint("untitled:fresh", documents), "\ufeff"+hardEnglish
			e.Open(edited, "markdown", text)
			for version := range rapid.IntRange(1, 8).Draw(r, "edits") {
				places := []int{len(text)}
				for offset := range text {
					if offset == 0 || text[offset-1:offset+1] != "\r\n" {
						places = append(places, offset)
					}
				}
				a, b := rapid.SampledFrom(places).Draw(r, "a"), rapid.SampledFrom(places).Draw(r, "b")
				from, to, piece := min(a, b), max(a, b), pieces.Draw(r, "piece")
				e.Change(edited, version+1, lsptest.Range{Start: positionOf(text, from, unit), End: positionOf(text, to, unit)}, piece)
				text = text[:from] + piece + text[to:]
			}
			e.Open(fresh, "markdown", text)
			var got, want struct{ Sentences json.RawMessage }
			require.NoError(r, e.Call("plainly/sentences", lsptest.In(edited), &got))
			require.NoError(r, e.Call("plainly/sentences", lsptest.In(fresh), &want))
			require.JSONEq(r, string(want.Sentences), string(got.Sentences))
			require.Equal(r, e.settled(fresh).Diagnostics, e.settled(edited).Diagnostics)
			e.Unread = nil
		})
	}
}
