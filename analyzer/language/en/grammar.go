package en

import (
	"embed"
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Files holds the rules, messages and word lists, under "data".
//
//go:embed data
var Files embed.FS

// Grammar is the code that the English rules call.
var Grammar = pattern.Grammar{
	Inflector: Inflector,
	Tests: map[string]func(*pattern.Rules, string) bool{
		"participle": func(_ *pattern.Rules, word string) bool { return canBe(word, participle) },
		"gerund":     func(rules *pattern.Rules, word string) bool { return isGerund(rules, word) },
		"plural":     isPlural,
		"actors":     func(rules *pattern.Rules, word string) bool { return rules.Is("@actor", singularOf(word)) },
		"transitive": func(_ *pattern.Rules, word string) bool { return TakesObject(word) },
	},
	TreeTests: map[string]func(*pattern.Rules, *syntax.Sentence, int) bool{
		"active":    isActive,
		"action":    isAction,
		"tensed":    func(_ *pattern.Rules, s *syntax.Sentence, i int) bool { return isTensed(s, i) },
		"bounded":   isBounded,
		"unbroken":  isUnbroken,
		"nested":    isNested,
		"long-list": headsLongList,
		"last-item": isLastItem,
	},
	Functions: map[string]func(pattern.Call) (string, bool){
		"like":   like,
		"base":   as(infinitive),
		"gerund": as(gerund),
		"again":  again,
	},
	Recasts:  map[string]func(pattern.Match, []string) (prose.Script, bool){"active": active},
	Article:  article,
	Swap:     swap,
	Fits:     fits,
	SameForm: sameForm,
}

func article(rules *pattern.Rules, word, next, _ string) string {
	if word != "a" && word != "an" {
		return word
	}
	lower, vowels := syntax.Fold(next), "aeiou"
	if syntax.AllUpper(next) {
		// Letters are read out by name.
		vowels = "aefhilmnorsx"
	}
	if rules.Is("@vowel-sound", lower) || strings.IndexByte(vowels, lower[0]) >= 0 && !rules.Is("@consonant-sound", lower) {
		return "an"
	}
	return "a"
}

// fits refuses a plain word that already stands nearby, as in "change or change".
func fits(c pattern.Call) bool {
	const reach = 5
	word, before, after := syntax.Fold(strings.TrimSpace(c.Text)), c.Before(), c.After()
	if c.Rules.Is("@closed", word) {
		return true
	}
	return !slices.ContainsFunc(slices.Concat(before[max(0, len(before)-reach):], after[:min(reach, len(after))]), func(t syntax.Token) bool {
		return t.Word && word != "" && (t.Lower == word || singularOf(t.Lower) == word || singularOf(word) == t.Lower)
	})
}

// again repeats a sentence's subject at the start of a new one.
func again(c pattern.Call) (string, bool) {
	head := &c.Sentence.Tokens[c.Sentence.HeadOf(c.Run)]
	if head.Tag == "PRON" || c.Run.To-c.Run.From == 1 || c.Rules.Is("@actor", head.Lower) || head.Capitalised() {
		return c.Text, true
	}
	switch plural := isPlural(c.Rules, head.Lower); {
	case plural != head.Features.Has("Number=Plur"):
		return "", false
	case plural:
		return "they", true
	}
	return "it", true
}
