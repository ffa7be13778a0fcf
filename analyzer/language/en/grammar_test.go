package en_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
)

func TestGrammarHintsMarkTheirConstruction(t *testing.T) {
	// An empty mark means that the rule must stay silent.
	for rule, sentences := range map[string]map[string]string{
		"passive": {
			"Your claim was refused last week.":                                               "was refused",
			"The fee is not paid in cash.":                                                    "is not paid",
			"You will be told by the council soon.":                                           "be told by the council",
			"The debt can be recovered by the council.":                                       "can be recovered by the council",
			"The work will be carried out in May.":                                            "be carried out",
			"The debt is not recovered by the council of the town in which the tenant lives.": "is not recovered",
			"The form must be sent by post.":                                                  "be sent",
			"The money has been spent.":                                                       "has been spent",
			"The page was removed by mistake.":                                                "was removed",
			"She is married.":                                                                 "",
			"The office is located in Leeds.":                                                 "",
			"The panel is made up of five judges.":                                            "",
			"We have refused your claim.":                                                     "",
		},
		"nominalisation": {
			"We support the creation of new parks.":       "the creation of",
			"We will pay you on completion of the work.":  "completion of",
			"We support the appointment of a manager.":    "the appointment of",
			"You need the approval of the council.":       "",
			"We regret the failure of the pump.":          "",
			"We received the payment of £50.":             "",
			"You are in violation of the rules.":          "",
			"Read about the Protection of Freedoms Act.":  "",
			"We work under the supervision of a surgeon.": "",
		},
		"hidden-verb": {
			"We will conduct a full investigation.": "conduct a full investigation",
			"You can make an appointment.":          "",
			"We make furniture.":                    "",
		},
		"double-negative": {
			"We will not pay unless you sign.":        "not pay unless",
			"We cannot pay unless you sign.":          "cannot pay unless",
			"No tenant may enter unless we agree.":    "No tenant may enter unless",
			"Smoking is not prohibited.":              "not prohibited",
			"We will pay unless you object.":          "",
			"We do not sell it, but we lend it free.": "",
		},
		"genitive-chain": {
			"We keep a record of the cost of the repair of the roof.":                                  "record of the cost of the repair of the roof",
			"We will tell you about the new staff travel cost review process at the end of next week.": "staff travel cost review process",
			"See paragraph 2 of Schedule 1 of Part 3 of the Act.":                                      "",
			"We keep a record of the cost of the roof.":                                                "",
		},
		"distant-subject": {
			"The cost of any repairs to the roof of your home during the first year will be shared.":  "The cost of any repairs to the roof of your home during the first year will",
			"The cost will be shared for any repairs to the roof of your home during the first year.": "",
		},
		"nested-clauses": {
			"We will write to you next week because we think that you may lose the money that we paid you last year.":                  "that we paid you last year",
			"If you think that we made a mistake about your rent or about the date of your next payment, you must tell us.":            "that we made a mistake about your rent or about the date of your next payment",
			"You must tell us if you think that the letter contains a mistake about your rent or about the date of your next payment.": "",
		},
		"participle-phrase": {
			"The storm closed the main road for three days, forcing hundreds of local drivers to take a much longer route to the city.": "forcing hundreds of local drivers to take a much longer route to the city",
			"The council closed the old library in the centre of the town at the end of last year, leaving many people sad.":            "",
			"You can order more licences under this agreement by sending a request through the service or through our sales team.":      "",
		},
		"inline-list": {
			"Before the end of the month you must complete the claim form, sign the last page, attach a recent photo and pay the full fee.": "complete the claim form, sign the last page, attach a recent photo and pay the full fee",
			"When you come to see us at the town hall next week, you must bring pens, paper, glue, scissors and some tape.":                 "",
		},
	} {
		for text, want := range sentences {
			var got []string
			for _, h := range english.Hints(t, text) {
				if words, found := strings.CutPrefix(h, rule+": "); found {
					got = append(got, words)
				}
			}
			assert.Equal(t, want, strings.Join(got, "|"), "%s: %s", rule, text)
		}
	}
}

func TestAPassiveTurnsRoundOnlyWithAPlainDoer(t *testing.T) {
	for text, want := range map[string]string{
		"You will be contacted by us.":                         "We will contact you.",
		"They were seen by a doctor.":                          "A doctor saw them.",
		"The work is carried out by our staff.":                "Our staff carry out the work.",
		"The fee has been paid by the tenants.":                "The tenants have paid the fee.",
		"If you agree, the form will be signed by the tenant.": "If you agree, the tenant will sign the form.",
		"No form was signed by the tenant.":                    "",
		"The form was not signed by the tenant.":               "",
		"The form can be signed by any tenant.":                "",
		"The form must be signed by the tenant or the owner.":  "",
		"It is agreed by the parties that the fee is due.":     "",
		"The form must be kept by the employer for six years.": "",
		"The car was parked by the school.":                    "",
	} {
		assert.Equal(t, want, strings.Join(english.Fixes(t, text, "passive"), "|"), text)
	}
}

func TestATeamsSwapTakesTheFormOfItsPlace(t *testing.T) {
	for _, c := range []struct{ phrase, plain, text, want string }{
		{"minor", "child", "We protect all minors.", "We protect all children."},
		{"dwelling", "place of rest", "We inspect the dwellings.", "We inspect the places of rest."},
		{"terminate", "break off", "She terminated the talks.", "She broke off the talks."},
		{"terminate", "break off", "The talks were terminated.", "The talks were broken off."},
		{"terminate", "break off", "He terminates the talks.", "He breaks off the talks."},
		{"premises", "home", "The premises are inspected.", ""},
		{"premises", "home", "We inspect the premises.", "We inspect the home."},
		{"means", "way", "These means are fair.", ""},
		{"building", "premises", "The building is inspected.", ""},
		{"client", "xqzw", "We call our clients.", ""},
		{"document", "evidence", "These documents are late.", ""},
		{"document", "papers", "Bring a document.", ""},
		{"client", "the buyer", "We call each new client.", ""},
	} {
		fixes := english.Fixes(t, c.text, "team-swap", hint.Options{Swaps: map[string]string{c.phrase: c.plain}})
		assert.Equal(t, c.want, strings.Join(fixes, "|"), c.text)
	}
}

func TestAProvenVerbIsMendedBeforeTheParse(t *testing.T) {
	hints := hint.New(hint.Options{}).Proven(language.Read("She utilised the lift.", "en"))
	if assert.Len(t, hints, 1) {
		assert.Equal(t, "She used the lift.", hints[0].Fix.Text())
	}
}

func TestNoBuiltInRuleRewordsATeamsPhrase(t *testing.T) {
	const text = "A dwelling is empty, and 3 dwellings are let."
	for plain, want := range map[string]string{"apartment": "An apartment is empty, and 3 apartments are let.", "xqzw": "A xqzw is empty, and 3 dwellings are let."} {
		assert.Equal(t, want, english.Rewrite(t, text, hint.Options{Swaps: map[string]string{"dwelling": plain}}))
	}
}

func TestShallAfterANegativeSubjectForbids(t *testing.T) {
	for text, want := range map[string]string{
		"Nothing in this lease shall be taken to limit your rights.": "may",
		"Nothing shall be taken from the site.":                      "may",
		"No person shall enter the yard.":                            "may",
		"Nothing in this lease shall limit your rights.":             "will",
	} {
		var advice []string
		for _, h := range hint.New(hint.Options{}).Sentence(english.Parse(t, text)) {
			if h.Rule == "shall" {
				advice = append(advice, h.Plain())
			}
		}
		assert.Equal(t, []string{want}, advice, text)
	}
}

func TestACitedLawKeepsItsTerm(t *testing.T) {
	for _, term := range []string{"an appropriate technical measure", "appropriate technical measures", "additional technical and organisational measures"} {
		for _, version := range english.Rewrites(t, "We shall take "+term+" pursuant to Article 32.") {
			assert.Contains(t, version.Text(), term)
		}
	}
}
