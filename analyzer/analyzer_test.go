package analyzer_test

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
	"plainly/analyzer/settings"
	"plainly/inference"
)

const (
	hardEnglish    = "In the event that the applicant, having been notified of the deficiencies identified by the authority, fails to furnish the requisite documentation prior to the commencement of the assessment, the application shall be deemed to have been withdrawn."
	hardHungarian  = "Amennyiben a kérelem elbírálása során a jogosultság megállapításához szükséges, a hatóság által korábban bekért iratok tekintetében hiány kerül megállapításra, úgy az ügyfél részére a mulasztás jogkövetkezményeire történő figyelmeztetést tartalmazó értesítés kerül megküldésre."
	hardLithuanian = "Tuo atveju, jeigu pareiškėjas, kuriam buvo pranešta apie nustatytus trūkumus, per savivaldybės administracijos direktoriaus nustatytą terminą nepateikia paramos skyrimui būtinų, šio aprašo 12 punkte nurodytų dokumentų, savivaldybės administracija priima sprendimą dėl prašymo nagrinėjimo sustabdymo, o pareiškėjas privalo pateikti trūkstamus dokumentus."
)

var (
	engine = inference.New(context.Background(), inference.Options{})
	models = analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: engine.Rewriter}
	usual  = analyzer.New(models, settings.Settings{})
)

func judged(t require.TestingT, a *analyzer.Analyzer, format markup.Format, source string) *analyzer.Document {
	parsed, err := markup.Parse(source, format)
	require.NoError(t, err)
	d, err := a.Split(parsed)
	require.NoError(t, err)
	require.NoError(t, a.Judge(context.Background(), d, nil))
	return d
}

func only(t *testing.T, a *analyzer.Analyzer, source string) (*analyzer.Document, *analyzer.Sentence) {
	d := judged(t, a, markup.Markdown, source)
	require.Len(t, d.Sentences, 1)
	return d, &d.Sentences[0]
}

func each[T any](d *analyzer.Document, field func(analyzer.Sentence) T) (values []T) {
	for _, s := range d.Sentences {
		values = append(values, field(s))
	}
	return values
}

func hinted(d *analyzer.Document) (spans []string) {
	for _, s := range d.Sentences {
		for _, h := range s.Hints {
			spans = append(spans, h.Source.Of(d.Source))
		}
	}
	return spans
}

func TestSentenceCases(t *testing.T) {
	content, err := os.ReadFile("../testdata/sentences.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(content)) {
		var c struct {
			Kind, File, Text string
			Sentences        []string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		format, _ := markup.FormatOfPath(c.File)
		assert.Equal(t, c.Sentences, each(judged(t, usual, format, c.Text), func(s analyzer.Sentence) string { return s.Text }), c.Kind)
	}
}

func TestOfficialeseIsHardAndEverydayTextIsNot(t *testing.T) {
	for text, want := range map[string]analyzer.Verdict{
		hardEnglish: analyzer.Hard, hardHungarian: analyzer.Hard, hardLithuanian: analyzer.Hard,
		strings.ToUpper(hardEnglish):                                    analyzer.Hard,
		"Ask your doctor if you need an electroencephalogram.":          analyzer.Plain,
		"Tegnap este a gyerekek sokáig játszottak a kertben.":           analyzer.Plain,
		"Vakar vakare vaikai ilgai žaidė kieme su savo draugais.":       analyzer.Plain,
		"# Notwithstanding the aforesaid provisions of the agreement":   analyzer.Plain,
		"Notwithstanding the aforesaid.":                                analyzer.Plain,
		"<!-- plainly-ignore -->\nPayment shall be effected forthwith.": analyzer.Plain,
	} {
		_, s := only(t, usual, text)
		assert.Equal(t, want, s.Verdict, text)
		assert.Equal(t, want == analyzer.Plain, len(usual.Findings(s)) == 0, text)
	}
}

func TestLanguages(t *testing.T) {
	languages := func(a *analyzer.Analyzer, source string) []string {
		return each(judged(t, a, markup.Markdown, source), func(s analyzer.Sentence) string { return s.Language })
	}
	german := "Der Antrag ist innerhalb eines Monats nach Bekanntgabe bei der zuständigen Behörde einzureichen."
	latvian := "Iesniegums jāiesniedz pašvaldībā viena mēneša laikā pēc lēmuma saņemšanas."
	mixed := strings.Join([]string{hardEnglish, german, hardHungarian, latvian, hardLithuanian}, "\n\n")
	assert.Equal(t, []string{"en", "", "hu", "", "lt"}, languages(usual, mixed))
	assert.Equal(t, []string{"lt"}, languages(usual, "---\nlang: lt\n---\n\n"+hardEnglish))
	assert.Equal(t, []string{"hu", "hu"}, languages(usual, "# Online forma\n\n"+hardHungarian))
	assert.Equal(t, []string{"hu"}, languages(analyzer.New(models, settings.Settings{Language: "hu"}), german))

	_, s := only(t, usual, german)
	assert.Equal(t, analyzer.Unchecked, s.Verdict)
	assert.Empty(t, usual.Findings(s))
}

func TestHowATextIsSavedChangesNothing(t *testing.T) {
	_, clean := only(t, usual, hardHungarian)
	rules := func(s *analyzer.Sentence) (names []string) {
		for _, h := range s.Hints {
			names = append(names, h.Rule+" "+h.Span.Of(s.Text))
		}
		return names
	}
	require.NotEmpty(t, rules(clean))
	for _, saved := range []string{
		norm.NFD.String(hardHungarian), "\ufeff" + hardHungarian, strings.ReplaceAll(hardHungarian, " ", "\u00a0"),
		strings.ReplaceAll(hardHungarian, "rá", "\u00adrá"), strings.ReplaceAll(hardHungarian, " ", "  "),
		strings.ReplaceAll(hardHungarian, " során", "\r\nsorán"), strings.ReplaceAll(hardHungarian, " során", "\rsorán"),
	} {
		_, s := only(t, usual, saved)
		assert.Equal(t, []any{clean.Text, clean.Score, rules(clean)}, []any{s.Text, s.Score, rules(s)}, saved)
	}
}

func TestHintsMatchWholeWordsAcrossBreaks(t *testing.T) {
	d, _ := only(t, usual, strings.NewReplacer("the event", "the\nevent", "prior to", "**prior** to").Replace(hardEnglish))
	assert.Subset(t, hinted(d), []string{"In the\nevent that", "prior** to"})

	all := analyzer.New(models, settings.Settings{})
	all.AllHints = true
	d, _ = only(t, all, "Az általános iskola sorának végén áll a részérem.")
	assert.Empty(t, hinted(d))
}

func TestTeamSettings(t *testing.T) {
	_, before := only(t, usual, hardEnglish)
	for want, s := range map[analyzer.Verdict]settings.Settings{
		analyzer.Review: {Thresholds: settings.Thresholds{Hard: new(1.0)}},
		analyzer.Plain:  {Thresholds: settings.Thresholds{Review: new(1.0)}},
	} {
		_, after := only(t, analyzer.New(models, s), hardEnglish)
		assert.Equal(t, []any{want, before.Score}, []any{after.Verdict, after.Score})
	}
}

func TestASentencePastTheLimitIsRefused(t *testing.T) {
	_, err := usual.SplitLine(strings.Repeat("and more ", analyzer.MaxSentenceBytes/8))
	assert.ErrorIs(t, err, analyzer.ErrPastLimit)
}

func TestSpansStayInOrderOnTheirWords(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	pieces := rapid.SampledFrom([]string{
		hardEnglish, hardHungarian, norm.NFD.String(hardLithuanian), "You can pay **online**.", "`code`", "😀", "<b>&amp;</b>",
		"\\emph{prior to}", " ", " ", "\n", "\r\n\r\n", "\n- ", "\n> ", "\u00a0",
	})
	rapid.Check(t, func(r *rapid.T) {
		format := rapid.SampledFrom([]markup.Format{markup.Text, markup.Markdown, markup.HTML, markup.LaTeX, markup.Org}).Draw(r, "format")
		d, done := judged(r, usual, format, strings.Join(rapid.SliceOfN(pieces, 1, 8).Draw(r, "pieces"), " ")), 0
		for _, s := range d.Sentences {
			require.True(r, done <= s.Source.Start && s.Source.Start < s.Source.End && s.Source.End <= len(d.Source))
			done = s.Source.End
			for _, h := range s.Hints {
				require.True(r, s.Source.Start <= h.Source.Start && h.Source.End <= s.Source.End)
				for _, word := range prose.Words(h.Span.Of(s.Text)) {
					require.Contains(r, norm.NFC.String(h.Source.Of(d.Source)), word.Of(h.Span.Of(s.Text)))
				}
			}
		}
	})
}
