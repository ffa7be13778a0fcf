package shape

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// shortestRareWord leaves out the labels and abbreviations of a citation.
const shortestRareWord = 5

var ruleSets = language.Lazy(func(code string) *pattern.Rules {
	rules := pattern.New(language.Grammar(code))
	if err := rules.Read(string(language.File(code, "shape.rules"))); err != nil {
		panic(fmt.Errorf("%s/shape.rules: %w", code, err))
	}
	return rules
})

func (sh *Shape) findWords() {
	s := sh.s
	sections := map[string]*[]syntax.Run{"hidden-actor": &sh.hiddenActors, "negation": &sh.negations, "reference": &sh.references}
	matches := ruleSets(s.Language).Search(s, func(*pattern.Entry) bool { return true })
	slices.SortStableFunc(matches, func(a, b pattern.Match) int { return a.Mark.From - b.Mark.From })
	for _, m := range matches {
		runs := sections[m.Entry.Rule]
		switch last := len(*runs) - 1; {
		case m.Mark.From < s.First():
		case last >= 0 && (*runs)[last].To >= m.Mark.From:
			(*runs)[last].To = max((*runs)[last].To, m.Mark.To)
		default:
			*runs = append(*runs, m.Mark)
		}
	}
	for i := range s.Tokens {
		t := &s.Tokens[i]
		lemma := syntax.Fold(t.Lemma)
		if t.Tag == "NOUN" {
			if _, acts := language.Inflector(s.Language).VerbOf(lemma); acts {
				sh.actions = append(sh.actions, syntax.One(i))
			}
		}
		spelt := utf8.RuneCountInString(t.Text) >= shortestRareWord && !strings.ContainsFunc(t.Text, func(r rune) bool { return !unicode.IsLetter(r) })
		if spelt && t.Tag != "PROPN" && !language.IsEveryday(s.Language, t.Lower) && !language.IsEveryday(s.Language, lemma) {
			sh.rareWords = append(sh.rareWords, syntax.One(i))
		}
	}
}
