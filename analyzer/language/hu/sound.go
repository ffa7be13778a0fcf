package hu

import (
	"strings"
	"unicode/utf8"
)

// harmony is the kind of vowel that a word's suffixes take.
type harmony uint8

const (
	back harmony = iota
	front
	rounded
)

const (
	backVowels    = "aáoóuú"
	roundedVowels = "öőüű"
	vowels        = backVowels + roundedVowels + "eéií"
)

func isVowel(r rune) bool { return strings.ContainsRune(vowels, r) }

func firstRune(word string) rune {
	r, _ := utf8.DecodeRuneInString(word)
	return r
}

func lastRune(word string) rune {
	r, _ := utf8.DecodeLastRuneInString(word)
	return r
}

func withoutLast(word string) string { return word[:len(word)-utf8.RuneLen(lastRune(word))] }

func endsWith(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

func syllables(word string) int {
	count := 0
	for _, r := range word {
		if isVowel(r) {
			count++
		}
	}
	return count
}

// harmonyOf looks past the neutral é, i and í, which is right for a simple native word but not for a compound.
func harmonyOf(word string) harmony {
	neutral := false
	for ; word != ""; word = withoutLast(word) {
		switch r := lastRune(word); {
		case strings.ContainsRune(backVowels, r):
			return back
		case strings.ContainsRune(roundedVowels, r) && !neutral:
			return rounded
		case r == 'e' || strings.ContainsRune(roundedVowels, r):
			return front
		case isVowel(r):
			neutral = true
		}
	}
	return front
}

// plainHarmony is a word's harmony where its vowels leave no doubt. "Hotel", "papír" and "híd" leave some.
func plainHarmony(word string) (harmony, bool) {
	last := lastRune(strings.TrimRightFunc(word, func(r rune) bool { return !isVowel(r) }))
	return harmonyOf(word), strings.ContainsRune(backVowels+roundedVowels, last) ||
		!strings.ContainsAny(word, backVowels) && strings.ContainsAny(word, "e"+roundedVowels)
}

// after returns the harmony of a word once it has a suffix, which may have lost or gained the rounding.
func (h harmony) after(form string) harmony {
	if h == back {
		return back
	}
	return max(harmonyOf(form), front)
}

// pick chooses among the forms of a suffix: one for all words, back and front, or back, front and rounded.
func (h harmony) pick(forms ...string) string { return forms[min(int(h), len(forms)-1)] }

// lengthen gives the stem that a final a or e has before most suffixes.
func lengthen(word string) string {
	switch lastRune(word) {
	case 'a':
		return withoutLast(word) + "á"
	case 'e':
		return withoutLast(word) + "é"
	}
	return word
}

// finalConsonant returns the letter or digraph that ends a word, and whether it is already long.
func finalConsonant(word string) (letters string, long bool) {
	letters = string(lastRune(word))
	if endsWith(word, "cs", "gy", "ly", "ny", "sz", "ty", "zs") {
		letters = word[len(word)-2:]
	}
	return letters, strings.HasSuffix(strings.TrimSuffix(word, letters), letters[:1])
}

// double lengthens the last consonant: "busz" becomes "bussz".
func double(word string) string {
	letters, long := finalConsonant(word)
	if long {
		return word
	}
	return strings.TrimSuffix(word, letters) + letters[:1] + letters
}
