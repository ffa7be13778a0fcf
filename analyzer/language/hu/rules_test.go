package hu_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/hint"
	"plainly/analyzer/language/languagetest"
)

const hungarian = languagetest.Language("hu")

func TestRewrites(t *testing.T) {
	for text, want := range map[string]string{
		"Amennyiben késik, úgy pótdíjat fizet.":                             "Ha késik, akkor pótdíjat fizet.",
		"Abban az esetben, ha elköltözik, szóljon.":                         "Ha elköltözik, szóljon.",
		"Kérjük, ismételten írjon.":                                         "Kérjük, újra írjon.",
		"Az alábbi iratokat hozza el.":                                      "A következő iratokat hozza el.",
		"Tájékoztatjuk, hogy az iroda zárva tart.":                          "Az iroda zárva tart.",
		"Új cégek esetében nincs díj.":                                      "Új cégeknél nincs díj.",
		"Cég, egyesület vagy alapítvány esetén nincs díj.":                  "Cégnél, egyesületnél vagy alapítványnál nincs díj.",
		"A kérelem benyújtása és elbírálása során ezt vesszük figyelembe.":  "A kérelem benyújtásakor és elbírálásakor ezt vesszük figyelembe.",
		"Az iratot elküldtük a NAV részére.":                                "Az iratot elküldtük a NAV-nak.",
		"A bérlő és a kezes részére levelet írunk.":                         "A bérlőnek és a kezesnek levelet írunk.",
		"A kérelem átvételét követően döntünk.":                             "A kérelem átvétele után döntünk.",
		"Március 31-ét követően nem fogadunk el pályázatot.":                "Március 31-e után nem fogadunk el pályázatot.",
		"A díj május 1. napjától nő.":                                       "A díj május 1-jétől nő.",
		"A fogyasztást becslés útján állapítjuk meg.":                       "A fogyasztást becsléssel állapítjuk meg.",
		"A (2) bekezdésben meghatározott díj nő.":                           "A (2) bekezdés szerinti díj nő.",
		"Az engedély visszavonásra került.":                                 "Az engedélyt visszavonták.",
		"Az adatok nem kerülnek törlésre.":                                  "Az adatokat nem törlik.",
		"Ha bírság kiszabására kerül sor, értesítjük.":                      "Ha bírságot szabnak ki, értesítjük.",
		"A kérelem postán is benyújtható.":                                  "A kérelmet postán is be lehet nyújtani.",
		"A bérlő köteles megfizetni a díjat.":                               "A bérlőnek meg kell fizetnie a díjat.",
		"A tagok jövő héten döntést hozhatnak.":                             "A tagok jövő héten dönthetnek.",
		"A kert nem képezi a lakás részét.":                                 "A kert nem a lakás része.",
		"A bank által történő ellenőrzés ingyenes.":                         "A bank általi ellenőrzés ingyenes.",
		"A változást be kell a lakóhely szerint illetékes jegyzőnek írni.":  "A változást be kell írni a lakóhely szerint illetékes jegyzőnek.",
		"A lakásrendelet 12. §-a alapján a bérlő nyolc napig fellebbezhet.": "A bérlő nyolc napig fellebbezhet (a lakásrendelet 12. §-a alapján).",
	} {
		assert.Equal(t, want, hungarian.Rewrite(t, text))
	}
}

func TestDoubtfulFixesAreNotMade(t *testing.T) {
	for reason, text := range map[string]string{
		"with regard to is no cause":                      "A lépéseket az adott ügyre tekintettel egészítjük ki.",
		"e cannot stand before a vowel":                   "Az iroda ezen értékesítés adatait kéri.",
		"the first noun may be a conjunct or a possessor": "Késedelem vagy a kérelem elutasítása esetén írunk.",
		"the dative would name who has the duty":          "A vevő részére számlát kell adni.",
		"two postpositions share the noun":                "A bérlő részére vagy javára fizetünk.",
		"what does not happen has no time":                "A díj meg nem fizetése esetén írunk.",
		"the first noun belongs to an attribute":          "Törlés és módosítás iránti eljárás esetén írunk.",
		"a fixed phrase":                                  "Szükség esetén írunk.",
		"the clause names its agent":                      "A kérelem a jegyző által elutasításra került.",
		"the next verb shares the subject":                "Az engedély kiadásra kerül, és öt évig érvényes.",
		"the possessor is who acts":                       "Ehhez a jegyző egyetértése szükséges.",
		"an adjective describes the noun":                 "A bizottság érdemi döntést hoz.",
		"the participle has an agent":                     "A miniszter által rendeletben meghatározott díj nő.",
		"it means as far as":                              "Annyiban felel, amennyiben hibázott.",
		"the verb would need another conjugation":         "Teljesítette valamennyi feltételt.",
		"without delay is not at once":                    "A hibát haladéktalanul jelezze.",
		"the year need not be the current one":            "Aki ez évben költözött, nem fizet.",
		"a repeated breach is a legal category":           "Aki ismételten megszegi a szabályt, fizet.",
		"after more, the ending would compare":            "Több ügyfél esetén a hivatal külön levelet ír.",
		"a code is not declined":                          "A mező értéke CREATE esetén nulla.",
		"a whole word only":                               "Az általános iskola a soron következő.",
	} {
		assert.Equal(t, text, hungarian.Rewrite(t, text), reason)
	}
}

func TestFixesFollowTheTree(t *testing.T) {
	for text, want := range map[string]string{
		"Az iratot elküldtük az adó- és vámhatóság részére.": "Az iratot elküldtük az adó- és vámhatóságnak.",
		"A díjat 2024. január 31. napjáig kell befizetni.":   "A díjat 2024. január 31-ig kell befizetni.",
		"A kérelmek csak postán nyújthatók be.":              "A kérelmeket csak postán lehet benyújtani.",
		"A bérlő gondosan köteles a lakást használni.":       "A bérlőnek gondosan kell a lakást használnia.",
		"A bérlők nem kötelesek megfizetni a díjat.":         "A bérlőknek nem kell megfizetniük a díjat.",
		"A bérlő köteles a változást bejelenteni.":           "A bérlőnek be kell jelentenie a változást.",
		"A beiratkozáshoz a kártya bemutatása szükséges.":    "A beiratkozáshoz a kártyát be kell mutatni.",
		"Az minősül késésnek, ha nem fizet.":                 "Az számít késésnek, ha nem fizet.",
	} {
		assert.Equal(t, want, hungarian.Rewrite(t, text))
	}
}

func TestFixesThatTheTreeRulesOut(t *testing.T) {
	for reason, text := range map[string]string{
		"the demonstrative would keep its case": "Ez a kérelem postán is benyújtható.",
		"the noun is a part of the verb":        "A bérlő köteles a kérésnek eleget tenni.",
		"the second infinitive needs a person":  "A bérlő köteles megfizetni a díjat és bejelenteni a változást.",
		"the duty is in the past":               "A bérlő köteles volt megfizetni a díjat.",
		"the verb has its own meaning":          "A bérlő új lakásra vágyik, de az sokba kerül.",
		"the participle is an attribute":        "A postán benyújtható kérelem ingyenes.",
	} {
		assert.Equal(t, text, hungarian.Rewrite(t, text), reason)
	}
}

func TestGrammarHints(t *testing.T) {
	for text, want := range map[string]string{
		"A kérelem benyújtásának elmulasztása bírsággal jár.":                                                                  "noun-pile-up: kérelem benyújtásának elmulasztása",
		"A kérelem el lett utasítva.":                                                                                          "passive: lett utasítva",
		"A kérelmek elbírálását a jegyző végzi.":                                                                               "nominalisation: elbírálását a jegyző végzi",
		"Az ügyfélnek bejelentést kell tennie.":                                                                                "light-verb: bejelentést kell tennie",
		"A tervezet kiegészítés nélkül nem hagyható jóvá.":                                                                     "double-negative: nélkül nem",
		"A kaput engedély nélkül nem nyithatja ki.":                                                                            "double-negative: nélkül nem",
		"A hivatal közölte, hogy ha a bérlő késve fizeti be a havi díjat, akkor elveszíti a kedvezményt.":                      "nested-clauses: ha a bérlő késve fizeti be a havi díjat",
		"A hivatal akkor is levelet ír a bérlőnek, ha megállapítja, hogy hiányzik az igazolás, amelyet a munkáltató állít ki.": "nested-clauses: amelyet a munkáltató állít ki",
		"A kérelemhez csatolja a kitöltött és aláírt adatlapot, a lakás bérleti szerződését, az utolsó havi bér igazolását és a gyermekek születési anyakönyvi kivonatát.": "inline-list: " +
			"a kitöltött és aláírt adatlapot, a lakás bérleti szerződését, az utolsó havi bér igazolását és a gyermekek születési anyakönyvi kivonatát",
	} {
		assert.Contains(t, hungarian.Hints(t, text), want)
	}
}

func TestPlainSentencesHaveNoHints(t *testing.T) {
	for reason, text := range map[string]string{
		"a state":                      "Az iroda hétfőn zárva van.",
		"a lack is the reason":         "Bevétel hiányában a cég tavaly nem fizetett adót.",
		"negative concord":             "Senki nem kért semmit, és nem is fizetett.",
		"a reference is no chain":      "Lásd a törvény 12. §-a (3) bekezdésének második pontját.",
		"a clause that ends another":   "A hivatal tegnap levélben közölte velünk, hogy nem kap támogatást az, aki késve adja be a kérelmét.",
		"clauses side by side":         "A hivatal a következő hónap végéig minden bérlőnek levelet ír, ha késik a díj, ha hiányzik az igazolás, ha lejár a szerződés.",
		"short items":                  "Az irodába jövő hétfőn reggel nyolc órára hozzon magával tollat, papírt, ceruzát, radírt és vonalzót, mert ott nem adunk.",
		"a prefix beside an auxiliary": "A változást be kell jelenteni a lakóhely szerint illetékes hivatalnak.",
	} {
		assert.Empty(t, hungarian.Hints(t, text), reason)
	}
}

func TestATeamsSwapTakesTheFormOfItsPlace(t *testing.T) {
	for _, c := range []struct{ phrase, plain, text, fixed string }{
		{"adóalany", "adózó", "Az adóalanyokat levélben keressük meg.", "Az adózókat levélben keressük meg."},
		{"kérelem", "új igénylés", "A kérelmét postán küldje el.", "Az új igénylését postán küldje el."},
		{"adóhatóság", "NAV", "Írjon az adóhatóságnak.", "Írjon a NAV-nak."},
		{"abszolvál", "teljesít", "A hallgatók abszolválták a vizsgát.", "A hallgatók teljesítették a vizsgát."},
		{"folyósít", "kifizet", "A hivatal nem folyósítja a segélyt.", "A hivatal nem fizeti ki a segélyt."},
		{"folyósít", "kifizet", "A segélyt folyósítani kell.", ""},
		{"dokumentáció", "iratok", "A dokumentáció megérkezett.", ""},
		{"adóalany", "Ön", "Az adóalany fizet.", ""},
		{"adóalany", "xqzw", "Az adóalanynak írunk.", ""},
	} {
		fixes := hungarian.Fixes(t, c.text, "team-swap", hint.Options{Swaps: map[string]string{c.phrase: c.plain}})
		assert.Equal(t, c.fixed, strings.Join(fixes, "\n"), c.text)
	}
}

func TestSplitsOnlyOutsideAConditionsReach(t *testing.T) {
	const rest = " a hivatal minden kérelmet részletesen megvizsgál a munkáltató havi adataiból és a korábbi évek bevallásaiból, ezért a " +
		"kérelmezőnek a fizetése minden változását nyolc napon belül külön is be kell jelentenie."
	for opening, splits := range map[string]bool{"Idén": true, "Ha kéri,": false} {
		assert.Contains(t, hungarian.Hints(t, opening+rest), "long-sentence: "+opening+rest)
		assert.Equal(t, splits, len(hungarian.Fixes(t, opening+rest, "long-sentence")) > 0, opening)
	}
}
