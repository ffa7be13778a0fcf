package hu

import (
	"embed"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// Files holds the rules, messages and word lists, under "data".
//
//go:embed data
var Files embed.FS

// Grammar is the code that the Hungarian rules call.
var Grammar = pattern.Grammar{
	Inflector: Inflector,
	Tests: map[string]func(*pattern.Rules, string) bool{
		"prefix": func(_ *pattern.Rules, word string) bool { return IsPrefix(word) },
	},
	TreeTests: map[string]func(*pattern.Rules, *syntax.Sentence, int) bool{
		"noun":      func(_ *pattern.Rules, s *syntax.Sentence, i int) bool { return inCase(&s.Tokens[i], "Nom") },
		"oblique":   func(_ *pattern.Rules, s *syntax.Sentence, i int) bool { return oblique(&s.Tokens[i]) },
		"predicate": func(_ *pattern.Rules, s *syntax.Sentence, i int) bool { return predicate(s, i) },
		"action":    func(r *pattern.Rules, s *syntax.Sentence, i int) bool { return action(r, &s.Tokens[i]) },
		"distant":   distantSubject,
		"nested":    nestedClause,
		"packed":    packedPhrase,
		"list":      longList,
	},
	Functions: map[string]func(pattern.Call) (string, bool){
		"case":      changeCase,
		"recipient": recipient,
		"that":      that,
		"inflect":   func(c pattern.Call) (string, bool) { return dateIn(c, "") },
		"day":       day,
		"like":      like,
		"subject":   subjectIn,
		"object":    possessorAsObject,
		"verb":      verbOfAction,
		"modal":     modal,
		"personal":  personal,
		"must":      must,
		"joint":     joint,
	},
	Article: article,
	Swap:    swap,
}

// sure is the least confidence in an arc that a fix or a hint rests on.
const sure = 0.7

// article trusts the writer's own choice where the next word begins as it did.
func article(rules *pattern.Rules, word, next, was string) string {
	const sameStart = 2
	if word != "a" && word != "az" || len(was) >= sameStart && strings.HasPrefix(next, was[:sameStart]) {
		return word
	}
	// "Az" is a pronoun where it stood before a consonant, and before a word that starts no noun phrase.
	if before, _ := Article(was); word == "az" && (was != "" && before == "a" || startsNoPhrase(rules, syntax.Fold(next))) {
		return word
	}
	if form, known := Article(next); known {
		return form
	}
	return word
}

func startsNoPhrase(rules *pattern.Rules, word string) bool {
	if rules.Is("@article", word) || rules.Is("@subordinator", word) {
		return true
	}
	for end := 2; end <= len(word); end++ {
		for _, features := range [...]syntax.Features{"Mood=Ind", "Definite=Def|Mood=Ind", "Mood=Pot", "Definite=Def|Mood=Pot"} {
			if knowsVerb(word[:end]) && spells(word, word[:end], features.With("Number=Sing|Person=3")) {
				return !Inflector.Knows(word, "NOUN")
			}
		}
	}
	return false
}
