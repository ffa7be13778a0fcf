// Package pattern is the one matcher, for runs of tokens and for trees. Its patterns are data: see docs/writing-rules.md.
package pattern

import (
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Grammar is the part of a language's rules that needs code. Every field but the inflector is optional.
type Grammar struct {
	syntax.Inflector
	// Tests are called from patterns, as %name, with one word in lower case.
	Tests map[string]func(rules *Rules, word string) bool
	// TreeTests are called in the same way, with a token of a parsed sentence.
	TreeTests map[string]func(rules *Rules, s *syntax.Sentence, token int) bool
	// Functions are called from replacements: {capture|name} or {capture|name:argument}. In a replacement, ~lemma
	// calls the function "like". One that is not sure of its answer returns false, and the match then has no fix.
	Functions map[string]func(Call) (string, bool)
	// Recasts are called as "pattern >> name", on a parsed sentence. Each returns the whole sentence anew, or false.
	// Break parts two sentences, and "\n- " starts an item of a list. Spaces, commas and articles are mended afterwards.
	Recasts map[string]func(m Match, arguments []string) (prose.Script, bool)
	// Article returns the right form of word, in lower case, now that a fix has put next after it.
	// It returns word itself for anything but an article. was is the word that followed before the
	// fix, or empty where the fix wrote word too.
	Article func(rules *Rules, word, next, was string) string
	// Swap returns a team's plain wording in the form that a match of its phrase needs, in a parsed sentence, or false
	// where the result might not be grammatical.
	Swap func(m Match, phrase, plain string) (string, bool)
	// Fits may refuse a finished replacement, which is the call's text, among the words around it.
	Fits func(Call) bool
	// SameForm reports whether words that a model wrote have the form of the run that they replace in a parsed sentence.
	SameForm func(s *syntax.Sentence, old syntax.Run, updated []syntax.Token) bool
}

// Break stands for the space between the two halves of a split sentence.
const Break = "\u2029"

// Call is the input of a function.
type Call struct {
	Match
	// Run is the capture that the function is called on, and Text is its text or the result of the function before.
	Run  syntax.Run
	Text string
	Args []string
}

// Before returns the sentence's tokens before the capture.
func (c Call) Before() []syntax.Token { return c.Sentence.Tokens[:c.Run.From] }

// After returns the sentence's tokens after the capture.
func (c Call) After() []syntax.Token { return c.Sentence.Tokens[c.Run.To:] }

// Match is a place where an entry's pattern holds.
type Match struct {
	Rules    *Rules
	Entry    *Entry
	Sentence *syntax.Sentence
	Captures map[string]syntax.Run
	// Target is what a replacement replaces, and Mark is what a hint underlines.
	Target, Mark syntax.Run
}

// Token returns the first token of a capture, or false where it took none.
func (m Match) Token(capture string) (int, bool) {
	run := m.Captures[capture]
	return run.From, !run.Empty()
}

// Text returns a capture as it is written.
func (m Match) Text(capture string) string { return m.Sentence.TextOf(m.Captures[capture]) }
