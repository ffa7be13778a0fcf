package lt

import (
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

// The parser's features are only a proposal. A form counts once the inflector spells the word that way.

func formFor(lemma string, features syntax.Features) string {
	form, _ := Inflector.Inflect(lemma, features)
	return form
}

func inCase(features syntax.Features, grammaticalCase string) syntax.Features {
	return features.With(syntax.Features("Case=" + grammaticalCase))
}

// formOf returns a word with some features changed, or "".
func (s sentence) formOf(i int, changes syntax.Features) string {
	return formFor(s.lemma(i), s.at(i).Features.With(changes))
}

func (s sentence) spelt(i int, changes syntax.Features) bool {
	return s.at(i).Word && s.formOf(i, changes) == s.at(i).Lower
}

var agreements = []syntax.Features{"Gender=Masc|Number=Sing", "Gender=Fem|Number=Sing", "Gender=Masc|Number=Plur", "Gender=Fem|Number=Plur"}

// verbIs reports whether a word is a form of a verb with these features. A participle's agreement may be misread.
func (s sentence) verbIs(i int, wanted syntax.Features) bool {
	features := s.at(i).Features
	if !features.Has(wanted) || features.Get("VerbForm") == "" || !endsWith(s.lemma(i), "ti", "tis") {
		return false
	}
	if s.spelt(i, "") {
		return true
	}
	for _, agreement := range agreements {
		for _, grammaticalCase := range cases {
			if features.Has("VerbForm=Part") && s.spelt(i, inCase(agreement, grammaticalCase)) {
				return true
			}
		}
	}
	return false
}

// genderOf returns the gender that the tables give a noun, or else the fallback.
func genderOf(lemma, fallback string) string {
	switch e := lookUp(lemma); {
	case e.has(masculineMark) && !e.has(feminineMark):
		return "Masc"
	case e.has(feminineMark) && !e.has(masculineMark):
		return "Fem"
	}
	return fallback
}

// agreement returns the case, gender and number of a noun or pronoun that is spelt as that case, or "".
func (s sentence) agreement(i int, grammaticalCase string) syntax.Features {
	features := s.at(i).Features
	gender := features.Get("Gender")
	if s.noun(i) {
		gender = genderOf(s.lemma(i), gender)
	}
	for _, number := range []string{features.Get("Number"), "Sing", "Plur"} {
		cell := syntax.Features("Case=" + grammaticalCase + "|Gender=" + gender + "|Number=" + number)
		if gender != "" && number != "" && s.spelt(i, cell) {
			return cell
		}
	}
	return ""
}

// numberShows reports whether a noun's number is certain. "Kopijos" is also a genitive singular, so its place must show it.
func (s sentence) numberShows(noun int) bool {
	if !s.agreement(noun, "Gen").Has("Number=Sing") || !s.agreement(noun, "Nom").Has("Number=Plur") {
		return true
	}
	if t := s.at(noun); s.caseOf(noun) == "Gen" {
		return s.governs(noun, "case") || t.Is("nmod") && t.Head > noun && s.Sure(noun) >= likely || s.negated(t.Head) && s.Sure(noun) >= sure
	}
	return s.at(noun).Is("nsubj") && s.Sure(noun) >= likely
}

// modifier reports whether a word is of a kind that agrees with a noun.
func (s sentence) modifier(i int) bool {
	t := s.at(i)
	return t.Tag == "ADJ" || t.Tag == "DET" && !s.relative(i) || t.Features.Has("VerbForm=Part") ||
		t.Tag == "PRON" && (!t.Features.Has("PronType=Prs") || s.lemma(i) == "pats") || t.Tag == "NUM" && !t.Number()
}

func (s sentence) agrees(i int, agreement syntax.Features) bool {
	return agreement != "" && s.modifier(i) && s.spelt(i, agreement)
}

// like writes another lemma in the form of a word.
func (s sentence) like(i int, lemma string) string {
	if !s.spelt(i, "") {
		return ""
	}
	return formFor(lemma, s.at(i).Features.With("Reflex="))
}

func third(t tense) syntax.Features {
	if t == conditional {
		return "Mood=Cnd|Person=3|VerbForm=Fin"
	}
	return syntax.Features("Mood=Ind|Person=3|Tense=" + t + "|VerbForm=Fin")
}

// passiveFor returns the features of the passive predicate of a subject.
func passiveFor(subject syntax.Features, t tense) syntax.Features {
	return subject.With(syntax.Features("Case=Nom|Definite=Ind|Tense=" + t + "|VerbForm=Part|Voice=Pass"))
}

// tellsResult reports whether a verb has a prefix, without which it tells of no result: "kuriama", but "sukurta".
func tellsResult(verb string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(verb, prefix) })
}

// conjugate writes a verb in another form, as negated and as reflexive as it was.
func (s sentence) conjugate(i int, features syntax.Features) string {
	own := s.at(i).Features
	return formFor(s.lemma(i), features.With(syntax.Features("Polarity="+own.Get("Polarity")+"|Reflex="+own.Get("Reflex"))))
}

func pronounFor(lemma string, agreement syntax.Features, grammaticalCase string) string {
	return formFor(lemma, inCase(agreement, grammaticalCase).With("PronType=Prs"))
}

// verbOfNecessity returns the verb of a participle such as "grąžintina". The treebank has too few for the parser to learn.
func verbOfNecessity(word string) (string, bool) {
	infinitive := word[:max(0, strings.LastIndex(word, "tin"))] + "ti"
	return infinitive, slices.ContainsFunc(agreements, func(agreement syntax.Features) bool {
		return formFor(infinitive, agreement.With("Case=Nom|Mood=Nec|VerbForm=Part")) == word
	})
}

// action returns the verb of a noun that names an action, or "".
func (s sentence) action(i int) string {
	if s.at(i).Tag != "NOUN" || s.listed("@thing", i) || s.agreement(i, s.caseOf(i)) == "" {
		return ""
	}
	infinitive, _ := Inflector.VerbOf(s.lemma(i))
	return infinitive
}

var citationEndings = strings.Fields("as is ys us ias ius uo a ė ai os ės")

// lemmaOf finds the listed noun or adjective that has a word as one form, for words that are in no parsed sentence.
func lemmaOf(word, tag string, features syntax.Features) (string, bool) {
	const longestEnding = 6
	for stem, cut := word, 0; stem != "" && cut <= longestEnding; stem, cut = withoutLast(stem), cut+1 {
		for _, ending := range citationEndings {
			if lemma := stem + ending; Inflector.Knows(lemma, tag) && formFor(lemma, features) == word {
				return lemma, true
			}
		}
	}
	return "", false
}
