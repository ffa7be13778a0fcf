package analyzer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer"
)

func TestAShortStiffSentenceIsPlainYetHasItsHints(t *testing.T) {
	for text, words := range map[string]string{
		"Payment shall be effected prior to Friday.":           "prior to",
		"A levél holnap kerül megküldésre az Ön részére.":      "kerül megküldésre",
		"Tuo atveju, jeigu sergate, privalote informuoti mus.": "Tuo atveju",
	} {
		d, s := only(t, usual, text)
		assert.Equal(t, analyzer.Plain, s.Verdict, text)
		assert.Greater(t, s.Wording, 0.6, text)
		assert.Contains(t, strings.Join(hinted(d), "|"), words)
		assert.Len(t, usual.Findings(s), len(s.Hints), text)
		why, err := usual.Why(t.Context(), s)
		require.NoError(t, err)
		assert.Empty(t, why.Causes, text)
	}
}

func TestAKnotOfEverydayWordsIsFlaggedForItsShape(t *testing.T) {
	for code, text := range map[string]string{
		"en": "If the person who owns the home that you said you lived in when you first asked us for help does not tell us that you no longer live there, we cannot say that you were not paid what you should not have had, unless the people who live with you, if they were there then, say so.",
		"hu": "Ha az, aki azt mondta, hogy abban a házban, amelyben akkor lakott, amikor először kért tőlünk pénzt, már nem lakik senki, nem szól nekünk, hogy mégsem úgy van, ahogy mondta, akkor nem tudjuk azt mondani, hogy nem kapta meg azt, amit nem kellett volna, kivéve, ha azok, akik vele laknak, mást mondanak.",
		"lt": "Jei tas, kuris sakė, kad name, kuriame jis gyveno tada, kai pirmą kartą prašė mūsų pinigų, niekas nebegyvena, mums nepasako, kad yra ne taip, kaip jis sakė, mes negalime sakyti, kad jis negavo to, ko neturėjo gauti, nebent tie, kurie su juo gyvena, sako kitaip.",
	} {
		_, s := only(t, usual, text)
		assert.Equal(t, code, s.Language)
		require.True(t, s.Verdict.Flagged(), code)
		assert.Greater(t, s.Score, s.Wording, code)
		why := s.Why()
		require.NotEmpty(t, why.Causes, code)
		assert.Contains(t, []string{"length", "nesting", "late-verb", "negations"}, why.Causes[0].Name, code)
		assert.Greater(t, len(why.Outline), 2, code)
		assert.Equal(t, usual.Headline(s)+". "+usual.CauseMessage(s, why.Causes[0])+" "+usual.CauseAdvice(s, why.Causes[0]), usual.Findings(s)[0].Message)
	}
}
