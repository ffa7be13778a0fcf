package lt

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"plainly/analyzer/syntax"
)

// shorthand spells features briefly.
var shorthand = map[string]string{
	"m": "Gender=Masc", "f": "Gender=Fem", "n": "Gender=Neut", "sg": "Number=Sing", "pl": "Number=Plur",
	"1": "Person=1", "2": "Person=2", "3": "Person=3", "def": "Definite=Def", "neg": "Polarity=Neg", "aff": "Polarity=Pos",
	"refl": "Reflex=Yes", "pos": "Degree=Pos", "cmp": "Degree=Cmp", "sup": "Degree=Sup", "card": "NumType=Card",
	"pres": "Tense=Pres", "past": "Tense=Past", "fut": "Tense=Fut", "hab": "Aspect=Hab|Tense=Past",
	"ind": "Mood=Ind|VerbForm=Fin", "cnd": "Mood=Cnd|VerbForm=Fin", "imp": "Mood=Imp|VerbForm=Fin",
	"act": "VerbForm=Part|Voice=Act", "pass": "VerbForm=Part|Voice=Pass", "nec": "Mood=Nec|VerbForm=Part",
	"inf": "VerbForm=Inf", "ger": "VerbForm=Ger", "conv": "VerbForm=Conv",
}

// Each case is a lemma, its features and the form, or "-" where there must be none.
const inflections = `
	mokestis Gen sg mokesčio; sutartis Dat sg sutarčiai; asmuo Gen pl asmenų; žmogus Nom pl žmonės; pinigai Acc pl pinigus
	pajamos Ins pl pajamomis; pajamos Nom sg -; laikymasis Gen sg laikymosi; ponas Voc sg pone; Vilnius Loc sg vilniuje
	supermokestis Gen sg supermokesčio; blokčeinizavimas Acc sg blokčeinizavimą; zzyrtis Gen sg -; teisė Gen -
	geras pos f Loc pl gerose; svarbus pos n svarbu; platus pos m Dat sg plačiam; platus sup f Nom sg plačiausia
	didelis cmp m Nom pl didesni; didelis pos def f Nom sg didžioji; didelis pos m Nom pl dideli; geras cmp n geriau
	teisinis pos m Dat pl teisiniams; teisinis cmp m Nom sg -; tuščias pos m Nom pl tušti; naujas sup m Nom sg naujausias
	smulkus pos def m Acc sg smulkųjį; vyresnis sup def f Nom sg vyriausioji; neteisėtas pos f Acc sg neteisėtą
	greitai cmp greičiau; daug cmp daugiau; pirmas def m Gen sg pirmojo
	kuris f Ins pl kuriomis; kuris m Acc pl kuriuos; kuris Acc sg -; jis f Acc sg ją; šis m Ins sg šiuo; tas n tai
	jūs Dat pl jums; tu Acc pl jus; aš Dat sg man; aš Gen sg -; savęs Dat sau; kas Acc ką; pats m Gen sg paties
	du card f Nom dvi; trys card f Ins trimis; penki card m Acc penkis; penkiolika card Gen penkiolikos
	gauti ind pres 3 gauna; gauti ind past 1 sg gavau; leisti ind pres 2 sg leidi; leisti ind pres 1 sg leidžiu
	matyti ind past 1 sg mačiau; girdėti ind pres 1 sg girdžiu; vežti ind fut 1 pl vešime; vesti ind fut 3 ves
	žūti ind fut 3 žus; siūti ind fut 3 siūs; teikti imp 2 pl teikite; baigti imp 2 sg baik; dirbti imp 3 tedirba
	dirbti cnd 2 pl dirbtumėte; dirbti ind hab 3 dirbdavo; dirbti ind pres 1 -; minti ind pres 3 -
	būti ind pres 3 yra; būti ind pres 2 pl esate; nebūti ind pres 3 nėra; būti neg ind pres 1 sg nesu; būti ind fut 3 bus
	tebebūti ind pres 3 tebėra; būti ger pres esant; eiti neg ind pres 3 neina; duoti ind past 3 davė; imti ind past 3 ėmė
	kreiptis ind pres 3 kreipiasi; kreiptis ind pres 2 pl kreipiatės; kreiptis imp 2 sg kreipkis; kreiptis ind fut 3 kreipsis
	tikėtis ind pres 3 tikisi; tikėtis ind pres 2 sg tikiesi; kreiptis cnd 3 kreiptųsi; kreiptis neg inf nesikreipti
	nesikreipti ind past 3 nesikreipė; atsisakyti neg ind pres 3 neatsisako; nešti neg ind pres 3 neneša
	netekti neg ind pres 3 netenka; negalėti aff ind pres 3 -; nebegalėti neg ind pres 3 nebegali
	laikyti refl ind pres 3 laikosi; pirkti neg inf nepirkti; nupirkti refl inf nusipirkti
	gauti act pres f Gen sg gaunančios; gauti act past m Nom sg gavęs; gauti act past m Nom pl gavę
	rašyti act past f Nom sg rašiusi; dirbti act pres def m Nom pl dirbantieji; gauti act fut m Nom sg gausiantis
	teikti pass pres f Nom sg teikiama; teikti pass past n teikta; būti pass fut m Acc sg būsimą; taikyti nec f Nom pl taikytinos
	kreiptis act pres m Nom sg besikreipiantis; kreiptis act past m Nom sg kreipęsis; kreiptis pass pres n kreipiamasi
	kreiptis pass past m Gen sg -; susijęs pos f Gen sg susijusios
	gauti ger past gavus; rašyti ger past rašius; remtis ger pres remiantis; kreiptis ger past kreipusis
	teikti conv f pl teikdamos; remtis conv m pl remdamiesi; remtis neg conv f sg nesiremdama
	perskenuoti ind past 3 perskenavo; zzyrkti ind pres 3 -`

func TestInflect(t *testing.T) {
	for test := range strings.FieldsFuncSeq(inflections, func(r rune) bool { return r == ';' || r == '\n' }) {
		fields := strings.Fields(test)
		var features syntax.Features
		for _, name := range fields[1 : len(fields)-1] {
			feature, found := shorthand[name]
			if !found {
				feature = "Case=" + name
			}
			features = features.With(syntax.Features(feature))
		}
		want := strings.TrimPrefix(fields[len(fields)-1], "-")
		if got, sure := Inflector.Inflect(fields[0], features); got != want || sure != (want != "") {
			t.Errorf("%s: got %q, %v", test, got, sure)
		}
		if want != "" && !strings.Contains(test, " refl ") && !slices.Contains(Inflector.Forms(fields[0]), want) {
			t.Errorf("%s: not among the forms", test)
		}
	}
}

func TestVerbOf(t *testing.T) {
	for pair := range strings.FieldsSeq(`gavimas:gauti teikimas:teikti vykdymas:vykdyti priėmimas:priimti perkėlimas:perkelti
		išdavimas:išduoti organizavimas:organizuoti dalyvavimas:dalyvauti įsigijimas:įsigyti siuntimas:siųsti buvimas:būti
		laikymasis:laikytis nesilaikymas:nesilaikyti nevykdymas:nevykdyti atsisakymas:atsisakyti kontrolė:kontroliuoti
		gaunamas:gauti nustatytas:nustatyti gavęs:gauti dirbantis:dirbti taikytinas:taikyti
		įstatymas: sprendimas: susirinkimas: pajamos: kartas: baltas: artimas: patikimas: seimas: režimas: kilimas: imas: :`) {
		word, want, _ := strings.Cut(pair, ":")
		if got, found := Inflector.VerbOf(word); got != want || found != (want != "") {
			t.Errorf("VerbOf(%q) = %q, %v, want %q", word, got, found, want)
		}
	}
}

func TestKnows(t *testing.T) {
	for want, pairs := range map[bool]string{
		true: `teisė:NOUN pinigai:NOUN nepateikimas:NOUN lietuva:PROPN kazlauskas:PROPN nesikreipti:VERB būti:AUX
			neteisėtas:ADJ negrįžtamai:ADV kuris:DET jūs:PRON antras:NUM dėl:ADP`,
		false: `teisės:NOUN teisė:VERB mokestas:NOUN gavti:VERB zzyruoti:VERB gera:ADJ kėl:NOUN teisė:X :NOUN`,
	} {
		for pair := range strings.FieldsSeq(pairs) {
			if lemma, tag, _ := strings.Cut(pair, ":"); Inflector.Knows(lemma, tag) != want {
				t.Errorf("Knows(%q, %s) is not %v", lemma, tag, want)
			}
		}
	}
}

func TestFormsGuess(t *testing.T) {
	for lemma, want := range map[string]string{"zzyrtis": "zzyrčio", "zzyrkti": "zzyrka", "zzyrus": "zzyraus"} {
		if !slices.Contains(Inflector.Forms(lemma), want) {
			t.Errorf("the forms of %q lack %q", lemma, want)
		}
	}
}

func TestListsAgreeWithTables(t *testing.T) {
	for _, m := range slices.Concat(nounModels, adjectiveModels, verbModels) {
		if lookUp(m.word).paradigm(masculineMark, feminineMark, adjectiveMark, verbMark) == nil {
			t.Errorf("the model %q has no paradigm", m.word)
		}
	}
	for noun, infinitive := range otherActions {
		if _, found := findVerb(infinitive, suffixed); !found {
			t.Errorf("%q leads to the unknown verb %q", noun, infinitive)
		}
	}
	if !slices.IsSorted(strings.Split(strings.TrimSpace(words), "\n")) {
		t.Error("words.txt is not sorted")
	}
}

func TestOddWordsGiveValidText(t *testing.T) {
	pieces := strings.Fields("ne be te si ti tis is as ęs imas ė ą y s iti bū ei uoti esnis > 1 -")
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var word string
		for range random.IntN(4) {
			word += pieces[random.IntN(len(pieces))]
		}
		infinitive, _ := Inflector.VerbOf(word)
		if text := strings.Join(append(Inflector.Forms(word), infinitive), " "); !utf8.ValidString(text) {
			t.Errorf("%q gives %q", word, text)
		}
	}
}

func BenchmarkKnows(b *testing.B) {
	for b.Loop() {
		Inflector.Knows("nepasiskirstymas", "NOUN")
	}
}
