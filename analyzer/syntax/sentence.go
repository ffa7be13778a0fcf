package syntax

import (
	"regexp"
	"slices"

	"plainly/analyzer/prose"
)

// Sentence is a text and its tokens. Once it is shared, nothing changes it: parsing fills in a copy.
type Sentence struct {
	Text, Language string
	Tokens         []Token
	// Parsed says that the tokens have their labels, and form a tree.
	Parsed bool
}

// Run is a range of tokens; To is exclusive.
type Run struct{ From, To int }

// One returns the run of a single token.
func One(i int) Run { return Run{i, i + 1} }

// Empty reports whether the run has no token.
func (r Run) Empty() bool { return r.From >= r.To }

// Holds reports whether a token is in the run.
func (r Run) Holds(i int) bool { return r.From <= i && i < r.To }

// Clone returns a copy whose tokens may be changed.
func (s *Sentence) Clone() *Sentence {
	own := *s
	own.Tokens = slices.Clone(s.Tokens)
	return &own
}

// All returns the run of every token.
func (s *Sentence) All() Run { return Run{0, len(s.Tokens)} }

var clauseNumber = regexp.MustCompile(`^(?:(?:\(?(?:\d{1,3}[a-z]?|[a-z]{1,2}|[ivx]{1,4})\)|\d+(?:\.\d+)+\.?|[-–•*]) )+`)

// First returns the token after any opening clause number or bullet.
func (s *Sentence) First() (first int) {
	for label := len(clauseNumber.FindString(s.Text)); first < len(s.Tokens) && s.Tokens[first].Start < label; {
		first++
	}
	return first
}

// In returns the tokens of a run.
func (s *Sentence) In(r Run) []Token { return s.Tokens[r.From:r.To] }

// Span returns the bytes that a run covers, or the empty span.
func (s *Sentence) Span(r Run) prose.Span {
	if r.Empty() {
		return prose.Span{}
	}
	return prose.Span{Start: s.Tokens[r.From].Start, End: s.Tokens[r.To-1].End}
}

// TextOf returns a run as it is written.
func (s *Sentence) TextOf(r Run) string { return s.Span(r).Of(s.Text) }

// Words counts the words of a run.
func (s *Sentence) Words(r Run) int { return CountWords(s.In(r)) }
