package analyzer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/prose"
)

// scoredWords makes each word a sentence, which its last digit scores in tenths.
func scoredWords(text string) *Document {
	d := &Document{}
	for _, span := range prose.Fields(text) {
		s := Sentence{Text: span.Of(text), Source: span, Verdict: Plain}
		if s.Score = float64(text[span.End-1]-'0') / 10; s.Score > 0.5 {
			s.Verdict = Review
		}
		d.Sentences = append(d.Sentences, s)
	}
	return d
}

func TestARoundGoesDownTheListWhateverTheWriterDoes(t *testing.T) {
	// Each step is the text when she asks, with | at the cursor and > before the sentence that she must get.
	for name, steps := range map[string][]string{
		"skipping, and round again": {"|a1 b7 >c9 d8", "a1 b7 c|9 >d8", "|a1 >b7 c9 d8", "a1 |b7 >c9 d8"},
		"mending":                   {"|a1 b7 >c9 d8", "a1 b7 c|2 >d8", "a1 >b7 c2 d3|", "a1 b7| c2 d3 >e6"},
		"a mend that is not enough": {"|a1 b6 >c9 d8", "a1 b6 x9 y7| >d8", "a1 >b6 x9 y7 |d8", "a1 |b6 >x9 y7 d8"},
		"deleting and moving":       {"|a1 b6 >c9 d8 e7", "a1| b6 >d8 e7", "d8 a1| >e7 b6"},
		"editing elsewhere":         {"|a1 b6 >c9 d8", "n1 a2| b6 c9 >d8"},
		"equal sentences":           {"|a1 >b9 b9 b9", "a1| x1 >b9 b9", "a1| x1 b9 >b9"},
		"starting in the hardest":   {"a1 c|9 >d8"},
		"the hardest at the top":    {"|>c9 d8", "|c9 >d8"},
		"only one":                  {"a1 >c|9", "a1 |>c9"},
	} {
		var round Round
		for _, marked := range steps {
			text := strings.NewReplacer("|", "", ">", "").Replace(marked)
			step := round.Next(scoredWords(text), strings.Index(strings.Replace(marked, ">", "", 1), "|"))
			assert.Equal(t, strings.Index(strings.Replace(marked, "|", "", 1), ">"), step.Sentence.Source.Start, "%s: %s", name, marked)
		}
	}
	assert.Equal(t, Step{}, new(Round).Next(scoredWords("a1"), 0))
}
