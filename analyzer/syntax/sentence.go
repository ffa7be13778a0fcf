package syntax

import (
	"regexp"
	"sort"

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

// Unlabelled returns a copy of the text and the tokens, for a parser to fill in.
func (s *Sentence) Unlabelled() *Sentence {
	own := &Sentence{Text: s.Text, Language: s.Language, Tokens: make([]Token, len(s.Tokens))}
	for i := range s.Tokens {
		t := &s.Tokens[i]
		own.Tokens[i] = Token{Span: t.Span, Text: t.Text, Lower: t.Lower, Word: t.Word}
	}
	return own
}

// All returns the run of every token.
func (s *Sentence) All() Run { return Run{0, len(s.Tokens)} }

const label = `\(?(?:\d{1,3}[a-z]?|[a-z]{1,2}|[ivx]{1,4})\)|\d+(?:\.\d+)+\.?|[-–•*]`

// clauseNumber takes "12." and "12. §" only before a capital, since an ordinal may start a sentence too.
var clauseNumber = regexp.MustCompile(`^(?:((?:(?:\d{1,4}(?::\d+|/[A-Z])?\. §|\d{1,3}\.|` + label + `) )+)\p{Lu}|((?:(?:` + label + `) )+))`)

// First returns the token after any opening clause number or bullet.
func (s *Sentence) First() int {
	found := clauseNumber.FindStringSubmatchIndex(s.Text)
	if found == nil {
		return 0
	}
	return s.RunOf(prose.Span{End: max(found[3], found[5])}).To
}

// In returns the tokens of a run. One that ends before it starts, as a run between two crossing phrases may, has none.
func (s *Sentence) In(r Run) []Token {
	if r.Empty() {
		return nil
	}
	return s.Tokens[r.From:r.To]
}

// Span returns the bytes that a run covers, or the empty span.
func (s *Sentence) Span(r Run) prose.Span {
	if r.Empty() {
		return prose.Span{}
	}
	return prose.Span{Start: s.Tokens[r.From].Start, End: s.Tokens[r.To-1].End}
}

// RunOf returns the tokens that a span overlaps.
func (s *Sentence) RunOf(span prose.Span) Run {
	from := sort.Search(len(s.Tokens), func(i int) bool { return s.Tokens[i].End > span.Start })
	return Run{from, max(from, sort.Search(len(s.Tokens), func(i int) bool { return s.Tokens[i].Start >= span.End }))}
}

// TextOf returns a run as it is written.
func (s *Sentence) TextOf(r Run) string { return s.Span(r).Of(s.Text) }

// Words counts the words of a run.
func (s *Sentence) Words(r Run) int { return CountWords(s.In(r)) }

// Copy returns the script that keeps or moves a run.
func (s *Sentence) Copy(r Run) prose.Script { return prose.Copy(s.Text, s.Span(r)) }

// Lowered is Copy for a run that may have opened the sentence and will not now. A name keeps its capital.
func (s *Sentence) Lowered(r Run) prose.Script {
	if r.Empty() || r.From != s.First() {
		return s.Copy(r)
	}
	if t := &s.Tokens[r.From]; t.Tag == "PROPN" || AllUpper(t.Text) || StartsUpper(t.Lemma) {
		return s.Copy(r)
	}
	return s.Copy(r).LowerFirst()
}

// Reword returns the script that writes new text in the place of a run, with the run's markup.
func (s *Sentence) Reword(r Run, text string) prose.Script {
	return prose.NewScript(s.Text, prose.Step{From: s.Span(r), Text: text})
}
