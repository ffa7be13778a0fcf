package hu

import (
	"strings"
	"unicode"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

const itsOwn syntax.Features = "Number[psor]=Sing|Person[psor]=3"

func finite(t *syntax.Token) bool { return t.Features.Has("VerbForm=Fin") }

func possessed(t *syntax.Token) bool { return t.Features.Get("Person[psor]") != "" }

func plural(t *syntax.Token) bool { return t.Features.Has("Number=Plur") }

// noun also accepts an adjective that stands for one, such as "jogosult".
func noun(t *syntax.Token) bool {
	return t.Tag == "NOUN" || t.Tag == "PROPN" ||
		t.Tag == "ADJ" && t.Is("nsubj", "obj", "iobj", "obl", "nmod") && Inflector.Knows(syntax.Fold(t.Lemma), "NOUN")
}

func inCase(t *syntax.Token, grammatical string) bool {
	return noun(t) && t.Features.Get("Case") == grammatical
}

// oblique reports whether a word has a case ending, or is a postposition.
func oblique(t *syntax.Token) bool {
	grammatical := t.Features.Get("Case")
	return t.Tag == "ADP" || grammatical != "" && grammatical != "Nom"
}

// action reports whether a word is the singular of a noun that names an event.
func action(rules *pattern.Rules, t *syntax.Token) bool {
	lemma := syntax.Fold(t.Lemma)
	if t.Tag != "NOUN" || plural(t) || len(lemma) > longestWord ||
		rules.Is("@thing", lemma) && (!possessed(t) || !rules.Is("@event-if-possessed", lemma)) {
		return false
	}
	for at := range lemma {
		if namesAction(lemma[at:]) && (at == 0 || beginsCompound(strings.TrimSuffix(lemma[:at], "-"))) {
			return true
		}
	}
	return rules.Is("@event", lemma) || rules.Is("@event-if-possessed", lemma)
}

func spells(word, lemma string, features syntax.Features) bool {
	form, known := Inflector.Inflect(lemma, features)
	return known && form == word
}

// write inflects a word or a phrase's last word, and keeps its capitals.
func write(lemma string, features syntax.Features) (string, bool) {
	head := strings.LastIndexByte(lemma, ' ') + 1
	if isAcronym(lemma[head:]) {
		form := declineAcronym(lemma[head:], features)
		return lemma[:head] + form, form != ""
	}
	form, known := Inflector.Inflect(lemma[head:], features)
	return lemma[:head] + capitalsOf(lemma[head:], form), known
}

func capitalsOf(word, form string) string {
	letters := []rune(form)
	for i, letter := range []rune(word) {
		if i < len(letters) && unicode.IsUpper(letter) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}

// recase moves a noun from one case to another. It trusts only a reading from which the inflector gets the word back.
func recase(t *syntax.Token, from, to string) (string, bool) {
	in := func(features syntax.Features, grammatical string) syntax.Features {
		return features.With(syntax.Features("Case=" + grammatical))
	}
	if t.Tag == "PRON" || t.Tag == "DET" {
		return "", false
	}
	lemma, readings := capitalsOf(t.Text, syntax.Fold(t.Lemma)), []syntax.Features{t.Features, t.Features.With("Number[psor]=|Person[psor]=")}
	// The parser knows little of signs, whose endings follow a hyphen: "NAV-ot", "31-ét", "§-ában".
	if sign, ending, _ := strings.Cut(t.Text, "-"); isAcronym(sign) && len(ending) <= len("-ban") || isDigits(sign) || sign == "§" {
		lemma, readings = sign, []syntax.Features{itsOwn, "Number=Plur|" + itsOwn, ""}
	}
	for _, features := range readings {
		if form, _ := write(lemma, in(features, from)); form == t.Text {
			return write(lemma, in(features, to))
		}
	}
	return "", false
}

// dateIn puts a month, or a year or a day without its full stop, in the case that is the argument. It needs no parse.
func dateIn(c pattern.Call, features syntax.Features) (string, bool) {
	return write(strings.TrimSuffix(c.Text, "."), features.With(syntax.Features("Case="+c.Args[0])))
}

// day writes "31-ig" where the shorter form will do, and else "1-jéig" or "5-én".
func day(c pattern.Call) (string, bool) {
	if form, known := dateIn(c, ""); known && c.Args[0] == "Ter" {
		return form, true
	}
	return dateIn(c, itsOwn)
}

// wordAt returns a token in lower case, or nothing outside the sentence.
func wordAt(s *syntax.Sentence, i int) string {
	if !s.All().Holds(i) {
		return ""
	}
	return s.Tokens[i].Lower
}

func negation(word string) bool { return word == "nem" || word == "sem" }

// anyIn reports whether a token of a run passes a test. The run may reach outside the sentence.
func anyIn(s *syntax.Sentence, r syntax.Run, test func(i int, t *syntax.Token) bool) bool {
	for i := max(0, r.From); i < min(r.To, len(s.Tokens)); i++ {
		if test(i, &s.Tokens[i]) {
			return true
		}
	}
	return false
}

// stretch returns the tokens around one up to the nearest comma, semicolon or colon.
func stretch(s *syntax.Sentence, i int) syntax.Run {
	r := syntax.One(i)
	for !strings.Contains(",;:", wordAt(s, r.From-1)) {
		r.From--
	}
	for !strings.Contains(",;:", wordAt(s, r.To)) {
		r.To++
	}
	return r
}
