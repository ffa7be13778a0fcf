package analyzer

import (
	"strconv"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
	"plainly/analyzer/settings"
	"plainly/analyzer/shape"
)

// TopWords is how many words are named as the reason for a finding.
const TopWords = 3

// Finding is what a diagnostic or a report's entry says.
type Finding struct {
	Code     string
	Message  string
	Severity settings.Severity
	Source   prose.Span
}

// Findings returns a sentence's own finding, if it is flagged, and then its hints.
func (a *Analyzer) Findings(s *Sentence) []Finding {
	var findings []Finding
	if code := s.Verdict.Code(); code != "" {
		findings = append(findings, Finding{code, a.Lead(s, s.Why()) + " " + a.Advice(s), a.Settings.SeverityOf(code), s.Source})
	}
	for _, h := range s.Hints {
		findings = append(findings, a.HintFinding(s, h))
	}
	return findings
}

// HintFinding returns the finding of one of a sentence's hints.
func (a *Analyzer) HintFinding(s *Sentence, h Hint) Finding {
	return Finding{h.Rule, a.HintMessage(s, h), a.Settings.SeverityOf(h.Rule), h.Source}
}

// Say returns a message about a sentence, in the language that the settings ask for.
func (a *Analyzer) Say(s *Sentence, key string, arguments ...string) string {
	return language.Message(a.Settings.MessageLanguage(s.Language), key, arguments...)
}

// HintMessage returns a hint's message, in the language that the settings ask for.
func (a *Analyzer) HintMessage(s *Sentence, h Hint) string {
	return h.Message(a.Settings.MessageLanguage(s.Language))
}

// Headline gives a scored sentence's verdict in words, with its score.
func (a *Analyzer) Headline(s *Sentence) string {
	return a.Say(s, string(s.Verdict)) + " (" + strconv.FormatFloat(s.Score, 'f', 2, 64) + ")"
}

// Lead is the headline and then the main cause, where that is known.
func (a *Analyzer) Lead(s *Sentence, why Why) string {
	if len(why.Causes) == 0 {
		return a.Headline(s) + "."
	}
	return a.Headline(s) + ". " + a.CauseMessage(s, why.Causes[0])
}

// CauseMessage says what a cause is, in the language that the settings ask for.
func (a *Analyzer) CauseMessage(s *Sentence, cause shape.Cause) string {
	return cause.Message(a.Settings.MessageLanguage(s.Language))
}

// CauseAdvice says what to do about a cause.
func (a *Analyzer) CauseAdvice(s *Sentence, cause shape.Cause) string {
	return cause.Advice(a.Settings.MessageLanguage(s.Language))
}

// Advice says in one sentence what to do about a flagged sentence: about its main cause, once that is known.
func (a *Analyzer) Advice(s *Sentence) string {
	if causes := s.Why().Causes; len(causes) > 0 {
		return a.CauseAdvice(s, causes[0])
	}
	return a.Say(s, s.Strategies[0].Name)
}

// TopWordsLine names the words that weigh most, or is empty.
func (a *Analyzer) TopWordsLine(s *Sentence, e Explanation) string {
	var names []string
	for _, word := range e.TowardHard(TopWords) {
		names = append(names, word.Text)
	}
	if names == nil {
		return ""
	}
	return a.Say(s, "toward-hard") + ": " + strings.Join(names, ", ")
}
