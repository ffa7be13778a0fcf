package hint

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// A token is a word or one mark of punctuation.
type token struct {
	prose.Span
	text, lower string
	word        bool
}

func (t token) capitalised() bool { return startsUpper(t.text) }

func (t token) number() bool { return t.text[0] >= '0' && t.text[0] <= '9' }

// address reports whether the token is a URL, an e-mail address, an identifier or a placeholder.
func (t token) address() bool {
	return t.word && (strings.ContainsAny(t.text, "@_") || isURL(t.lower) || prose.PlaceholderAt(t.text, 0) > 0)
}

func isURL(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && strings.IndexFunc(scheme, func(r rune) bool { return !unicode.IsLetter(r) }) < 0 || strings.HasPrefix(text, "www.")
}

func tokenise(text string) []token {
	tokens := make([]token, 0, len(text)/5+2)
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		if unicode.IsSpace(r) {
			start += size
			continue
		}
		word := inWord(r)
		if length := prose.PlaceholderAt(text, start); length > 0 {
			word, size = true, length
		} else if word {
			size = wordLength(text[start:])
		}
		surface := text[start : start+size]
		tokens = append(tokens, token{prose.Span{Start: start, End: start + size}, surface, fold(surface), word})
		start += size
	}
	return tokens
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '§' || r >= 0x300 && unicode.IsMark(r)
}

// wordLength keeps compounds, decimals, "and/or", "15%-os" and addresses whole, so that no rule matches a part of one.
func wordLength(text string) int {
	var previous rune
	for i, r := range text {
		if inWord(r) || r == '%' {
			previous = r
			continue
		}
		if strings.HasPrefix(text[i:], "://") || r == '.' && text[:i] == "www" {
			return urlLength(text)
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		next, _ := utf8.DecodeRuneInString(text[i+size:])
		joins := strings.ContainsRune("-‑'’./@_&", r) && inWord(next) ||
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

// fold gives the form in which words are compared.
func fold(word string) string {
	if strings.Contains(word, "’") {
		word = strings.ReplaceAll(word, "’", "'")
	}
	return strings.ToLower(word)
}

func startsUpper(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(r)
}

func allUpper(text string) bool {
	return utf8.RuneCountInString(text) > 1 && startsUpper(text) && !strings.ContainsFunc(text, unicode.IsLower)
}

func upperFirst(text string) string { return mapFirst(text, unicode.ToUpper) }

func lowerFirst(text string) string { return mapFirst(text, unicode.ToLower) }

func mapFirst(text string, change func(rune) rune) string {
	r, size := utf8.DecodeRuneInString(text)
	if r == utf8.RuneError {
		return text
	}
	return string(change(r)) + text[size:]
}

func countWords(tokens []token) int {
	count := 0
	for _, t := range tokens {
		if t.word {
			count++
		}
	}
	return count
}

// spanOf covers a run of one or more tokens.
func spanOf(tokens []token) prose.Span {
	return prose.Span{Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
}
