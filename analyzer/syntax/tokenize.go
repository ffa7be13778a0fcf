package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// Tokenize cuts one sentence into tokens. Clitics are the endings that are words of their own, such as "n't".
//
// A full stop before the sentence's last word belongs to its ordinal or abbreviation, and so does the hyphen of
// "pre- and post-war".
func Tokenize(text string, clitics []string) []Token {
	tokens := make([]Token, 0, len(text)/5+2)
	lastWord := strings.LastIndexFunc(text, InWord)
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		if unicode.IsSpace(r) {
			start += size
			continue
		}
		end := start + size
		if length := prose.PlaceholderAt(text, start); length > 0 {
			end = start + length
		} else if InWord(r) {
			end = start + wordLength(text[start:])
			if end < lastWord && keepsMark(text[end:]) {
				end++
			}
			if stem := end - cliticLength(text[start:end], clitics); stem < end {
				tokens, start = append(tokens, newToken(text, start, stem)), stem
			}
		}
		tokens, start = append(tokens, newToken(text, start, end)), end
	}
	return tokens
}

// Spaced returns the tokens of a sentence that is tokenized already, with spaces between its tokens.
func Spaced(text string) []Token {
	fields := prose.Fields(text)
	tokens := make([]Token, len(fields))
	for i, field := range fields {
		tokens[i] = newToken(text, field.Start, field.End)
	}
	return tokens
}

func newToken(text string, start, end int) Token {
	own := text[start:end]
	return Token{Span: prose.Span{Start: start, End: end}, Text: own, Lower: Fold(own), Word: strings.ContainsFunc(own, InWord)}
}

// InWord reports whether a character can start a word.
func InWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '§' || r >= 0xB2 && (unicode.IsMark(r) || unicode.IsNumber(r))
}

// wordLength keeps compounds, decimals, "and/or", "15%-os" and addresses whole, so that no rule matches a part of one.
func wordLength(text string) int {
	var previous rune
	for i, r := range text {
		if InWord(r) || r == '%' {
			previous = r
			continue
		}
		if strings.HasPrefix(text[i:], "://") || r == '.' && text[:i] == "www" {
			return urlLength(text)
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		next, _ := utf8.DecodeRuneInString(text[i+size:])
		joins := strings.ContainsRune("-‑'’./@_&", r) && InWord(next) ||
			(r == ',' || r == ':') && unicode.IsDigit(previous) && unicode.IsDigit(next)
		if !joins {
			return i
		}
	}
	return len(text)
}

func urlLength(text string) int {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		text = text[:end]
	}
	return len(strings.TrimRight(text, `.,;:!?)]"'”’“`))
}

// keepsMark reports whether the mark that starts the rest of a sentence belongs to the word before it.
func keepsMark(rest string) bool {
	return rest[0] == '.' && rest[1] != '.' || rest[0] == '-' && (rest[1] == ' ' || rest[1] == ',')
}

func cliticLength(word string, clitics []string) int {
	apostrophe := strings.LastIndexAny(word, "'’")
	for start := apostrophe; start > 0 && start >= apostrophe-1; start-- {
		if slices.Contains(clitics, Fold(word[start:])) {
			return len(word) - start
		}
	}
	return 0
}
