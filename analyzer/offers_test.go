package analyzer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/rewrite"
	"plainly/analyzer/settings"
)

// Every offer for a sentence, from the rules or the model, must still hold the words beside it, or one of the choices after a bar.
func TestNoOfferIsWrong(t *testing.T) {
	for code, sentences := range map[string]map[string]string{
		"lt": {
			"Jūsų pajamos sudaro 312 Eur ir viršija teisės aktuose nustatytą ribą.":     "pajamos sudaro 312 Eur ir viršija",
			"Šeima gauna 2 išmokas ir neviršija įstatyme nustatyto dydžio.":             "gauna 2 išmokas ir neviršija",
			"Nuomininkas sumokėjo 50 Eur ir pateikė sutartyje nurodytus dokumentus.":    "sumokėjo 50 Eur ir pateikė",
			"Atlikus Jūsų šeimos pajamų vertinimą, nustatyta, kad pajamos per didelės.": "Atlikus|buvo atliktas|atlikome|įvertinome",
			"Patikrinus dokumentus, nustatyta klaida, todėl išmoka neskiriama.":         "Patikrinus|buvo patikrinti|patikrinome",
			"Išnagrinėjus prašymą, informuojame, kad išmoka neskiriama.":                "Išnagrinėjus|buvo išnagrinėtas|išnagrinėjome",
			"Nuomininkui pažeidus taisykles, sutartis nutraukta.":                       "pažeidus|pažeidė",
		},
		"en": {
			"Payment must be made prior to the keys being returned.":                      "prior to the keys being|keys are returned|return the keys",
			"You shall notify us subsequent to your partner leaving the flat.":            "subsequent to your partner leaving|partner leaves",
			"We shall inspect it in advance of them moving in.":                           "in advance of them moving|they move in",
			"A review has been undertaken with effect from 6 April.":                      "effect from 6 April",
			"A review has been undertaken with immediate effect.":                         "immediate effect",
			"There was an approximately 8% rise in the fees payable by the applicant.":    "an approximately 8% rise|a rise of",
			"The applicant shall bear the approximately 40 hours of additional work.":     "the approximately 40",
			"The receiving Party shall keep the information confidential.":                "receiving Party",
			"The requesting party shall reimburse the providing party.":                   "requesting party",
			"You shall not use it for interfering with or violating the integrity of it.": "or violating|or breaking",
			"Transfers are subject to appropriate safeguards as described in Article 46.": "appropriate safeguards",
			"You shall send the additional information referred to in section 4.":         "additional information",
			"We shall take appropriate technical measures pursuant to Article 32.":        "appropriate technical measures",
			"We shall take appropriate measures within the meaning of Article 32.":        "appropriate measures",
		},
		"hu": {
			"A szolgáltató 40 járat feletti teljesítés esetén kedvezményre jogosult.": "esetén|ha ",
			"A kérelem elutasítása esetén a díj visszafizetésre kerül.":               "esetén|Ha ",
			"A szerződés megszegése esetében a bérlő kötbért köteles fizetni.":        "esetében|esetén|Ha ",
		},
	} {
		for text, kept := range sentences {
			rewrites, fixes := offered(t, settings.Settings{Language: code}, markup.Text, text, everything)
			for _, offer := range append(rewrites, fixes...) {
				assert.True(t, slices.ContainsFunc(strings.Split(kept, "|"), func(words string) bool { return strings.Contains(offer, words) }), offer)
			}
		}
	}
}

func TestAParticipleClauseMovesOnlyItsOwnWords(t *testing.T) {
	rewrites, fixes := offered(t, settings.Settings{}, markup.Text, "Jūsų pajamos sudaro 312 Eur ir viršija teisės aktuose nustatytą ribą.", rewrite.FromRules)
	assert.Contains(t, append(rewrites, fixes...), "Jūsų pajamos sudaro 312 Eur ir viršija ribą, kuri nustatyta teisės aktuose.")
}

func TestAModelsWordMustSuitItsPlace(t *testing.T) {
	generator := reckless{"violating": "break", "receiving": "getting", "approximately": "about", "additional": "more", "utilised": "use", "commence": "start"}
	a := analyzer.New(analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: generator}, settings.Settings{})
	for _, rest := range []string{
		"interfering with or violating the rules.", "paying the receiving Party.", "paying an approximately 8% fee.",
		"paying an additional fee.", "the lift that was utilised today.",
	} {
		d, s := only(t, a, "The tenant shall not commence "+rest)
		offers, err := a.Rewrites(t.Context(), d, s, rewrite.FromModel)
		if assert.NoError(t, err) && assert.Len(t, offers, 1, rest) {
			assert.Equal(t, "The tenant shall not start "+rest, offers[0].Text)
		}
	}
}

func TestATeamsSwapIsGrammaticalOrHasNoFix(t *testing.T) {
	for _, c := range []struct{ code, phrase, plain, text, fixed string }{
		{"en", "claimant", "you", "The claimant is responsible.", ""},
		{"en", "the council", "we", "The council decides each claim.", ""},
		{"en", "claimant", "the person", "Each claimant is responsible.", ""},
		{"en", "documentation", "papers", "The documentation is late.", ""},
		{"en", "documentation", "papers", "Bring your documentation today.", "Bring your papers today."},
		{"en", "claimant", "applicant", "A claimant is responsible.", "An applicant is responsible."},
		{"en", "service user", "client", "We call service users on Monday.", "We call clients on Monday."},
		{"hu", "adóalany", "adózó", "Az adóalanynak be kell jelentenie.", "Az adózónak be kell jelentenie."},
		{"hu", "adóalany", "adózó", "Az adóalanyokat levélben keressük meg.", "Az adózókat levélben keressük meg."},
		{"hu", "adóalany", "vevő", "Az adóalannyal kötünk szerződést.", "A vevővel kötünk szerződést."},
		{"hu", "kérelem", "igénylés", "A kérelmét postán küldje el.", "Az igénylését postán küldje el."},
		{"hu", "adóalany", "Ön", "Az adóalanynak be kell jelentenie.", ""},
		{"hu", "adóalany", "xqzw", "Az adóalanynak be kell jelentenie.", ""},
		{"lt", "pareiškėjas", "gyventojas", "Pareiškėjas gauna kvitą.", "Gyventojas gauna kvitą."},
		{"lt", "pareiškėjas", "gyventojas", "Savivaldybė atsako pareiškėjui.", "Savivaldybė atsako gyventojui."},
		{"lt", "pareiškėjas", "jūs", "Pareiškėjas gauna kvitą.", ""},
		{"lt", "prašymas", "paraiška", "Naujas prašymas jau gautas.", ""},
	} {
		team := settings.Settings{Language: c.code, Swaps: map[string]string{c.phrase: c.plain}}
		a := analyzer.New(models, team)
		a.AllHints = true
		d, s := only(t, a, c.text)
		assert.True(t, slices.ContainsFunc(s.Hints, func(h analyzer.Hint) bool { return h.Rule == "team-swap" }), "%s has no hint", c.text)
		fixed := ""
		for _, fix := range a.Fixes(d, s) {
			if fix.Hint.Rule == "team-swap" {
				fixed = fix.Text
			}
		}
		assert.Equal(t, c.fixed, fixed, c.text)
	}
}

func TestAdviceKeepsTheVerbAndItsForce(t *testing.T) {
	for _, c := range []struct{ code, text, words, advice string }{
		{"lt", "Permoka yra grąžintina per mėnesį.", "grąžintina", "reikia grąžinti"},
		{"hu", "Az ügyfél bejelentést tehet.", "bejelentést tehet", "bejelenthet"},
		{"hu", "A tagok javaslatot tehetnek.", "javaslatot tehetnek", "javasolhatnak"},
		{"hu", "A hivatal tájékoztatást adhat.", "tájékoztatást adhat", "tájékoztathat"},
		{"hu", "A hivatal ellenőrzést végezhet.", "ellenőrzést végezhet", "ellenőrizhet"},
		{"en", "You can stay, provided that you pay.", "provided that", "if"},
		{"en", "We bill monthly, provided that large buyers shall pay yearly.", "provided that", "except that"},
		{"en", "We were tired.", "were tired", ""},
		{"en", "They are divorced.", "are divorced", ""},
	} {
		a := analyzer.New(models, settings.Settings{Language: c.code})
		d, s := only(t, a, c.text)
		var advice []string
		hints, err := a.EveryHint(t.Context(), d, s)
		assert.NoError(t, err)
		for _, h := range hints {
			if h.Span.Of(s.Text) == c.words {
				advice = append(advice, h.Plain())
			}
		}
		assert.Equal(t, slices.DeleteFunc([]string{c.advice}, func(want string) bool { return want == "" }), append([]string{}, advice...), c.text)
	}
}

func TestATermTakesOnlyItsLanguagesEndings(t *testing.T) {
	a := analyzer.New(models, settings.Settings{Terms: []string{"car", "plan"}, Swaps: map[string]string{"card": "pass", "plant": "factory", "cars": "vans"}})
	d, _ := only(t, a, "Show your card at the plant where the cars are made.")
	assert.Equal(t, []string{"card", "plant"}, hinted(d))
}
