package inference

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/syntax"
)

// This file repeats parser/labels.py in models/training.

const (
	mostPieces    = 12
	longestEnding = 6
	spellingKeys  = 2 + longestEnding
)

// A lemmaScript makes a lemma of a form: its letter case, a prefix to cut, an ending to cut, and an ending to add.
type lemmaScript struct {
	id                             int32
	letterCase, prefix, cut, added string
}

func (s lemmaScript) apply(form string) string {
	letters := []rune(form)
	lemma := string(letters[utf8.RuneCountInString(s.prefix) : len(letters)-utf8.RuneCountInString(s.cut)])
	switch s.letterCase {
	case "keep":
		return lemma + s.added
	case "title":
		return syntax.UpperFirst(strings.ToLower(lemma) + s.added)
	}
	return strings.ToLower(lemma) + s.added
}

// scriptsFor returns the scripts that fit a form, and leave something of it or put something in its place.
func (l *parserLabels) scriptsFor(form string) []lemmaScript {
	var found []lemmaScript
	lower := strings.ToLower(form)
	for start := len(lower); start >= 0; start-- {
		for _, script := range l.scripts[lower[start:]] {
			if strings.HasPrefix(lower[:start], script.prefix) && (start > len(script.prefix) || script.added != "") {
				found = append(found, script)
			}
		}
	}
	return found
}

// piecesOf returns each token's ids. A mark goes without the lone word-start piece, as it does in running text.
func (n *parserNetwork) piecesOf(tokens []syntax.Token) [][]int32 {
	pieces := make([][]int32, len(tokens))
	for i := range tokens {
		ids := slices.Concat(n.tokenizer.encode(tokens[i].Text)...)
		first, _ := utf8.DecodeRuneInString(tokens[i].Text)
		switch {
		case len(ids) == 0:
			ids = []int32{n.tokenizer.unknown}
		case len(ids) > 1 && n.tokenizer.isWordMark(ids[0]) && !unicode.IsLetter(first) && !unicode.IsNumber(first):
			ids = ids[1:]
		}
		if len(ids) > mostPieces {
			ids = slices.Delete(ids, mostPieces/2, len(ids)-mostPieces/2)
		}
		pieces[i] = ids
	}
	return pieces
}

// fitting returns how many tokens go into a window: all, or else up to the last semicolon or comma in its second half.
func fitting(tokens []syntax.Token, pieces [][]int32, room int) int {
	count := 1
	for room -= len(pieces[0]); count < len(tokens) && len(pieces[count]) <= room; count++ {
		room -= len(pieces[count])
	}
	if count == len(tokens) {
		return count
	}
	for _, mark := range []string{";", ","} {
		for end := count; end > count/2; end-- {
			if tokens[end-1].Text == mark {
				return end
			}
		}
	}
	return count
}

// inputs returns the network's inputs, whose first row is the node above the root, and the scripts that fit each token.
func (n *parserNetwork) inputs(language string, tokens []syntax.Token, pieces [][]int32) ([]tensor, [][]lemmaScript) {
	labels, rows := n.labels[language], int64(len(tokens)+1)
	ids, ends, spelling := []int32{n.Tokens.Begin}, []int32{0, 0}, n.appendSpelling(nil, language, "")
	scripts, width := make([][]lemmaScript, len(tokens)), 1
	for i := range tokens {
		ends = append(ends, int32(len(ids)), int32(len(ids)+len(pieces[i])-1))
		ids, spelling = append(ids, pieces[i]...), n.appendSpelling(spelling, language, tokens[i].Text)
		scripts[i] = labels.scriptsFor(tokens[i].Text)
		width = max(width, len(scripts[i]))
	}
	table := make([]int32, int(rows)*width)
	for i, own := range scripts {
		for j, script := range own {
			table[(i+1)*width+j] = script.id
		}
	}
	return []tensor{
		{shape: []int64{1, int64(len(ids) + 1)}, ints: append(ids, n.Tokens.End)},
		{shape: []int64{rows, 2}, ints: ends},
		{shape: []int64{rows, spellingKeys}, ints: spelling},
		{shape: []int64{rows, int64(width)}, ints: table},
		{shape: []int64{2, 1}, ints: []int32{labels.firstTag, labels.firstTag + int32(len(labels.tags))}},
	}, scripts
}

// appendSpelling adds the buckets of a token's shape, its start and its endings.
func (n *parserNetwork) appendSpelling(buckets []int32, language, form string) []int32 {
	letters, shape := []rune(form), ""
	for i, letter := range letters {
		if i < 2 && unicode.IsUpper(letter) {
			shape += "A"
		} else if i < 2 {
			shape += "a"
		}
		if letters[i] = unicode.ToLower(letter); unicode.IsDigit(letter) {
			letters[i] = '0'
		}
	}
	keys := [spellingKeys]string{shape + " ", string(letters[:min(3, len(letters))]) + " "}
	for length := 1; length <= longestEnding; length++ {
		keys[length+1] = string(letters[max(0, len(letters)-length):])
	}
	for i, key := range keys {
		buckets = append(buckets, int32(crc32.ChecksumIEEE([]byte(language+strconv.Itoa(i)+key))%n.SpellingBuckets))
	}
	return buckets
}
