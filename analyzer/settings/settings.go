// Package settings reads and merges a team's settings.
package settings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"plainly/analyzer/hint"
	"plainly/analyzer/language"
)

// Auto is the value of Language and Messages that follows the text.
const Auto = "auto"

// The codes of a sentence's own findings. They can be switched off and given a severity like any rule.
const (
	HardSentence   = "hard-sentence"
	ReviewSentence = "review-sentence"
)

// Severity is how loudly a finding is shown.
type Severity string

// The severities, loudest first.
const (
	Error       Severity = "error"
	Warning     Severity = "warning"
	Information Severity = "information"
	Hint        Severity = "hint"
)

// Severities lists them in the order of the Language Server Protocol's numbers.
var Severities = []Severity{Error, Warning, Information, Hint}

// Thresholds replace the model's own where they are set.
type Thresholds struct {
	Review *float64 `toml:"review" json:"review,omitempty"`
	Hard   *float64 `toml:"hard" json:"hard,omitempty"`
}

// Settings come from a file, an editor or flags. The zero value is the defaults. Nothing here names a library, a
// model or a program, so a project's file cannot make Plainly load or run one.
type Settings struct {
	Language   string              `toml:"language" json:"language,omitempty"`
	Messages   string              `toml:"messages" json:"messages,omitempty"`
	Exclude    []string            `toml:"exclude" json:"exclude,omitempty"`
	Terms      []string            `toml:"terms" json:"terms,omitempty"`
	Thresholds Thresholds          `toml:"thresholds" json:"thresholds,omitzero"`
	Rules      map[string]bool     `toml:"rules" json:"rules,omitempty"`
	Severities map[string]Severity `toml:"severities" json:"severities,omitempty"`
	Swaps      map[string]string   `toml:"swaps" json:"swaps,omitempty"`
	// File is the settings file that was read, if any. Exclude is relative to its folder.
	File string `toml:"-" json:"-"`
}

// Over returns these settings laid over weaker ones. Lists add up, and tables merge key by key.
func (s Settings) Over(weaker Settings) Settings {
	return Settings{
		Language:   cmp.Or(s.Language, weaker.Language),
		Messages:   cmp.Or(s.Messages, weaker.Messages),
		Exclude:    slices.Concat(weaker.Exclude, s.Exclude),
		Terms:      slices.Concat(weaker.Terms, s.Terms),
		Thresholds: Thresholds{cmp.Or(s.Thresholds.Review, weaker.Thresholds.Review), cmp.Or(s.Thresholds.Hard, weaker.Thresholds.Hard)},
		Rules:      merged(weaker.Rules, s.Rules),
		Severities: merged(weaker.Severities, s.Severities),
		Swaps:      merged(weaker.Swaps, s.Swaps),
		File:       cmp.Or(s.File, weaker.File),
	}
}

func merged[V any](weaker, stronger map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, weaker)
	maps.Copy(all, stronger)
	return all
}

// Enabled reports whether a rule is on.
func (s Settings) Enabled(code string) bool {
	on, set := s.Rules[code]
	return on || !set
}

// SeverityOf returns the severity of a finding's code.
func (s Settings) SeverityOf(code string) Severity {
	defaults := map[string]Severity{HardSentence: Warning, ReviewSentence: Information}
	return cmp.Or(s.Severities[code], defaults[code], Hint)
}

// MessageLanguage returns the language of messages about text in a language.
func (s Settings) MessageLanguage(ofText string) string {
	switch {
	case language.Supported(s.Messages):
		return s.Messages
	case language.Supported(ofText):
		return ofText
	}
	return language.Fallback
}

// excludes reports whether an absolute path is excluded, by patterns relative to a folder. As in .gitignore, a pattern
// with no slash inside it matches at any depth, and a folder's pattern covers all that it holds.
func (s Settings) excludes(folder, path string) bool {
	path, err := filepath.Rel(folder, path)
	return err == nil && slices.ContainsFunc(s.Exclude, func(pattern string) bool {
		pattern = strings.TrimSuffix(pattern, "/")
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
		return doublestar.MatchUnvalidated(pattern+"/**", filepath.ToSlash(path))
	})
}

// Codes lists every finding's code.
func Codes() []string {
	codes := []string{HardSentence, ReviewSentence}
	for _, rule := range hint.Rules(language.Fallback) {
		codes = append(codes, rule.Name)
	}
	return codes
}

// KeyError is a mistake in one setting.
type KeyError struct{ Key, Problem string }

func (e *KeyError) Error() string { return e.Key + ": " + e.Problem }

// Validate returns a *KeyError for the first mistake.
func (s Settings) Validate() error {
	languages := append([]string{Auto}, language.Codes()...)
	for _, setting := range [][2]string{{"language", s.Language}, {"messages", s.Messages}} {
		if setting[1] != "" && !slices.Contains(languages, setting[1]) {
			return &KeyError{setting[0], fmt.Sprintf("%q is not one of %s", setting[1], strings.Join(languages, ", "))}
		}
	}
	for _, pattern := range s.Exclude {
		if strings.HasPrefix(pattern, "!") {
			return &KeyError{"exclude", fmt.Sprintf("%q: a pattern cannot take a path back in with !", pattern)}
		}
		if !doublestar.ValidatePattern(pattern) {
			return &KeyError{"exclude", fmt.Sprintf("%q is not a valid pattern", pattern)}
		}
	}
	if slices.ContainsFunc(s.Terms, blank) {
		return &KeyError{"terms", "a term is empty"}
	}
	if slices.ContainsFunc(slices.Collect(maps.Keys(s.Swaps)), blank) {
		return &KeyError{"swaps", "a phrase is empty"}
	}
	return cmp.Or(s.Thresholds.validate(), s.validateRules())
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func (t Thresholds) validate() error {
	outside := func(value *float64) bool { return value != nil && (math.IsNaN(*value) || *value < 0 || *value > 1) }
	switch {
	case outside(t.Review):
		return &KeyError{"thresholds.review", "it must be between 0 and 1"}
	case outside(t.Hard):
		return &KeyError{"thresholds.hard", "it must be between 0 and 1"}
	case t.Review != nil && t.Hard != nil && *t.Hard < *t.Review:
		return &KeyError{"thresholds.hard", "it must not be below thresholds.review"}
	}
	return nil
}

func (s Settings) validateRules() error {
	if len(s.Rules)+len(s.Severities) == 0 {
		return nil // Listing the codes loads every language's rules.
	}
	const unknown = "there is no such rule; `plainly rules` lists them"
	codes := Codes()
	for _, code := range slices.Sorted(maps.Keys(s.Rules)) {
		if !slices.Contains(codes, code) {
			return &KeyError{"rules." + code, unknown}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(s.Severities)) {
		if !slices.Contains(codes, code) {
			return &KeyError{"severities." + code, unknown}
		}
		if severity := s.Severities[code]; !slices.Contains(Severities, severity) {
			return &KeyError{"severities." + code, fmt.Sprintf("%q is not one of %v", severity, Severities)}
		}
	}
	return nil
}
