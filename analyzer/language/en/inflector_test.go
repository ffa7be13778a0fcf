package en

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"plainly/analyzer/syntax"
)

var shorthand = strings.NewReplacer(
	"3sg", "Number=Sing|Person=3", "1sg", "Number=Sing|Person=1", "2sg", "Number=Sing|Person=2", "plural", "Number=Plur",
	"present", "Tense=Pres|VerbForm=Fin", "past", "Tense=Past|VerbForm=Fin", "done", "Tense=Past|VerbForm=Part",
	"doing", "VerbForm=Ger", "more", "Degree=Cmp", "most", "Degree=Sup",
)

// Each example is a lemma, its features and its form. A dash means that there must be no answer.
const examples = `
form plural forms, authority plural authorities, day plural days, tax plural taxes, child plural children, chairman plural chairmen,
human plural humans, criterion plural criteria, analysis plural analyses, half plural halves, belief plural beliefs,
stomach plural stomachs, branch plural branches, photo plural photos, veto plural vetoes, series plural series, goods Number=Ptan goods,
sub-committee plural sub-committees, sister-in-law plural -, information plural -, index plural -, subprocessor plural subprocessors,
xqwoman plural -, xqwum plural -, superchild plural -, 5 plural -, Form Number=Sing form,
big more bigger, early most earliest, late more later, good more better, bad most worst, soon more sooner, important more -, more more more,
submit past submitted, visit past visited, prefer doing preferring, offer doing offering, cancel done cancelled, travel doing travelling,
fuel past fuelled, transit past transited, demean past demeaned, forum plural forums, quiet more quieter,
reveal past revealed, learn past learned, focus done focused, benefit past benefited, apply present|3sg applies, pay done paid,
agree doing agreeing, die doing dying, panic past panicked, go present|3sg goes, withdraw done withdrawn, undertake past undertook,
overpay past overpaid, delay past delayed, behave past behaved, forgo done forgone, set doing setting, co-write done co-written,
redact past redacted, lie past -, hang done -, bear done -, bear past bore, zorbit past -, zorbit present|3sg zorbits,
zorbise past zorbised, zorbwrite past -, file present -, file present|plural file, file Mood=Sub|present|3sg file, file VerbForm=Inf file,
file Tense=Fut|VerbForm=Fin -, file Tense=Pres|VerbForm=Part filing,
be present|1sg am, be present|2sg are, be present|3sg is, be past|3sg was, be past|plural were, be Mood=Sub|past|3sg were, be past -,
be done been, be doing being, be Mood=Imp|VerbForm=Fin be, have present|3sg has, have past had, do present|3sg does, do done done,
must VerbForm=Fin must, can present|3sg can, can past could, must past -, shall past -, must VerbForm=Inf -, will doing -,
i Case=Acc me, i Case=Nom I, we Case=Acc|plural us, they Case=Gen|Poss=Yes their, she Case=Acc|3sg her, you Case=Acc you,
my Poss=Yes mine, my Case=Gen|Poss=Yes my, you Reflex=Yes -, you Reflex=Yes|plural yourselves, he Case=Nom|plural -, this plural these,`

func TestInflect(t *testing.T) {
	for example := range slices.Chunk(strings.Fields(examples), 3) {
		form, sure := Inflector.Inflect(example[0], syntax.Features(shorthand.Replace(example[1])))
		want := strings.TrimSuffix(example[2], ",")
		if assert.Equal(t, want != "-", sure, "%v gave %q", example, form) && sure {
			assert.Equal(t, want, form, example)
		}
	}
}

func TestForms(t *testing.T) {
	for lemma, want := range map[string]string{
		"cancel": "cancel cancels cancelling canceling cancelled canceled", "learn": "learn learns learning learned learnt",
		"be": "be am are is being was were been", "lie": "lie lies lying lay lied lain", "child": "child children", "we": "we us",
		"zorbit": "zorbit zorbits zorbiting zorbitting zorbited zorbitted", "easy": "easy easier easiest", "shall": "shall",
	} {
		assert.ElementsMatch(t, strings.Fields(want), Inflector.Forms(lemma), lemma)
	}
}

func TestVerbOf(t *testing.T) {
	for word, want := range map[string]string{
		"payment": "pay", "submission": "submit", "approval": "approve", "failure": "fail", "analysis": "analyze", "receipt": "receive",
		"authorisation": "authorise", "authorization": "authorize", "processing": "process", "submitting": "submit",
		"notifying": "notify", "issuing": "issue", "required": "require", "notified": "notify", "withdrawn": "withdraw", "paid": "pay",
	} {
		verb, _ := Inflector.VerbOf(word)
		assert.Equal(t, want, verb, word)
	}
	for word := range strings.FieldsSeq(`government department station question condition information organisation organization
		equipment insurance building agreement provision consideration meeting hearing morning thing during ground found wicked ing`) {
		verb, found := Inflector.VerbOf(word)
		assert.False(t, found, "%s gave %s", word, verb)
	}
}

func TestTakesObject(t *testing.T) {
	for noun, want := range map[string]bool{"payment": true, "failure": false, "arrival": false, "disposal": false, "station": false} {
		assert.Equal(t, want, TakesObject(noun), noun)
	}
}

func TestEveryActionHasAVerbThatInflects(t *testing.T) {
	for line := range strings.Lines(actions) {
		verb := strings.Fields(line)[1]
		for slot := range participleSlot + 1 {
			assert.NotEmpty(t, listedParadigm(verb, verbMark).form(verb, slot), line)
		}
	}
}

func TestKnows(t *testing.T) {
	for tag, test := range map[string]struct{ known, unknown string }{
		"NOUN": {"service tenant news series economics", "services servic men submit"},
		"VERB": {"submit use find found", "submitt us used tenancy"},
		"ADJ":  {"large modest former", "larg larger biggest"},
		"ADV":  {"promptly", "prompt"},
		"AUX":  {"be must", "is"},
	} {
		for lemma := range strings.FieldsSeq(test.known) {
			assert.True(t, Inflector.Knows(lemma, tag), "%s %s", tag, lemma)
		}
		for lemma := range strings.FieldsSeq(test.unknown) {
			assert.False(t, Inflector.Knows(lemma, tag), "%s %s", tag, lemma)
		}
	}
}

func TestEveryLineIsFoundAndHasForms(t *testing.T) {
	for _, table := range []string{words, actions} {
		for line := range strings.Lines(table) {
			word, fields, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
			if lookUp(table, word) != fields || Inflector.Forms(word)[0] != word {
				t.Fatal(line)
			}
		}
	}
}

func TestAnyTextIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.OneOf(rapid.String(), rapid.StringMatching(`[aeiybcdgnsé0 -]{0,8}`)).Draw(t, "word")
		features := rapid.SampledFrom([]string{"plural", "past", "doing", "present|3sg", "most", ""}).Draw(t, "features")
		form, sure := Inflector.Inflect(word, syntax.Features(shorthand.Replace(features)))
		assert.Equal(t, form != "", sure)
		assert.NotContains(t, Inflector.Forms(word), "")
		Inflector.VerbOf(word)
		Inflector.Knows(word, "NOUN")
	})
}

func BenchmarkForms(b *testing.B) {
	for b.Loop() {
		Inflector.Forms("payment")
		Inflector.Forms("submit")
	}
}
