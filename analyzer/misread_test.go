package analyzer_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
)

func judgedFile(t *testing.T, name string) *analyzer.Document {
	file, err := os.Open("testdata/misread/" + name)
	require.NoError(t, err)
	defer func() { _ = file.Close() }()
	format, _ := markup.FormatOfPath(name)
	parsed, err := markup.Read(file, format, "")
	require.NoError(t, err)
	return judged(t, usual, format, parsed.Source)
}

// offeredSources returns the document's source after each rewrite and each fix.
func offeredSources(t *testing.T, d *analyzer.Document) (sources []string) {
	for i := range d.Sentences {
		rewrites, err := usual.Rewrites(context.Background(), d, &d.Sentences[i], rewrite.FromRules|rewrite.FromModel)
		require.NoError(t, err)
		for _, r := range rewrites {
			sources = append(sources, prose.Apply(d.Source, r.Edits))
		}
		for _, fix := range usual.Fixes(d, &d.Sentences[i]) {
			sources = append(sources, prose.Apply(d.Source, fix.Edits))
		}
	}
	return sources
}

func TestDocumentsAreReadAsTheirReaderSeesThem(t *testing.T) {
	const hungarian = "hu Amennyiben a díj befizetésére nem kerül sor, a bérlő vonatkozásában az eljárás megszüntetésre kerül."
	for name, c := range map[string]struct{ sentences, kept []string }{
		"admonition.md": {
			[]string{"en In the event that the aforementioned permit is not furnished prior to the hearing, the matter shall be adjourned forthwith."},
			[]string{"!!! warning \"Late fees\"\n\n    "},
		},
		"charset-1250.htm":      {[]string{hungarian}, nil},
		"template-language.htm": {[]string{"hu Kérjük, hozza el a személyi igazolványát és a lakcímkártyáját.", hungarian}, nil},
		"raised-article.html": {
			[]string{"lt Tuo atveju, jeigu pagal 12¹ straipsnį prašymo pateikimas nėra atliekamas laiku, yra vykdomas mokėjimo sustabdymas."},
			[]string{"12<sup>1</sup> straipsnį"},
		},
		"template.html": {[]string{"en In the event that you require assistance, you shall notify us."}, []string{"<p>{% if additional %} ", " {% endif %}</p>"}},
		"hungarian-reference.tex": {
			[]string{"hu Amennyiben az 1. pontban írt díj befizetésére nem kerül sor, az eljárás megszüntetésre kerül.", "hu Az 1. táblázat mutatja a díjakat."},
			[]string{` \aref{sec:dij}.~pontban`, `\Aref{tab:a}.~táblázat`},
		},
	} {
		d := judgedFile(t, name)
		assert.Equal(t, c.sentences, each(d, func(s analyzer.Sentence) string { return s.Language + " " + s.Text }), name)
		offers := offeredSources(t, d)
		assert.NotEmpty(t, offers, name)
		for _, source := range offers {
			for _, kept := range c.kept {
				assert.Contains(t, source, kept, name)
			}
		}
	}
}

func TestQuotedLawIsScoredButNeverEdited(t *testing.T) {
	for _, d := range []*analyzer.Document{
		judgedFile(t, "block-quote.md"),
		judged(t, usual, markup.HTML, "<blockquote><p>"+hardEnglish+"</blockquote>"),
		judged(t, usual, markup.HTML, "<q>It is so. "+hardEnglish+" It is so.</q>"),
		judged(t, usual, markup.Text, "The Act says: “It is so. "+hardEnglish+" It is so.”"),
		judged(t, usual, markup.LaTeX, `\begin{quote}`+hardEnglish+`\end{quote}`),
		judged(t, usual, markup.Org, "#+begin_quote\n"+hardEnglish+"\n#+end_quote"),
	} {
		assert.True(t, d.Hardest()[0].Verdict.Flagged(), d.Source)
		assert.Empty(t, offeredSources(t, d), d.Source)
		for _, h := range d.Hardest()[0].Hints {
			assert.True(t, h.Structural(), h.Rule)
		}
	}
}

func TestAPlaceholdersNameChangesNothing(t *testing.T) {
	const around = "In the event that you require assistance, you shall remit NAME prior to the hearing."
	for format, names := range map[markup.Format][2]string{
		markup.Markdown: {"{{ remuneration }}", "{{ pay }}"},
		markup.Text:     {"[[additional remuneration]]", "%s"},
		markup.LaTeX:    {`\acrshort{utilize}`, `\mine{a}`},
	} {
		stiff := judged(t, usual, format, strings.Replace(around, "NAME", names[0], 1))
		plain := judged(t, usual, format, strings.Replace(around, "NAME", names[1], 1))
		assert.InDelta(t, plain.Sentences[0].Score, stiff.Sentences[0].Score, 1e-6)
		assert.Equal(t, 14, stiff.Sentences[0].Words)
		assert.Equal(t, hinted(plain), hinted(stiff))
		offers := offeredSources(t, stiff)
		assert.NotEmpty(t, offers)
		for _, source := range offers {
			assert.Contains(t, source, names[0])
		}
	}
}

func TestAPlaceholderMayStartOrEndASentence(t *testing.T) {
	d := judged(t, usual, markup.Markdown, "A fizetendő díj összege {{ fee }}. {{ name }} fizeti be a díjat. {{ signature }}")
	assert.Equal(t, []string{"A fizetendő díj összege {{ fee }}.", "{{ name }} fizeti be a díjat."}, each(d, func(s analyzer.Sentence) string { return s.Text }))
}

func TestSureTextOverrulesATemplatesLanguageButNotFrontMatter(t *testing.T) {
	languages := func(format markup.Format, source string) []string {
		return each(judged(t, usual, format, source), func(s analyzer.Sentence) string { return s.Language })
	}
	assert.Equal(t, []string{"hu", "hu"}, languages(markup.HTML, "<body lang=en><h1>Internet</h1><p>"+hardHungarian))
	assert.Equal(t, []string{"lt", "hu"}, languages(markup.HTML, "<h1 lang=lt>Internet</h1><p>"+hardHungarian))
	assert.Equal(t, []string{"hu"}, languages(markup.Org, "#+LANGUAGE: en\n"+hardHungarian))
	assert.Equal(t, []string{"lt"}, languages(markup.Markdown, "---\nlang: lt\n---\n"+hardHungarian))
}
