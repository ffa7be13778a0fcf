package analyzer_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer"
	"plainly/analyzer/guard"
	"plainly/analyzer/language"
	"plainly/analyzer/model"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/settings"
)

const everything = rewrite.FromRules | rewrite.FromModel

func TestExactValuesAgreeWithPythonsShap(t *testing.T) {
	content, err := os.ReadFile("../testdata/python.json")
	require.NoError(t, err)
	var samples struct {
		Shap struct {
			Text   string
			Values []float64
		}
	}
	require.NoError(t, json.Unmarshal(content, &samples))
	_, s := only(t, usual, samples.Shap.Text)
	explanation, err := usual.Explain(t.Context(), s)
	require.NoError(t, err)
	require.Len(t, explanation.Words, len(samples.Shap.Values))
	for i, word := range explanation.Words {
		assert.InDelta(t, samples.Shap.Values[i], word.Value, 0.01, word.Text)
	}
}

func TestEachLanguageGetsReasonsAndSafeRewrites(t *testing.T) {
	for text, reason := range map[string]string{hardEnglish: "shall", hardHungarian: "Amennyiben", hardLithuanian: "jeigu"} {
		d, s := only(t, usual, text)
		explanation, err := usual.Explain(t.Context(), s)
		require.NoError(t, err)
		sum := explanation.Base
		for _, word := range explanation.Words {
			if sum += word.Value; word.Text == reason {
				assert.Positive(t, word.Value, reason)
			}
		}
		assert.InDelta(t, s.Score, sum, 1e-9)
		assert.NotEmpty(t, s.Why().Strategies)

		offers, err := usual.Rewrites(t.Context(), d, s, everything)
		require.NoError(t, err)
		require.NotEmpty(t, offers, text)
		for _, offer := range offers {
			assert.Less(t, offer.Score, s.Score)
			assert.Empty(t, guard.Facts(text, offer.Text, s.Language))
		}
	}
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := *language.Decode[map[string]string]("en", "messages.toml")
	_, s := only(t, usual, hardEnglish)
	for _, strategy := range s.Strategies {
		assert.Contains(t, english, strategy.Name)
	}
	for _, code := range language.Codes() {
		for key := range english {
			assert.NotEmpty(t, language.Message(code, key), code+" "+key)
		}
	}
}

func TestAcceptedTermsAreNoReasonAndAreNeverRewritten(t *testing.T) {
	const text = "Send us the requisite documentation prior to Friday."
	team := analyzer.New(models, settings.Settings{Terms: []string{"requisite documentation"}})
	team.AllHints = true
	_, before := only(t, usual, text)
	d, s := only(t, team, text)
	assert.Less(t, s.Score, before.Score)
	assert.Equal(t, []string{"prior to"}, hinted(d))

	explanation, err := team.Explain(t.Context(), s)
	require.NoError(t, err)
	assert.NotContains(t, team.TopWordsLine(s, explanation), "requisite")
	offers, err := team.Rewrites(t.Context(), d, s, everything)
	require.NoError(t, err)
	require.NotEmpty(t, offers)
	for _, offer := range offers {
		assert.Contains(t, offer.Text, "requisite documentation")
	}
}

func TestATeamsOwnSwapIsOffered(t *testing.T) {
	team := analyzer.New(models, settings.Settings{Swaps: map[string]string{"service user": "client"}})
	d, s := only(t, team, "We will call the service user on Monday.")
	fixes := team.Fixes(d, s)
	require.Len(t, fixes, 1)
	assert.Equal(t, "We will call the client on Monday.", fixes[0].Text)
	assert.Equal(t, "Change “service user” to “client”", team.FixTitle(s, fixes[0]))
}

func TestSeveralSwapsApplyTogetherHoweverTheyWereTyped(t *testing.T) {
	swaps := map[string]string{"fourteen\u00a0days": "two weeks", "cafe\u0301 proprietor": "owner"}
	team := analyzer.New(models, settings.Settings{Swaps: swaps})
	d, s := only(t, team, "The café proprietor shall remit the fee within fourteen days.")
	offers, err := team.Rewrites(t.Context(), d, s, rewrite.FromRules)
	require.NoError(t, err)
	require.NotEmpty(t, offers)
	assert.Regexp(t, `^The owner .* two weeks\.$`, offers[0].Text)
}

func TestATermDoesNotHideTheWordJoinedToIt(t *testing.T) {
	team := analyzer.New(models, settings.Settings{Terms: []string{"beneficiary"}})
	_, s := only(t, team, "The beneficiary—notwithstanding this—pays us the fee.")
	explanation, err := team.Explain(t.Context(), s)
	require.NoError(t, err)
	assert.Equal(t, "beneficiary—notwithstanding", explanation.TowardHard(1)[0].Text)
}

func TestAnAddressIsNeverTheReasonForAFinding(t *testing.T) {
	_, without := only(t, usual, "Send your form to or visit today.")
	_, with := only(t, usual, "Send your form to licensing-administration@authority.example.org or visit https://example.org/compliance today.")
	assert.LessOrEqual(t, with.Score, without.Score)
}

func TestAPastedKeyDoesNotMakeASentenceTooLongToExplain(t *testing.T) {
	_, s := only(t, usual, "Please enter "+strings.Repeat("ab1X", 5000)+" in the box on the form.")
	assert.True(t, s.Explainable())
}

// reckless proposes fixed wordings, whatever they do to the meaning.
type reckless map[string]string

func (r reckless) Propose(_ context.Context, _, sentence string, _ []int) (proposals []model.Proposal, _ error) {
	for i, field := range strings.Fields(sentence) {
		if text, ok := r[field]; ok {
			proposals = append(proposals, model.Proposal{First: i, End: i + 1, Text: text, Probability: 1})
		}
	}
	return proposals, nil
}

func TestTheGuardStandsBetweenTheModelAndTheWriter(t *testing.T) {
	generator := reckless{"shall": "may", "not": "now", "the": "", "30": "3", "or": "and", "commence": "start"}
	a := analyzer.New(analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: generator}, settings.Settings{})
	d, s := only(t, a, "The tenant shall not commence the works or the repairs within 30 days.")
	offers, err := a.Rewrites(t.Context(), d, s, rewrite.FromModel)
	require.NoError(t, err)
	require.Len(t, offers, 1)
	assert.Equal(t, "The tenant shall not start the works or the repairs within 30 days.", offers[0].Text)
	assert.Equal(t, "model", offers[0].Source)
}
