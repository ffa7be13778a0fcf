package hu

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/syntax"
)

var (
	units = [...]string{"nulla", "egy", "kettő", "három", "négy", "öt", "hat", "hét", "nyolc", "kilenc"}
	tens  = [...]string{"", "tíz", "húsz", "harminc", "negyven", "ötven", "hatvan", "hetven", "nyolcvan", "kilencven"}
)

func isDigits(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}

// lastOfNumber returns the word that a whole number ends with when it is read out.
func lastOfNumber(digits string) string {
	significant := strings.TrimRight(digits, "0")
	if significant == "" {
		return units[0]
	}
	digit := significant[len(significant)-1] - '0'
	switch zeros := len(digits) - len(significant); {
	case zeros == 0:
		return units[digit]
	case zeros == 1:
		return tens[digit]
	case zeros == 2:
		return "száz"
	case zeros < 6:
		return "ezer"
	case zeros < 9:
		return "millió"
	}
	return "milliárd"
}

var letterNames = map[rune]string{
	'a': "á", 'e': "é", 'f': "ef", 'h': "há", 'k': "ká", 'l': "el", 'm': "em", 'n': "en",
	'q': "kú", 'r': "er", 's': "es", 'w': "vé", 'x': "iksz", 'y': "ipszilon",
}

func letterName(letter rune) string {
	if name, found := letterNames[letter]; found {
		return name
	}
	if isVowel(letter) {
		return string(letter)
	}
	return string(letter) + "é"
}

// spokenAcronyms tells how to read the common acronyms that could be either spelt or read as a word.
var spokenAcronyms = map[string]bool{
	"NAV": true, "MÁK": true, "MÁV": true, "NATO": true, "NEAK": true, "NAIH": true, "TAJ": true, "ÁFA": true, "USA": true,
	"EU": false, "SZJA": false, "OEP": false, "OTP": false, "OSS": false, "IOSS": false, "EGT": false, "ENSZ": true,
}

func isAcronym(word string) bool {
	return utf8.RuneCountInString(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsUpper(r) })
}

// readings lists the ways to read an acronym: as the name of one of its letters, as a word, or both.
func readings(acronym string, letter func(string) rune) []string {
	word := strings.ToLower(acronym)
	spelt := letterName(letter(word))
	switch spoken, known := spokenAcronyms[acronym]; {
	case spoken:
		return []string{word}
	case known || syllables(word) == 0 || utf8.RuneCountInString(word) < 3:
		return []string{spelt}
	}
	return []string{spelt, word}
}

// Article returns "a" or "az" for the word after it. It fails for an acronym whose two readings disagree.
func Article(next string) (string, bool) {
	head := next
	if end := strings.IndexFunc(next, func(r rune) bool { return unicode.IsLetter(r) != unicode.IsLetter(firstRune(next)) }); end > 0 {
		head = next[:end]
	}
	spoken := []string{strings.ToLower(head)}
	switch digits := len(next) - len(strings.TrimLeft(next, "0123456789")); {
	case digits > 0:
		// Only egy, ezer, egymillió and the numbers that begin with öt start with a vowel.
		spoken[0] = "száz"
		if next[0] == '5' || next[0] == '1' && digits%3 == 1 {
			spoken[0] = "egy"
		}
	case isAcronym(head) || syllables(spoken[0]) == 0 || spoken[0] == "szja":
		spoken = readings(strings.ToUpper(head), firstRune)
	}
	vowel := isVowel(firstRune(spoken[0]))
	if vowel != isVowel(firstRune(spoken[len(spoken)-1])) {
		return "", false
	}
	if vowel {
		return "az", true
	}
	return "a", true
}

// declineNumber inflects a number in figures as it is read out: "5-tel", "2004.", "1-jétől".
func declineNumber(digits string, features syntax.Features, grammatical string) string {
	spoken := lastOfNumber(digits)
	if features.Get("Person[psor]") != "" {
		if !features.Has("Number[psor]=Sing|Person[psor]=3") || len(digits) > 2 {
			return ""
		}
		day := nominal{text: digits + "-e", harmony: front}
		if digits == "1" {
			day.text = "1-je"
		} else if digits == "2" || strings.ContainsAny(spoken, backVowels) {
			day = nominal{text: digits + "-a", harmony: back}
		}
		return day.in(grammatical)
	}
	switch ordinal := features.Has("NumType=Ord"); {
	case ordinal && grammatical == "Nom":
		return digits + "."
	case grammatical == "Nom":
		return digits
	// "5-én" and "1-jétől" are days, which have the same features as "5-ön" and "1-től".
	case ordinal || digits == "1" || grammatical == "Sup" && len(digits) <= 2:
		return ""
	}
	return hyphenated(digits, spoken, grammatical)
}

// declineAcronym adds the case ending that every reading of an acronym would take: "NAV-nak".
func declineAcronym(acronym string, features syntax.Features) string {
	grammatical := features.Get("Case")
	if features.Has("Number=Plur") || features.Get("Person[psor]") != "" {
		return ""
	}
	if grammatical == "Nom" || grammatical == "" {
		return acronym
	}
	agreed := ""
	for _, spoken := range readings(acronym, lastRune) {
		form := ""
		for _, n := range guesses(spoken) {
			if h := harmonyOf(spoken); n.harmony == h && form == "" {
				form = hyphenatedAs(acronym, n, grammatical)
			}
		}
		// Whether the accusative has a linking vowel depends on the word.
		if form == "" || agreed != "" && form != agreed || grammatical == "Acc" && !isVowel(lastRune(spoken)) {
			return ""
		}
		agreed = form
	}
	return agreed
}

// hyphenated gives a sign the ending of the word that it is read as.
func hyphenated(written, spoken, grammatical string) string {
	n, _ := nominalOf(spoken, false)
	return hyphenatedAs(written, n, grammatical)
}

func hyphenatedAs(written string, n nominal, grammatical string) string {
	spoken, form := n.text, n.in(grammatical)
	stem := lengthen(spoken)
	switch {
	case form == "":
		return ""
	case grammatical == "Ins" || grammatical == "Tra":
		if consonant, _ := finalConsonant(spoken); !isVowel(lastRune(spoken)) {
			return written + "-" + consonant + strings.TrimPrefix(form, double(spoken))
		}
	case !strings.HasPrefix(form, stem) && !strings.HasPrefix(form, spoken):
		// The stem changes before a linking vowel: "hármat".
		return written + "-" + form[len(withoutLast(withoutLast(form))):]
	}
	if ending, cut := strings.CutPrefix(form, stem); cut {
		return written + "-" + ending
	}
	return written + "-" + strings.TrimPrefix(form, spoken)
}
