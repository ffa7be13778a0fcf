package hint

import (
	"slices"
	"strings"
	"testing"

	"plainly/analyzer/language"
)

// firedRules runs every kind of check on a text, as the analyzer does.
func firedRules(f *Finder, text, code string) []string {
	sentences := strings.Count(text, ". ") + 1
	var names []string
	for _, h := range slices.Concat(f.Sentence(parsed(text, code)), f.Paragraph(text, code, sentences), undefined(f, []string{text}, code)[0]) {
		names = append(names, h.Rule)
	}
	return names
}

func TestEveryExampleFiresItsRule(t *testing.T) {
	f := New(Options{Swaps: map[string]string{"client": "customer", "kliens": "ügyfél", "klientas": "pirkėjas"}})
	for _, code := range language.Codes() {
		for name, rule := range manifests(code).Rules {
			if fired := firedRules(f, rule.Example, code); !slices.Contains(fired, name) {
				t.Errorf("%s: the example of %s fires %v", code, name, fired)
			}
			if rule.Better == "" || rule.Better == rule.Example {
				t.Errorf("%s: %s has no better version", code, name)
			}
		}
	}
}

func TestEveryRuleHasItsTextsInEveryLanguage(t *testing.T) {
	for _, code := range language.Codes() {
		for name, rule := range manifests(code).Rules {
			for _, ui := range language.Codes() {
				texts, shared := common(ui).Rules[name]
				if !shared {
					texts = ruleTexts{rule.Summary[ui], rule.Message[ui]}
				}
				if texts.Summary == "" || texts.Message == "" {
					t.Errorf("%s: %s lacks a text in %s", code, name, ui)
				}
			}
		}
	}
}

func TestAdviceNamesOneAlternative(t *testing.T) {
	for _, code := range language.Codes() {
		for _, name := range manifests(code).Files {
			for line := range strings.Lines(string(language.File(code, name))) {
				if _, advice, found := strings.Cut(line, " ?> "); found && strings.Contains(advice, ", ") {
					t.Errorf("%s/%s: %s", code, name, line)
				}
			}
		}
	}
}
