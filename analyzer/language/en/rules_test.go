package en_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/hint"
	"plainly/analyzer/language/languagetest"
	"plainly/analyzer/syntax"
)

const english = languagetest.Language("en")

func TestEnglishRewrites(t *testing.T) {
	for text, want := range map[string]string{
		// Capitals, commas and articles.
		"Prior to the hearing, we will write to you.":        "Before the hearing, we will write to you.",
		"Please note that the office is shut.":               "The office is shut.",
		"6.1. Please be advised that an officer will call.":  "6.1. An officer will call.",
		"There is an initial fee and a subsequent charge.":   "There is a first fee and a later charge.",
		"You have an opportunity to reply.":                  "You have a chance to reply.",
		"The tenant—not the agent—shall pay the fee.":        "The tenant—not the agent—must pay the fee.",
		"Notwithstanding Section 4, you may stay.":           "Despite Section 4, you may stay.",
		"We met for the purpose of agreeing a date.":         "We met to agree a date.",
		"A fee in excess of £50 is due on a monthly basis.":  "A fee over £50 is due monthly.",
		"The deed is null and void in the event that I die.": "The deed is void if I die.",
		// Verb forms.
		"She utilises the lift, and he is utilising the stairs.": "She uses the lift, and he is using the stairs.",
		"They purchased a van.":                                  "They bought a van.",
		"The officer demonstrated the product.":                  "The officer showed the product.",
		"We selected a date.":                                    "We chose a date.",
		"A date was selected.":                                   "A date was chosen.",
		"He made an application for a permit.":                   "He applied for a permit.",
		"We have carried out an assessment of the risk.":         "We have assessed the risk.",
		"We will provide you with a key.":                        "We will give you a key.",
		"Notify us of any change.":                               "Tell us about any change.",
		// Ordinary uses of words that are terms of art elsewhere.
		"You must possess a valid licence.":     "You must have a valid licence.",
		"Pay before the expiry of that period.": "Pay before the end of that period.",
		"We want an equitable system.":          "We want a fair system.",
		"We will reply in a timely manner.":     "We will reply in good time.",
		"Seek advice from a lawyer.":            "Ask for advice from a lawyer.",
		// The force of shall.
		"The tenant shall not keep pets.":         "The tenant must not keep pets.",
		"The tenant shall be entitled to a key.":  "The tenant will be entitled to a key.",
		"The provider shall continue to send it.": "The provider must continue to send it.",
		"This lease shall continue until May.":    "This lease will continue until May.",
		"The notice shall state the date.":        "The notice must state the date.",
		// Passives with a plain actor.
		"The plan was approved by the council on 4 May.": "The council approved the plan on 4 May.",
		"Claims are checked by our officers.":            "Our officers check claims.",
		"The fee is set by the board.":                   "The board sets the fee.",
		"Your form has been received by us.":             "We have received your form.",
	} {
		if got := english.Rewrite(t, text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestEnglishLeavesDoubtfulTextAlone(t *testing.T) {
	for _, text := range []string{
		"No person shall enter the yard.",
		"We bill each month, provided that large buyers pay each year.",
		"The wall retains earth.",
		"Late payments shall incur interest.",
		"We are not responsible for the deletion of your content.",
		"You must ascertain that the car is safe.",
		"It may be associated with one firm or with one user.",
		"Shall we meet at noon?",
		"The form must be sent by post.",
		"The fee must be paid by Friday.",
		"The fee must be paid by the Closing Date.",
		"The law says forms must be signed by you.",
		"The fee is set by the board and paid in May.",
		"Send the modified files.",
		"The purchase price is fixed.",
		"You may change or alter the date.",
		"The train is due to arrive at noon.",
		"There is a variety of gates.",
		"The result is statistically significant.",
		"The sign says “prior to entry, ring the bell”.",
		"The Additional Services start in May.",
		"Additional Services start in May.",
		"See https://example.org/prior-to/utilise?additional=1 today.",
		"Delays are not uncommon.",
		"Should they fail to pay, we will write.",
		"Under the Housing Act, and the rules made under it, we can write to you.",
	} {
		if got := english.Rewrite(t, text); got != text {
			t.Errorf("%s\nbecame %s", text, got)
		}
	}
}

func TestEnglishKeepsLegalSenses(t *testing.T) {
	for text, term := range map[string]string{
		"Providers must comply with specific statutory requirements.":       "statutory",
		"The fee is set by legislation.":                                    "legislation",
		"The ban covers persons in the trade.":                              "persons",
		"Do not park on the carriageway.":                                   "carriageway",
		"The bank has an equitable charge.":                                 "equitable",
		"The sale was rescinded.":                                           "rescinded",
		"The house is conveyed to the buyer.":                               "conveyed",
		"It binds us unless there is a manifest error.":                     "manifest",
		"Reply as soon as practicable.":                                     "practicable",
		"You must pay our disbursements.":                                   "disbursements",
		"Pay on the conclusion of the contract.":                            "conclusion",
		"You have the capacity to marry.":                                   "capacity",
		"The tenant is in possession of the flat.":                          "possession",
		"He was hurt in the course of his employment.":                      "in the course of",
		"We took a payment on account of costs.":                            "on account of",
		"We agree on the basis that you pay.":                               "on the basis that",
		"You copied a substantial part.":                                    "substantial",
		"The plan has significant effects.":                                 "significant",
		"We pay in exceptional circumstances.":                              "circumstances",
		"The majority of the votes decides.":                                "majority",
		"The lender may have recourse to the land.":                         "recourse",
		"A delay gives rise to a claim.":                                    "gives rise",
		"We charge for the administration of the estate.":                   "administration",
		"We provide accommodation.":                                         "provide",
		"You grant us a worldwide licence.":                                 "grant",
		"A circumvention claim must say how the tool circumvents the lock.": "circumvents",
		"Repairs have taken place to all blocks.":                           "taken place",
		"If required, the developer must write a report.":                   "required",
		"We track it from the initial ordering to the payment.":             "initial",
		"The notice was issued to you.":                                     "issued",
	} {
		if got := english.Rewrite(t, text); !strings.Contains(got, term) {
			t.Errorf("%s\nbecame %s", text, got)
		}
	}
}

func TestEnglishSplitsOnlyAtSafeJoints(t *testing.T) {
	const left, right = "we check every claim against the records of your employer at the end of each month", "you must tell us about any change in your pay or your hours."
	for _, c := range []struct{ opening, joint, want string }{
		{"", "; ", ". You"},
		{"", ", but ", ". But you"},
		{"", ", and ", ". You"},
		{"", "; however, ", ". However, you"},
		{"", ", or ", ""},
		{"", " unless ", ""},
		{"if ", ", and ", ""},
		{"if it rains, ", ", and ", ""},
		{"the law says that ", ", and ", ""},
	} {
		text := syntax.UpperFirst(c.opening + left + c.joint + right)
		want := text
		if c.want != "" {
			want = syntax.UpperFirst(left) + c.want + strings.TrimPrefix(right, "you")
		}
		if got := english.Rewrite(t, text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestEnglishArticles(t *testing.T) {
	for next, want := range map[string]string{"extra": "an", "first": "a", "hour": "an", "user": "a", "unpaid": "an", "MP": "an", "UK": "a", "8-day": "an"} {
		team := hint.Options{Swaps: map[string]string{"big": next}}
		assert.Equal(t, []string{"We need " + want + " " + next + " form."}, english.Fixes(t, "We need a big form.", "team-swap", team))
	}
}
