package heading

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTitles(t *testing.T) {
	for code, titles := range map[string][]string{
		"en": {
			"Procedure for the submission and assessment of applications for the reimbursement of expenditure incurred by beneficiaries",
			"Information to be provided where personal data have not been obtained from the applicant",
			"What happens if the outstanding balance is not remitted on time",
			"Can the authority terminate the tenancy prior to the expiry of the term?",
			"Decision of 4 May 2020 on the administration of a will by the executor",
			"Notice Must Be Furnished in Writing",
			"Termination of the Agreement by Reason of Non-Payment of Rent.",
			"The lessee shall remit the balance prior to the hearing ........ 12",
		},
		"hu": {
			"A támogatásra jogosult személyek körének megállapítása",
			"Tájékoztató az adózó részére történő kifizetések teljesítésével kapcsolatos bejelentési és nyilvántartási kötelezettségek változásáról",
			"Mikor kell a kérelmet a hatósághoz benyújtani",
		},
		"lt": {
			"Išmokos, mokamos iš valstybės biudžeto nepasiturintiems gyventojams ir jų šeimos nariams",
			"Dėl piniginės socialinės paramos nepasiturintiems gyventojams teikimo ir išmokų mokėjimo tvarkos aprašo patvirtinimo",
			"Asmenys, kuriems gali būti skiriama vienkartinė išmoka",
		},
	} {
		for _, title := range titles {
			assert.True(t, IsTitle(title, code), title)
		}
	}
}

func TestClauses(t *testing.T) {
	for code, clauses := range map[string][]string{
		"en": {
			"Remittance shall be effected by the lessee forthwith",
			"The lessee acknowledges that remittance is to be effected forthwith",
			"Where the permit is not furnished prior to the hearing, the matter shall be adjourned",
			"The authority effected the termination of the aforementioned tenancy.",
			"THE SUPPLIER SHALL NOT BE LIABLE FOR ANY LOSS ARISING FROM THE UTILISATION OF THE SERVICE",
		},
		"hu": {
			"A kérelem elutasítása a határidőt követően kerül foganatosításra",
			"Amennyiben az adózó a kérelmet a határidőt követően nyújtja be, a hatóság azt érdemi vizsgálat nélkül visszautasítja",
		},
		"lt": {
			"Prašymo nepateikimo atveju yra vykdomas išmokos mokėjimo sustabdymas",
			"Asmenims, nepateikusiems prašymo per nustatytą terminą, išmokos mokėjimas sustabdomas",
		},
	} {
		for _, clause := range clauses {
			assert.False(t, IsTitle(clause, code), clause)
		}
	}
}
