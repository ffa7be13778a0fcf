package hint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
)

// A manifest is a language's hints.toml.
type manifest struct {
	Files []string
	Rules map[string]ruleDescription
}

// A ruleDescription has an example in its language. A rule that is not common to all languages
// also has its texts, by the language of the interface.
type ruleDescription struct {
	Example, Better  string
	Summary, Message map[string]string
}

// commonTexts is a language's hint-messages.toml: what that language says about the common rules.
type commonTexts struct {
	Try, Omit string
	Rules     map[string]ruleTexts
}

type ruleTexts struct{ Summary, Message string }

var (
	manifests = language.Lazy(func(code string) *manifest { return language.Decode[manifest](code, "hints.toml") })
	common    = language.Lazy(func(code string) *commonTexts { return language.Decode[commonTexts](code, "hint-messages.toml") })
)

var ruleSets = language.Lazy(loadRules)

func loadRules(code string) *pattern.Rules {
	rules := pattern.New(language.Grammar(code))
	for _, name := range manifests(code).Files {
		if err := rules.Read(string(language.File(code, name))); err != nil {
			panic(fmt.Errorf("%s/%s: %w", code, name, err))
		}
	}
	return rules
}

func supportedOrFallback(code string) string {
	if language.Supported(code) {
		return code
	}
	return language.Fallback
}

func textsOf(rule, code, ui string) ruleTexts {
	if texts, found := common(ui).Rules[rule]; found {
		return texts
	}
	own := manifests(code).Rules[rule]
	return ruleTexts{cmp.Or(own.Summary[ui], own.Summary[language.Fallback]), cmp.Or(own.Message[ui], own.Message[language.Fallback])}
}

// Message says what is wrong and what to write instead. It is plain text, and may quote the writer's words.
func (h Hint) Message(uiLanguage string) string {
	ui := supportedOrFallback(uiLanguage)
	message := textsOf(h.Rule, supportedOrFallback(h.code), ui).Message
	if h.omit {
		message += " " + common(ui).Omit
	} else if h.plain != "" {
		message += " " + common(ui).Try
	}
	words := []string{"{text}", prose.Shortened(strings.Trim(h.text, " ,"), 4), "{plain}", h.plain, "{count}", strconv.Itoa(h.count)}
	return strings.NewReplacer(append(words, h.quoted...)...).Replace(message)
}

// Rule describes a rule for the manual.
type Rule struct {
	Name      string   `json:"name"`
	Languages []string `json:"languages"`
	Summary   string   `json:"summary"`
	Example   string   `json:"example"`
	Better    string   `json:"better"`
	// ExampleLanguage is the language of the interface, if the rule applies to it.
	ExampleLanguage string `json:"exampleLanguage"`
}

// Rules lists the rules: those for all languages first, and then each language's own.
func Rules(uiLanguage string) []Rule {
	ui := supportedOrFallback(uiLanguage)
	byName := map[string]Rule{}
	for _, code := range language.Codes() {
		for name, description := range manifests(code).Rules {
			rule, found := byName[name]
			if !found || code == ui {
				rule = Rule{name, rule.Languages, textsOf(name, code, ui).Summary, description.Example, description.Better, code}
			}
			rule.Languages = append(rule.Languages, code)
			byName[name] = rule
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Rule) int {
		return cmp.Or(cmp.Compare(len(b.Languages), len(a.Languages)), slices.Compare(a.Languages, b.Languages), cmp.Compare(a.Name, b.Name))
	})
}
