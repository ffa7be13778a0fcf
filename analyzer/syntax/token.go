// Package syntax is the one reading of a text: its sentences, their tokens, and each sentence's tree.
// Tags, features and relations are those of Universal Dependencies.
package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// NoHead is the head of a sentence's root.
const NoHead = -1

// Token is a word or one mark of punctuation. The fields after Word are set only in a parsed sentence.
type Token struct {
	prose.Span
	// Lower is the form in which words are compared: see Fold.
	Text, Lower string
	Word        bool

	Lemma, Tag string
	Features   Features
	// Head is the index of the token that this one depends on.
	Head       int
	Relation   string
	Confidence Confidence
}

// Confidence holds the parser's probability for each of a token's labels.
type Confidence struct{ Lemma, Tag, Features, Head, Relation float32 }

// Arc returns the probability that both the head and the relation are right.
func (c Confidence) Arc() float32 { return c.Head * c.Relation }

// Is reports whether the token has one of the relations. One without a subtype covers its subtypes too.
func (t *Token) Is(relations ...string) bool {
	return slices.Contains(relations, t.Relation) || slices.Contains(relations, t.Role())
}

// Role returns the relation without its subtype.
func (t *Token) Role() string {
	role, _, _ := strings.Cut(t.Relation, ":")
	return role
}

// Capitalised reports whether the token starts with a capital.
func (t *Token) Capitalised() bool { return StartsUpper(t.Text) }

// Number reports whether the token starts with a digit.
func (t *Token) Number() bool { return t.Text[0] >= '0' && t.Text[0] <= '9' }

// Address reports whether the token is a URL, an e-mail address, an identifier or a placeholder.
func (t *Token) Address() bool {
	if !t.Word {
		return false
	}
	scheme, _, found := strings.Cut(t.Lower, "://")
	return strings.ContainsAny(t.Text, "@_") || strings.HasPrefix(t.Lower, "www.") || prose.PlaceholderAt(t.Text, 0) > 0 ||
		found && !strings.ContainsFunc(scheme, func(r rune) bool { return !unicode.IsLetter(r) })
}

// Fold gives the form in which words are compared: small letters, and a straight apostrophe.
func Fold(word string) string { return strings.ToLower(strings.ReplaceAll(word, "’", "'")) }

// StartsUpper reports whether a text starts with a capital.
func StartsUpper(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(r)
}

// AllUpper reports whether a word of several characters is written in capitals.
func AllUpper(word string) bool {
	return StartsUpper(word) && utf8.RuneCountInString(word) > 1 && !strings.ContainsFunc(word, unicode.IsLower)
}

// UpperFirst returns a text with a capital as its first letter.
func UpperFirst(text string) string { return mapFirst(text, unicode.ToUpper) }

// LowerFirst returns a text with a small first letter.
func LowerFirst(text string) string { return mapFirst(text, unicode.ToLower) }

func mapFirst(text string, change func(rune) rune) string {
	r, size := utf8.DecodeRuneInString(text)
	if r == utf8.RuneError {
		return text
	}
	return string(change(r)) + text[size:]
}

// CountWords counts the tokens that are words.
func CountWords(tokens []Token) int {
	count := 0
	for i := range tokens {
		if tokens[i].Word {
			count++
		}
	}
	return count
}
