package hu

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"plainly/analyzer/syntax"
)

var shorthand = strings.NewReplacer(
	"his", "Number[psor]=Sing|Person[psor]=3", "their", "Number[psor]=Plur|Person[psor]=3", "our", "Number[psor]=Plur|Person[psor]=1",
	"3sg", "Number=Sing|Person=3", "3pl", "Number=Plur|Person=3", "1sg", "Number=Sing|Person=1", "1pl", "Number=Plur|Person=1",
	"you", "Definite=2", "def", "Definite=Def", "fin", "VerbForm=Fin", "past", "Tense=Past|VerbForm=Fin", "plural", "Number=Plur",
)

// Each example is a lemma, its features and its form. A dash means that there must be no answer.
const examples = `
kérelem Case=Acc kérelmet, kérelem Case=Ins kérelemmel, kérelem Case=Acc|his kérelmét, kérelem Case=Sup|plural kérelmeken,
ügyfél Case=Dat|plural|our ügyfeleinknek, híd Case=Sbl hídra, híd plural hidak, cél Case=Ine|their céljukban, idő his ideje,
összeg Case=All összeghez, eszköz Case=All|his eszközéhez, számla Case=Tra számlává, számla Case=Abs számlaként,
busz Case=Ins busszal, jegy Case=Ins jeggyel, benyújtás Case=Tem|his benyújtásakor, hatóság Case=Acc|Number[psed]=Sing hatóságét,
lakásfenntartási Case=Dat|Degree=Pos lakásfenntartásinak, parkolásidíj-kérelem Case=Acc parkolásidíj-kérelmet,
ebadókérelem plural ebadókérelmek, hazaáruló plural hazaárulók, 20% Case=Acc|his 20%-át, § Case=Ine|his §-ában,
5 Case=Ins 5-tel, 3 Case=Acc 3-at, 1000 Case=Acc 1000-et, 20 Case=Ins 20-szal, 2024 Case=Ine 2024-ben, 7 Case=Acc 7-et,
31 Case=Ter|his 31-éig, 2 his 2-a, 1 Case=Abl|his 1-jétől, 5 Case=Sup -, 12 NumType=Ord 12.,
jó Degree=Sup legjobb, szükséges Degree=Pos|plural szükségesek, megfelelő Case=Ess|Degree=Pos megfelelően,
közvetlen Case=Ess|Degree=Pos közvetlenül, pontos Case=Ess|Degree=Cmp pontosabban, kis Degree=Cmp kisebb, rész Case=Ess -,
benyújtott Degree=Pos|VerbForm=PartPast|plural benyújtottak, xqwz Case=Acc -, coaching Case=Dat -, xqwz Case=Nom xqwz,
benyújt fin|3sg|def benyújtja, benyújt Mood=Imp|3sg|def benyújtsa, benyújt Mood=Pot|3pl|def benyújthatják,
benyújt Mood=Cnd,Pot|1pl benyújthatnánk, benyújt VerbForm=Inf|3sg benyújtania, benyújt VerbForm=Conv benyújtva,
benyújt VerbForm=PartFut benyújtandó, benyújt VerbForm=PartPres|plural benyújtók, bejegyez fin|3sg|def bejegyzi,
végez past|3sg végzett, rendelkezik fin|1pl rendelkezünk, megjelenik past|3sg megjelent, kér fin|1sg|you kérlek,
közzétesz past|3sg|def közzétette, tesz fin|1pl|def tesszük, átvesz Mood=Imp|3sg|def átvegye, iszik past|3pl ittak,
van past|3pl voltak, van Mood=Imp|3sg legyen, lesz Mood=Pot|3sg lehet, lesz VerbForm=Inf|3pl lenniük, megy fin|1sg megyek,
létrejön Mood=Imp|3sg létrejöjjön, igyekszik past|3sg igyekezett, nincs fin|3pl nincsenek, van fin|3sg|def -,
kifizettet fin|3sg|def kifizetteti, ír fin|3pl írnak, kér fin -, kér fin|3sg|Tense=Fut -, xqwz fin|3sg -,
ön Case=Dat önnek, ön Case=Acc|plural önöket, ő Case=Ins|3pl velük, mi Case=Acc|1pl minket, mi Case=Acc|3sg mit,
az Case=Ine abban, ez Case=Ins ezzel, ez Case=All ehhez, az Case=Ter addig, az Case=Sup azon, ez Case=Dat|plural ezeknek,
aki Case=Dat akinek, amely Case=Acc|plural amelyeket, maga Case=Acc|1pl magunkat, rá PronType=Prs|Case=Sbl|3pl rájuk,`

func TestInflect(t *testing.T) {
	fields := strings.Fields(examples)
	for example := range slices.Chunk(fields, 3) {
		form, sure := Inflector.Inflect(example[0], syntax.Features(shorthand.Replace(example[1])))
		want := strings.TrimSuffix(example[2], ",")
		if assert.Equal(t, want != "-", sure, "%v gave %q", example, form) && sure {
			assert.Equal(t, want, form, example)
		}
	}
}

func TestVerbOf(t *testing.T) {
	for word, want := range map[string]string{
		"benyújtás": "benyújt", "bejegyzés": "bejegyez", "igénylés": "igényel", "közzététel": "közzétesz", "átvétel": "átvesz",
		"megjelenés": "megjelenik", "teljesítés": "teljesít", "ellenőrzés": "ellenőriz", "fizetendő": "fizet",
		"benyújtható": "benyújt", "megtett": "megtesz", "kiadott": "kiad", "vonatkozó": "vonatkozik", "kérve": "kér",
		"meghozatal": "meghoz", "megtehető": "megtesz",
		"forrás": "", "lakás": "", "bevétel": "", "feltétel": "", "asztal": "", "óriás": "", "adó": "", "kés": "", "": "",
	} {
		verb, found := Inflector.VerbOf(word)
		assert.Equal(t, want, verb, word)
		assert.Equal(t, want != "", found, word)
	}
}

func TestForms(t *testing.T) {
	for lemma, test := range map[string]struct{ has, lacks string }{
		"kérelem":     {"kérelem kérelmet kérelmeinkről kérelmével kérelemként", "kérem kérelmez kérelmező"},
		"ár":          {"árat ára árak", "áru árva árok"},
		"foganatosít": {"foganatosítja foganatosíthatták foganatosítani foganatosított foganatosítható", "foganatosítás"},
		"jogos":       {"jogosan jogosabb legjogosabbak jogosak", "jogosult jog"},
		"adatok":      {"adatokat adatokkal adatokról", "adat"},
		"jele":        {"jelét jelével", "jelen"},
		"NAV":         {"nav nav-nak nav-val nav-ot", "naiv"},
		"szkenel":     {"szkeneli szkenelt", "szken"},
		"blokkchain":  {"blokkchaint blokkchainnel blokkchainben", "blokk"},
		"az":          {"abban azzal azokat", "ez"},
	} {
		forms := Inflector.Forms(lemma)
		assert.Subset(t, forms, strings.Fields(test.has), lemma)
		for other := range strings.FieldsSeq(test.lacks) {
			assert.False(t, slices.Contains(forms, other), "%s is no form of %s", other, lemma)
		}
	}
}

func TestKnows(t *testing.T) {
	for tag, test := range map[string]struct{ known, unknown string }{
		"NOUN": {"kérelem benyújtás ebadókérelem jogosultság", "kérelm kérelmek hatóságok benyújt xqwz"},
		"VERB": {"benyújt rendelkezik közzétesz lesz", "rendelkez benyújtj kérelem"},
		"ADJ":  {"jogos benyújtott tagállami fizetendő", "jogosak benyújtot"},
		"ADP":  {"után", "kérelem"},
	} {
		for lemma := range strings.FieldsSeq(test.known) {
			assert.True(t, Inflector.Knows(lemma, tag), "%s %s", tag, lemma)
		}
		for lemma := range strings.FieldsSeq(test.unknown) {
			assert.False(t, Inflector.Knows(lemma, tag), "%s %s", tag, lemma)
		}
	}
}

func TestSplitPrefix(t *testing.T) {
	for verb, want := range map[string]string{"benyújt": "be", "előterjeszt": "elő", "felel": "", "megfelel": "meg", "ellenőriz": "", "kér": ""} {
		prefix, stem := SplitPrefix(verb)
		assert.Equal(t, want, prefix, verb)
		assert.Equal(t, verb, prefix+stem)
	}
}

func TestArticle(t *testing.T) {
	for next, want := range map[string]string{"adat": "az", "kérelem": "a", "5.": "az", "1000": "az", "15": "a", "NAV": "a", "SZJA": "az", "MOL": ""} {
		article, _ := Article(next)
		assert.Equal(t, want, article, next)
	}
}

func TestEveryLineIsFound(t *testing.T) {
	for line := range strings.Lines(words) {
		if word, fields, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); lookUp(word) != entry(fields) {
			t.Fatal(line)
		}
	}
}

func TestAnyTextIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.OneOf(rapid.String(), rapid.StringMatching(`[aeéóőikmtsz0-9%§ -]{0,8}`)).Draw(t, "word")
		features := rapid.SampledFrom([]string{"Case=Ins", "Case=Tra|his", "Mood=Pot|3sg", "Degree=Sup|plural"}).Draw(t, "features")
		form, sure := Inflector.Inflect(word, syntax.Features(shorthand.Replace(features)))
		assert.Equal(t, form != "", sure)
		assert.NotContains(t, Inflector.Forms(word), "")
		Inflector.VerbOf(word)
		Inflector.Knows(word, "NOUN")
	})
}

func BenchmarkForms(b *testing.B) {
	for b.Loop() {
		Inflector.Forms("kérelem")
		Inflector.Forms("benyújt")
	}
}
