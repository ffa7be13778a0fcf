package lt_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"plainly/analyzer/hint"
	"plainly/analyzer/language/languagetest"
	"plainly/analyzer/syntax"
)

const lithuanian = languagetest.Language("lt")

var lithuanianRewrites = [][2]string{
	// Participles.
	{"Paramą gauna asmenys, auginantys vaikus ir neturintys būsto.", "Paramą gauna asmenys, kurie augina vaikus ir neturi būsto."},
	{"Leidimas išduodamas asmeniui, sumokėjusiam mokestį.", "Leidimas išduodamas asmeniui, kuris sumokėjo mokestį."},
	{"Sklypą nuomojantis gyventojas moka mokestį.", "Gyventojas, kuris nuomoja sklypą, moka mokestį."},
	{"Šio straipsnio 2 dalyje nurodyti vežėjai gauna leidimą.", "Vežėjai, kurie nurodyti šio straipsnio 2 dalyje, gauna leidimą."},
	{"Komisija, gavusi skundą, priima sprendimą.", "Kai komisija gauna skundą, ji priima sprendimą."},
	{"Viešųjų pirkimų tarnyba, gavusi skundą, priima sprendimą.", "Kai Viešųjų pirkimų tarnyba gauna skundą, ji priima sprendimą."},
	{"Rengdama grafiką, mokykla klausia tėvų.", "Kai mokykla rengia grafiką, ji klausia tėvų."},
	// Gerunds.
	{"Pasikeitus adresui, sutartis lieka galioti.", "Kai pasikeičia adresas, sutartis lieka galioti."},
	{"Skiriant naują stipendiją, vertinami pažymiai.", "Kai skiriama nauja stipendija, vertinami pažymiai."},
	{"Nuomininkui pažeidus taisykles, sutartis baigiasi.", "Kai nuomininkas pažeidžia taisykles, sutartis baigiasi."},
	{"Kelias uždaromas siekiant pakeisti senus vamzdžius.", "Kelias uždaromas, kad būtų pakeisti seni vamzdžiai."},
	// Nouns for actions, and light verbs.
	{"Atsakome per 10 dienų nuo skundo gavimo dienos.", "Atsakome per 10 dienų nuo dienos, kai gautas skundas."},
	{"Bilietų pardavimo tvarką nustato vežėjas.", "Kaip parduodami bilietai, nustato vežėjas."},
	{"Bendrovė atliks senų stulpų keitimą.", "Bendrovė keis senus stulpus."},
	{"Atliekų išvežimas bus vykdomas rytoj.", "Atliekos bus išvežamos rytoj."},
	{"Taryba priėmė sprendimą uždaryti turgų.", "Taryba nusprendė uždaryti turgų."},
	{"Posėdžio metu kalbėti galima tik trumpai.", "Per posėdį kalbėti galima tik trumpai."},
	// Passives and the order of words.
	{"Naujas planas buvo patvirtintas ministro.", "Ministras patvirtino naują planą."},
	{"Ši bauda negali būti mažinama.", "Šios baudos negalima mažinti."},
	{"Vaikų darželio maitinimo paslaugų kainą nustato taryba.", "Taryba nustato vaikų darželio maitinimo paslaugų kainą."},
	// Officialese.
	{"Tuo atveju, jeigu vėluojate, paskambinkite.", "Jei vėluojate, paskambinkite."},
	{"Žala atlyginama šio kodekso nustatyta tvarka.", "Žala atlyginama taip, kaip nustato šis kodeksas."},
	{"Kaina skaičiuojama vadovaujantis šia sutartimi ir taisyklėmis.", "Kaina skaičiuojama pagal šią sutartį ir taisykles."},
	// Splits and lists.
	{
		"Mokykla kiekvienam naujam mokiniui duoda vadovėlius ir sąsiuvinius, tačiau neperka sportinės aprangos ar kitų daiktų.",
		"Mokykla kiekvienam naujam mokiniui duoda vadovėlius ir sąsiuvinius. Tačiau ji neperka sportinės aprangos ar kitų daiktų.",
	},
	{
		"Nuomininkas už šildymą moka kiekvieną žiemos mėnesį, išskyrus atvejus, kai name sugenda katilas.",
		"Nuomininkas už šildymą moka kiekvieną žiemos mėnesį. Išimtis – atvejai, kai name sugenda katilas.",
	},
	{
		"Kiekvienas naujas mūsų klubo narys pateikia asmens dokumentą, naują nuotrauką, gydytojo pažymą ir banko kvitą.",
		"Kiekvienas naujas mūsų klubo narys pateikia:\n- asmens dokumentą,\n- naują nuotrauką,\n- gydytojo pažymą ir\n- banko kvitą.",
	},
}

func TestLithuanianRewrites(t *testing.T) {
	for _, c := range lithuanianRewrites {
		if got := lithuanian.Rewrite(t, c[0]); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestLithuanianLeavesDoubtfulSentencesAlone(t *testing.T) {
	for reason, text := range map[string]string{
		"a second object needs the preposition": "Dydis nustatomas atsižvelgiant į paslaugų rūšį, į asmens pajamas.",
		"the participle opens the next item":    "Tikriname sąskaitas, gautas pajamas ir skolas.",
		"the passive is the main verb":          "Kai gaunamas skundas, skiriamas tyrėjas.",
		"a later participle has the same noun":  "Mokame įmonėms, samdančioms vairuotojus, ar turinčioms autobusų.",
		"the story is in the past":              "Pasibaigus koncertui, visi išėjo.",
		"two gerunds share the clause":          "Pažeidus grafiką, nesumokėjus baudos, leidimas naikinamas.",
		"two objects would have to change":      "Skiriant stipendiją ir premiją, vertinami pažymiai.",
		"the genitive may be who acts":          "Laukiame nuo komisijos vertinimo dienos.",
		"the gerund looks like a participle":    "Sprendžia teismas, remiantis liudytojų žodžiais.",
		"insurance is a term":                   "Turto draudimas vykdomas kasmet.",
		"the agent would be left behind":        "Prašymas gali būti pateiktas kito asmens.",
		"two sources lay down the procedure":    "Žala atlyginama šio Įstatymo ir kito įstatymo nustatyta tvarka.",
		"the condition covers both clauses":     "Jei nuomininkas laiku nesumoka už vandenį, savininkas jį įspėja, o bankas skaičiuoja delspinigius.",
		"the stop of an abbreviation":           "Jūsų senas automobilio stovėjimo leidimas galioja iki gruodžio 31 d., o naują leidimą išduoda seniūnija.",
		"an entitlement is more than a choice":  "Mokinys turi teisę gauti pietus.",
	} {
		if got := lithuanian.Rewrite(t, text); got != text {
			t.Errorf("%s: %q", reason, got)
		}
	}
}

func TestLithuanianWritesNoWrongForm(t *testing.T) {
	for text, wrong := range map[string]string{
		"Šalpos išmokas mokanti įstaiga praneša gavėjui.":                                 "moko",
		"Posėdžio dalyviams, nemokantiems lietuvių kalbos, padeda vertėjas.":              "nemoko",
		"Su asmenimis, priimamais į asistento pareigas, sudaromos darbo sutartys.":        "kurie priima ",
		"Prie prašymo turi būti pridedamos dokumentų kopijos, patvirtintos notarų biure.": "kuri ",
		"Neteisėtai gauta parama turi būti grąžinta visa iš karto.":                       "grąžinti visa ",
		"Dokumentai saugomi teisingumo ministro nustatyta tvarka, suderinta su archyvu.":  "ministras, suderinta",
	} {
		assert.NotContains(t, lithuanian.Rewrite(t, text), wrong)
	}
}

func TestLithuanianKeepsLegalSenses(t *testing.T) {
	for text, term := range map[string]string{
		"Bauda nustatoma atsižvelgiant į pajamas.": "atsižvelgiant į",
		"Nusižengimas padarytas pakartotinai.":     "pakartotinai",
	} {
		assert.Contains(t, lithuanian.Rewrite(t, text), term)
	}
}

func TestAModelsVerbMustTakeTheWordsOfTheOldOne(t *testing.T) {
	model := strings.NewReplacer("siekia", "nori", "informuoja", "praneša")
	for text, allowed := range map[string]bool{
		"Jūsų skola siekia 90 Eur.":            false,
		"Bauda siekia pusę atlyginimo.":        false,
		"Savivaldybė informuoja gyventojus.":   false,
		"Bendrovė siekia gauti naują leidimą.": true,
	} {
		assert.Equal(t, allowed, hint.New(hint.Options{}).Allows(lithuanian.Parse(t, text), model.Replace(text)), text)
	}
}

func TestLithuanianFindings(t *testing.T) {
	for text, want := range map[string]string{
		"Komisija negali neatsakyti.":                             "double-negative",
		"Niekas niekada nieko nesakė.":                            "",
		"Šio straipsnio 2 dalyje nurodyti vežėjai gauna leidimą.": "",
		"Asmuo, gaunantis pensiją, moka mokestį.":                 "",
		"Namas yra baltas.":                                       "",
		"Pridėtinės vertės mokestis yra 21 procentas.":            "",
		"Savarankiškai dirbantis asmuo moka įmokas.":              "",
		"Laukiame miesto gatvių tinklų remonto darbų plano.":      "genitive-chain",
	} {
		var rules []string
		for _, h := range lithuanian.Hints(t, text) {
			rule, _, _ := strings.Cut(h, ":")
			rules = append(rules, rule)
		}
		if got := strings.Join(rules, " "); got != want {
			t.Errorf("%s fires %q, want %q", text, got, want)
		}
	}
}

// Sentences spliced from the examples reach the recasts with every kind of broken grammar.
func TestLithuanianRewritesKeepTheNumbersOfAnyText(t *testing.T) {
	digits := func(text string) int {
		return len(strings.Map(func(r rune) rune {
			if r < '0' || r > '9' {
				return -1
			}
			return r
		}, text))
	}
	rapid.Check(t, func(t *rapid.T) {
		var parts []string
		for range rapid.IntRange(1, 4).Draw(t, "parts") {
			words := strings.Fields(rapid.SampledFrom(lithuanianRewrites).Draw(t, "example")[0])
			from := rapid.IntRange(0, len(words)-1).Draw(t, "from")
			parts = append(parts, words[from:rapid.IntRange(from+1, len(words)).Draw(t, "to")]...)
		}
		text := strings.Join(parts, " ")
		for _, version := range lithuanian.Rewrites(t, text) {
			if digits(version.Text()) != digits(text) {
				t.Fatalf("%q became %q", text, version.Text())
			}
		}
	})
}

func BenchmarkLithuanianHints(b *testing.B) {
	const text = "Pasibaigus šiam terminui, savivaldybė asmenims, auginantiems vaikus ir neturintiems būsto, per 10 darbo dienų nuo " +
		"prašymo gavimo dienos moka šio įstatymo 5 straipsnyje nurodytą išmoką, o permoka grąžinama teisės aktų nustatyta tvarka."
	finder, parsed := hint.New(hint.Options{}), lithuanian.Parse(b, text)
	for b.Loop() {
		finder.Sentence(parsed)
	}
}

// The parser may give any tree, so no recast may count on the shape that its pattern suggests.
func TestLithuanianRulesTakeAnyTree(t *testing.T) {
	finder := hint.New(hint.Options{Swaps: map[string]string{"mokestis": "nauja rinkliava"}})
	var trees []*syntax.Sentence
	for _, c := range lithuanianRewrites {
		trees = append(trees, lithuanian.Parse(t, c[0]))
	}
	relations := strings.Fields("acl advcl amod case conj cop nmod nsubj obj obl xcomp")
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		s := *trees[random.IntN(len(trees))]
		s.Tokens = slices.Clone(s.Tokens)
		for range 1 + random.IntN(3) {
			i, head := random.IntN(len(s.Tokens)), random.IntN(len(s.Tokens))
			if !s.Under(head, i) {
				s.Tokens[i].Head, s.Tokens[i].Relation = head, relations[random.IntN(len(relations))]
			}
		}
		for _, h := range finder.Sentence(&s) {
			if h.HasFix() {
				assert.Equal(t, s.Text, h.Fix.Old())
			}
		}
	}
}

func TestLithuanianSwapsAreInflected(t *testing.T) {
	for _, c := range []struct{ phrase, plain, text, fixed string }{
		{"pareiškėjas", "gyventojas", "Savivaldybė atsako pareiškėjams.", "Savivaldybė atsako gyventojams."},
		{"prašymas", "paraiška", "Komisija gavo prašymą.", "Komisija gavo paraišką."},
		{"prašymas", "paraiška", "Komisija gavo naują prašymą.", ""},
		{"pašalpa", "socialinė išmoka", "Šeima gauna pašalpą.", "Šeima gauna socialinę išmoką."},
		{"pašalpa", "vaiko išmoka", "Šeima gauna pašalpą.", "Šeima gauna vaiko išmoką."},
		{"pateikti", "pasirūpinti", "Gyventojas pateikė prašymą.", ""},
		{"pateikti", "įteikti", "Gyventojas pateikė prašymą.", "Gyventojas įteikė prašymą."},
		{"pareiškėjas", "xqzw", "Savivaldybė atsako pareiškėjams.", ""},
	} {
		fixes := lithuanian.Fixes(t, c.text, "team-swap", hint.Options{Swaps: map[string]string{c.phrase: c.plain}})
		assert.Equal(t, c.fixed, strings.Join(fixes, ""), c.text)
	}
}
