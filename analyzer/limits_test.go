package analyzer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer"
	"plainly/analyzer/language"
	"plainly/analyzer/markup"
)

func split(source string, format markup.Format) (*analyzer.Document, error) {
	parsed, err := markup.Parse(source, format)
	if err != nil {
		return nil, err
	}
	return usual.Split(parsed)
}

func TestWhatCostsIsLimitedInEveryFormat(t *testing.T) {
	for _, c := range []struct {
		format      markup.Format
		head, unit  string
		count       int
		limitedPart string
	}{
		{markup.Text, "", "Go on. ", markup.MaxSentences + 1, "sentences"},
		{markup.Markdown, "", "Go on. Stop.\n\n", markup.MaxSentences/2 + 1, "sentences"},
		{markup.Text, "", "• go ", markup.MaxBlocks + 1, "paragraphs"},
		{markup.Text, "", "|a| | | |\n", markup.MaxCells/4 + 1, "cells"},
		{markup.Text, "", "o\u030B", markup.MaxPieces, "pieces"},
		{markup.Text, "", "word ", analyzer.MaxSentenceBytes, "longer than 32 KiB"},
		{markup.Markdown, "|a|b|c|d|\n|-|-|-|-|\n", "|a|b|c|d|\n", markup.MaxCells/4 + 1, "cells"},
		{markup.Markdown, "", "- go\n", markup.MaxBlocks + 1, "paragraphs"},
		{markup.Markdown, "", "[a](", markup.MaxPieces, "pieces"},
		{markup.HTML, "", "<p>go", markup.MaxBlocks + 1, "paragraphs"},
		{markup.HTML, "", "<b></b>", markup.MaxPieces, "pieces"},
		{markup.LaTeX, "", "&", markup.MaxCells + 1, "cells"},
		{markup.Org, "", "| | | | |\n", markup.MaxCells/4 + 1, "cells"},
		{markup.Org, "", "x", markup.MaxTextSize + 1, "16 MiB"},
	} {
		_, err := split(c.head+strings.Repeat(c.unit, c.count), c.format)
		require.ErrorIs(t, err, analyzer.ErrPastLimit, "%s %q", c.format, c.unit)
		assert.ErrorContains(t, err, c.limitedPart, "%s %q", c.format, c.unit)
	}
}

// paragraph returns one paragraph of hard sentences, each with a link, emphasis and an acronym.
func paragraph(sentences int) string {
	var text strings.Builder
	for i := range sentences {
		fmt.Fprintf(&text, "Under art. %d the *requisite* [documentation](u) shall be furnished to the ABC prior to the hearing. ", i)
	}
	return text.String()
}

func TestALongParagraphSplitsAsIfReadAtOnce(t *testing.T) {
	d, err := split(paragraph(4_000), markup.Markdown)
	require.NoError(t, err)
	var want []string
	for _, span := range language.Sentences(d.Blocks[0].Text, "en") {
		want = append(want, span.Of(d.Blocks[0].Text))
	}
	require.Len(t, want, 4_000)
	assert.Equal(t, want, each(d, func(s analyzer.Sentence) string { return s.Text }))
}

// BenchmarkParagraph reads and judges a paragraph, and one ten times as long, which may take twelve times the time.
func BenchmarkParagraph(b *testing.B) {
	for _, sentences := range []int{500, 5_000} {
		source := paragraph(sentences)
		b.Run(fmt.Sprint(sentences), func(b *testing.B) {
			for b.Loop() {
				judged(b, usual, markup.Markdown, source)
			}
		})
	}
}

func TestHintsEndWhereADocumentHasTooManyFindings(t *testing.T) {
	const each = 100
	sentence := "You shall" + strings.Repeat(" forthwith", each) + " pay.\n\n"
	d, err := split(strings.Repeat(sentence, analyzer.MaxFindings/each+200), markup.Text)
	require.NoError(t, err)
	require.NoError(t, usual.Judge(t.Context(), d, nil))
	first, last := &d.Sentences[0], &d.Sentences[len(d.Sentences)-1]
	assert.GreaterOrEqual(t, len(first.Hints), each)
	assert.Empty(t, last.Hints)
	assert.Equal(t, first.Verdict, last.Verdict)
	require.Len(t, d.Notices, 1)
	assert.Contains(t, d.Notices[0].Message, "no hints")
}
