package en

import (
	"slices"
	"strings"
)

const (
	letters = "abcdefghijklmnopqrstuvwxyz"
	vowels  = "aeiou"
)

// Words that show a compound's head to be before them: "sisters-in-law", "passers-by", "attorneys-general".
var afterHead = set("in of at to by on up off out over down back through away general elect designate martial public")

// paradigmOf returns a noun's or a verb's listed paradigm, that of a hyphenated word's last part, or else a guess.
func paradigmOf(lemma string, mark byte) paradigm {
	parts := strings.Split(lemma, "-")
	last := parts[len(parts)-1]
	switch {
	case last == "":
		return nil
	case slices.ContainsFunc(parts[1:], func(part string) bool { return afterHead[part] }):
		return doubted(guess(last, mark))
	}
	if listed := listedParadigm(last, mark); listed != nil {
		return listed
	}
	if len(last) < 3 || strings.Trim(last, letters) != "" || endsInIrregular(last, mark) {
		return doubted(guess(last, mark))
	}
	return guess(last, mark)
}

// doubted keeps a paradigm's forms to be found, and never written.
func doubted(p paradigm) paradigm {
	for slot := range p {
		p[slot] = "-/" + p[slot]
	}
	return p
}

// endsInIrregular reports whether a word may be a compound of an irregular one, as "resublet" and "dormouse" are.
func endsInIrregular(word string, mark byte) bool {
	slot, ending := pluralSlot, "s"
	if mark == verbMark {
		slot, ending = participleSlot, "ed"
	}
	for at := 1; at < len(word)-1; at++ {
		if p := listedParadigm(word[at:], mark); p != nil && p[slot] != "-" {
			if form := p.form(word[at:], slot); !strings.HasSuffix(form, ending) || !strings.HasPrefix(form, word[at:len(word)-1]) {
				return true
			}
		}
	}
	return false
}

// guess makes a paradigm by the rules of spelling. It leaves in doubt what depends on stress, sound or origin.
func guess(word string, mark byte) paradigm {
	switch {
	case mark == verbMark:
		return paradigm{withS(word), suffixed(word, "ing"), suffixed(word, "ed"), suffixed(word, "ed")}
	case endsWith(word, "man"):
		return paradigm{"-/0s/2en"}
	case endsWith(word, "is"):
		return paradigm{"-/0es/2es"}
	case endsWith(word, "s") && !endsWith(word, "ss"), endsWith(word, "um", "a", "ex", "ix", "eau", "f", "fe"):
		return doubted(paradigm{withS(word)})
	}
	return paradigm{withS(word)}
}

func withS(word string) string {
	switch {
	case endsInConsonantY(word):
		return "1ies"
	case endsWith(word, "s", "x", "z", "sh", "tch"):
		return "0es"
	case endsWith(word, "o", "ch"):
		return "-/0s/0es"
	}
	return "0s"
}

// suffixed returns the edits that add an ending which begins with a vowel.
func suffixed(word, ending string) string {
	last := word[len(word)-1:]
	switch {
	case ending == "ing" && endsWith(word, "ie"):
		return "2ying"
	case ending == "ing" && endsWith(word, "ee", "oe", "ye"):
		return "0ing"
	case last == "e":
		return "1" + ending
	case ending != "ing" && endsInConsonantY(word):
		return "1i" + ending
	case last == "c":
		return "-/0" + ending + "/0k" + ending
	case mayDouble(word):
		return "-/0" + ending + "/0" + last + ending
	}
	return "0" + ending
}

func endsInConsonantY(word string) bool {
	return len(word) > 1 && endsWith(word, "y") && !strings.Contains(vowels, word[len(word)-2:len(word)-1])
}

// mayDouble reports whether a word ends in a vowel and a consonant that stress would double. Two vowels may be
// two syllables, as in "dial" and "fuel", or one, as in "quit".
func mayDouble(word string) bool {
	n := len(word)
	if n < 2 || !strings.Contains("bdfgklmnprstvz", word[n-1:]) || !strings.Contains(vowels+"y", word[n-2:n-1]) {
		return false
	}
	return !endsWith(word[:n-1], "ai", "ea", "ee", "oa", "oi", "oo", "ou", "au")
}

func endsWith(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
