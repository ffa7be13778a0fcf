package language_test

import (
	"slices"
	"strings"
	"testing"

	"plainly/analyzer/language"
)

func sentences(text, code string) []string {
	var texts []string
	for _, span := range language.Sentences(text, code) {
		texts = append(texts, span.Of(text))
	}
	return texts
}

// A bar marks where one sentence ends and the next begins.
var boundaries = map[string][]string{
	"en": {
		"The fee is due under Art. 6 of Reg. No. 12 within ten days.",
		"The claim in Smith v. Jones was made under s. 12 of the Act.",
		"Bring your papers, incl. Form B, to the front desk.",
		"Bring bills, receipts, etc.|We will copy them.",
		"Call us today.|Call us today.",
		"Is it late?|Pay now!|Thank you.",
		"The answer was no.|Appeals take a month.",
		"We fund art.|Museums may apply.",
		"Open the App.|Payments appear at the top.",
		"Ask Dr. Lee or Mrs. J. R. Patel at 9 a.m. on Monday.",
		"We close at 5 p.m.|Late forms are refused.",
		"We close at 5 p.m. Eastern Time.",
		"Write to the U.S. Treasury.",
		"You must live in the U.K.|If you move, tell us.",
		"See 5 U.S.C. § 552 and Pub. L. 111-274.",
		"The prices are in Exhibit A.|Customer pays monthly.",
		"The rule is in Title V.|Agencies must follow it.",
		"It costs £4.50.|20 people have paid.",
		"Mail help@example.org.|Or see example.org/a.b.|Both work.",
		`The sign says "No entry."|Use the side door.`,
		`"Is it free?" she asked.`,
		`The "Go!" Programme is free.`,
		"Send the form (it is free. Ask at the desk) by May.",
		"(It is free.|Ask at the desk.)|Send it by May.",
		"Send it (by post.|We reply in a week.",
		"We waited ...|Nobody came.",
		"The court held that [...] Parliament was wrong.",
		"It was late . . . Too late, in fact . . . .|We left.",
		"The fee is due.[3]|Late payers are fined.²|Appeals are free.",
		"You may pay by card.|eBay accepts it.",
		"6.1. The fee is due.|6.2. We send a bill.",
		"(2) The fee is due.|(a) Cards are accepted.",
		"1) Fill in the form 2) sign it",
		"1. Fill in the form|2. Sign it",
		"1. Read section 2.|Then sign.",
		"The fee is due. 6.2.",
		"THE SERVICE IS PROVIDED BY ACME INC. AS IS.|WE GIVE NO WARRANTY.",
	},
	"hu": {
		"A kérelmet a 2016. évi CL. törvény 36. § (1) bekezdése szerint kell benyújtani.",
		"A díjat a Ptk. 6:130. §-a alapján kell megfizetni.",
		"A támogatást a 12/2020. (II. 7.) Korm. rendelet szabályozza.",
		"A határidő 2024. január 15. napján jár le.",
		"Hozza el a számlákat, nyugtákat stb.|Mindet lemásoljuk.",
		"Ezt az Áfa tv. 5. §-a és a Katv. II. Fejezete írja elő.",
		"Ezt az Szja tv. tartalmazza.|Kérdés esetén hívjon.",
		"Ezt a Kvr. 12. § (2) bekezdése mondja ki.",
		"A szabályt a XII–XIV. Fejezetben találja.",
		"Az eladó a Minta Kft.|A vevő magánszemély.",
		"A Minta Kft. Szegeden működik.",
		"A határidő 2021. január 1.|Késés esetén bírság jár.",
		"A díj 500 Ft.|Bankkártyával is fizethet.",
		"Az adó megszűnt.|2021. január 1-jétől nem kell bevallani.",
		"A levél kelte 2021. 03. 15. volt.",
		"Keresse dr. Kiss Évát vagy Sz. Nagy Pétert, pl. Pécsen.",
		"12. § (1) A kérelem ingyenes.|(2) A döntést postázzuk.|13. § Fellebbezni lehet.",
		"A határidő nyolc nap [Air. 51. §.] és nem hosszabbítható.",
		"a) A kérelmet aláírja.|b) A díjat befizeti.",
		"Teendők: 1. A lapot töltse ki.",
		"Az ár ......... Ft volt.",
	},
	"lt": {
		"Prašymas teikiamas 2020 m. sausio 5 d. įsakymu Nr. V-12 nustatyta tvarka.",
		"Pagal CK 6.228 str. 1 d. sutartis gali būti pakeista.",
		"Prašymą pasirašė prof. Jonas Petraitis.",
		"Taikomas 2016 m. balandžio 27 d. Europos Parlamento reglamentas.",
		"Terminas baigiasi gegužės 1 d.|Jeigu vėluojate, praneškite.",
		"Kreipkitės į A. Petraitį, t. y. Vilniaus skyriaus vedėją.",
		"– Ar ateisi? – paklausė ji.|– Ateisiu.",
		"Jis pasakė: „Gerai.“|Visi išėjo.",
		"Mokestis yra 5 proc.|Daugiau sužinosite skyriuje.",
		"Dirbame iki 17 val.|Daugiau sužinosite skyriuje.",
		"Dirbame iki 17.30 val.|Prašymus priimame ir paštu.",
		"Palaukite 10 min.|Išmokos mokamos kasoje.",
		"Išmoka mokama 6 mėn.|Prašymą galite pateikti internetu.",
		"Sumokėkite iki gegužės 1 d.|Pavėlavę mokėsite delspinigius.",
		"Mokama 5 proc. Vyriausybės nustatyto dydžio.",
		"Taikomas 21 proc. PVM tarifas.",
		"Renkamės 10 val. Vilniaus rotušėje.",
		"Skirta 5 mln. Eur parama.",
		"Tai nustatyta gegužės 1 d. Aplinkos ministro įsakymu.",
		"Gegužės 1 d. Taryba priėmė sprendimą.",
		"3.2. Išmoka skiriama.|3.3. Ji mokama kas mėnesį.",
	},
	"de": {"Dr. Weber kommt am 3. Oktober, z. B. mit dem Zug.|Wir warten."},
	"":   {"Le délai est court.|Répondez vite !|Merci.", "今日は晴れ。|明日は雨。"},
}

func TestBoundaries(t *testing.T) {
	for code, cases := range boundaries {
		for _, marked := range cases {
			got := sentences(strings.ReplaceAll(marked, "|", " "), code)
			if !slices.Equal(got, strings.Split(marked, "|")) {
				t.Errorf("%q:\n got %s\nwant %s", code, strings.Join(got, "|"), marked)
			}
		}
	}
}

func TestClauseNumberIsNoSentence(t *testing.T) {
	for _, code := range codes {
		for _, text := range []string{"", " ", "6.1.", "(2)", "a)", "ab)", "(iv)", "12. §", "12/A. § (3)", "XIV.", "* * *"} {
			if got := sentences(text, code); got != nil {
				t.Errorf("%q in %q gives %q", text, code, got)
			}
		}
	}
}

func BenchmarkSentence(b *testing.B) {
	for b.Loop() {
		language.Sentences("A kérelmet a 2016. évi CL. törvény 36. § (1) bekezdése szerint, a lakóhely szerinti hivatalnál kell benyújtani.", "hu")
	}
}

// Each shape is a megabyte, so work that grows faster than the text shows at once.
func BenchmarkDegenerateText(b *testing.B) {
	const n = 250_000
	for name, text := range map[string]string{
		"dots before a long word": strings.Repeat(". ", n) + strings.Repeat("aa", n),
		"nested brackets":         "Word " + strings.Repeat("((", n) + strings.Repeat("))", n),
		"initials":                strings.Repeat("Ab. ", n),
		"long list marker":        strings.Repeat("11", n) + ". Word " + strings.Repeat("1. A ", n/2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				language.Sentences(text, "en")
			}
		})
	}
}
