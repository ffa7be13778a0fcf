package hungarian

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/language"
)

// Noun is a noun without a case ending.
type Noun struct {
	// Lemma is the singular, with no possessive ending.
	Lemma             string
	Plural, Possessed bool
	// Adjectival nouns, such as "jogosult" and "vezető", may instead describe the word after them.
	Adjectival bool

	accusative, possessed, plural string
	harmony                       harmony
}

type lexicon struct {
	nouns map[string]Noun
	// nominatives maps the accusative of each lemma back to it.
	nominatives map[string]string
}

func dataLines(name string) []string {
	var lines []string
	for line := range strings.Lines(string(language.File("hu", name))) {
		if line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

var nouns = sync.OnceValue(func() lexicon {
	lines := dataLines("nouns.txt")
	l := lexicon{make(map[string]Noun, 3*len(lines)), make(map[string]string, len(lines))}
	for _, line := range lines {
		forms := strings.Fields(line)
		lemma, accusative, possessed, plural := forms[0], forms[1], forms[2], forms[3]
		h := back
		if lastRune(possessed) == 'e' {
			h = frontHarmony(lemma)
		}
		for _, form := range [...]string{possessed, plural} {
			if _, taken := l.nouns[form]; !taken {
				l.nouns[form] = Noun{Lemma: lemma, Plural: form == plural, Possessed: form == possessed, harmony: h}
			}
		}
		l.nouns[lemma] = Noun{Lemma: lemma, Adjectival: len(forms) > 4, accusative: accusative, possessed: possessed, plural: plural, harmony: h}
		l.nominatives[accusative] = lemma
	}
	return l
})

// Parse recognises a noun in the nominative, given in lower case.
func Parse(word string) (Noun, bool) {
	if noun, found := parseSimple(word); found {
		return noun, true
	}
	// The other possessive endings are built on the third person singular.
	for _, ending := range [...]struct {
		written, singular string
		plural            bool
	}{{"ai", "a", true}, {"ei", "e", true}, {"aik", "a", true}, {"eik", "e", true}, {"uk", "a", false}, {"ük", "e", false}} {
		if stem, cut := strings.CutSuffix(word, ending.written); cut {
			if noun, found := parseSimple(stem + ending.singular); found && noun.Possessed {
				noun.Plural = ending.plural
				return noun, true
			}
		}
	}
	return Noun{}, false
}

func parseSimple(word string) (Noun, bool) {
	if noun, found := nouns().nouns[word]; found {
		return noun, true
	}
	if noun, found := parseDerived(word); found {
		return noun, true
	}
	for at := range word {
		if noun, found := nouns().nouns[word[at:]]; found && !noun.Adjectival && isCompound(word[:at], noun.Lemma) {
			noun.Lemma, noun.accusative = word[:at]+noun.Lemma, word[:at]+noun.accusative
			noun.possessed, noun.plural = word[:at]+noun.possessed, word[:at]+noun.plural
			return noun, true
		}
	}
	return Noun{}, false
}

// isCompound guards against a short noun that ends a longer word by chance.
func isCompound(first, last string) bool {
	const longEnough = 5
	if strings.HasSuffix(first, "-") {
		return true
	}
	length := utf8.RuneCountInString(last)
	if utf8.RuneCountInString(first) < 3 || length < 3 {
		return false
	}
	noun, known := nouns().nouns[first]
	return length >= longEnough || endsWith(last, "szám", "kód", "díj", "hely", "cím") || known && noun.Lemma == first || endsWith(first, "ás", "és", "ság", "ség")
}

// parseDerived reads the regular nouns in -ás, -és, -ság and -ség.
func parseDerived(word string) (Noun, bool) {
	for _, suffix := range [...]struct {
		text, possessed, plural, accusative string
		harmony                             harmony
	}{{"ás", "a", "ok", "t", back}, {"és", "e", "ek", "t", front}, {"ság", "a", "ok", "ot", back}, {"ség", "e", "ek", "et", front}} {
		at := strings.LastIndex(word, suffix.text)
		if at < 2 {
			continue
		}
		lemma, ending := word[:at+len(suffix.text)], word[at+len(suffix.text):]
		if lemma == "kevés" || lemma == "egymás" || lemma == "hibás" || endsWith(lemma, "órás", "katás", "áfás") {
			break
		}
		if ending == "" || ending == suffix.possessed || ending == suffix.plural {
			return Noun{
				lemma, ending == suffix.plural, ending == suffix.possessed, false,
				lemma + suffix.accusative, lemma + suffix.possessed, lemma + suffix.plural, suffix.harmony,
			}, true
		}
	}
	return Noun{}, false
}

// Case is a case ending, named by its back-vowel form.
type Case string

// The cases that are more than an ending added to the stem.
const (
	Nominative   Case = ""
	Accusative   Case = "t"
	Instrumental Case = "val"
	Temporal     Case = "kor"
	Superessive  Case = "n"
)

var caseEndings = map[Case][]string{
	"nak": {"nak", "nek"}, "nál": {"nál", "nél"}, "ban": {"ban", "ben"}, "ba": {"ba", "be"}, "ból": {"ból", "ből"},
	"ra": {"ra", "re"}, "ról": {"ról", "ről"}, "tól": {"tól", "től"}, "hoz": {"hoz", "hez", "höz"},
	"ért": {"ért"}, "ig": {"ig"}, Instrumental: {"val", "vel"}, Temporal: {"kor"}, Superessive: {"on", "en", "ön"},
}

// Inflect puts a noun, an acronym or a whole number in a case.
func Inflect(word string, c Case) (string, bool) {
	if isDigits(word) {
		return hyphenate(word, []string{lastOfNumber(word)}, c)
	}
	if isAcronym(word) {
		return hyphenate(word, readings(word, lastRune), c)
	}
	noun, found := Parse(strings.ToLower(word))
	if !found {
		return "", false
	}
	h := noun.harmony
	if h != back {
		h = frontHarmony(word)
	}
	switch {
	case c == Nominative:
		return word, true
	case c != Accusative:
		return attach(word, h, c), true
	case !noun.Plural && !noun.Possessed:
		return withCaseOf(word, noun.accusative), true
	case isVowel(lastRune(word)):
		return lengthen(word) + "t", true
	}
	return word + h.pick("at", "et"), true
}

// withCaseOf gives a form in lower case the capitals of the word that it begins like.
func withCaseOf(word, form string) string {
	letters := []rune(form)
	for i, letter := range []rune(word) {
		if i < len(letters) && unicode.IsUpper(letter) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}

func attach(word string, h harmony, c Case) string {
	ending := h.pick(caseEndings[c]...)
	switch {
	case c == Temporal:
		return word + ending
	case c == Superessive && isVowel(lastRune(word)):
		return lengthen(word) + "n"
	case c == Instrumental && lastRune(word) == 'x':
		return word + "sz" + ending[1:]
	case c == Instrumental && !isVowel(lastRune(word)):
		return double(word) + ending[1:]
	}
	return lengthen(word) + ending
}

// hyphenate adds the ending that every reading of a number or an acronym would take.
func hyphenate(word string, spoken []string, c Case) (string, bool) {
	if c == Nominative {
		return word, true
	}
	var agreed string
	for _, reading := range spoken {
		h := harmonyOf(reading)
		var ending string
		switch vowel := isVowel(lastRune(reading)); {
		case (c == Accusative || c == Superessive) && vowel:
			ending = string(c)
		case c == Accusative:
			return "", false
		case c == Instrumental && !vowel:
			letters, _ := finalConsonant(reading)
			ending = letters + h.pick("al", "el")
		default:
			ending = h.pick(caseEndings[c]...)
		}
		if agreed != "" && agreed != ending {
			return "", false
		}
		agreed = ending
	}
	return word + "-" + agreed, true
}

// Uninflect returns the nominative of a known noun that stands in the given case.
func Uninflect(word string, c Case) (string, bool) {
	var stems []string
	switch c {
	case Nominative:
		stems = []string{word}
	case Accusative:
		stems = accusativeStems(word)
	default:
		for _, ending := range append([]string{string(c)}, caseEndings[c]...) {
			if stem, cut := strings.CutSuffix(word, ending); cut {
				stems = append(stems, shorten(stem), strings.TrimSuffix(stem, "-"))
			}
		}
	}
	for _, stem := range stems {
		if again, known := Inflect(stem, c); known && again == word {
			return stem, true
		}
	}
	return "", false
}

// accusativeStems guesses where an accusative comes from. The possessive comes first: "napját" is not from "napjá".
func accusativeStems(word string) []string {
	stem, cut := strings.CutSuffix(word, "t")
	if !cut || stem == "" {
		return nil
	}
	stems := []string{shorten(stem), withoutLast(stem)}
	for at := range word {
		if lemma, found := nouns().nominatives[word[at:]]; found {
			stems = append(stems, word[:at]+lemma)
		}
	}
	return stems
}

// CaseOf finds the case of a known noun, and its nominative. It does not look for the instrumental after a consonant.
func CaseOf(word string) (c Case, nominative string, found bool) {
	for _, c := range [...]Case{Nominative, Accusative, "nak", "nál", "ban", "ba", "ból", "ra", "ról", "tól", "hoz", "ért", "ig", Superessive} {
		if nominative, found := Uninflect(word, c); found {
			return c, nominative, true
		}
	}
	return "", "", false
}

// Demonstrative returns the form of "az" that agrees with a noun's case and number.
func Demonstrative(c Case, plural bool) string {
	switch {
	case plural && c == Superessive:
		return "azokon"
	case c == Superessive:
		return "azon"
	case plural && c == Nominative:
		return "azok"
	case plural && c == Accusative:
		return "azokat"
	case plural:
		return "azok" + string(c)
	case c == Nominative || c == Accusative || c == "ért":
		return "az" + string(c)
	case c == "ig":
		return "addig"
	}
	return "a" + string(c[:1]) + string(c)
}

// Day puts a day of the month in a case: the superessive, "ig", "tól", "val" or "ra".
func Day(digits string, c Case) (string, bool) {
	if !isDigits(digits) || len(digits) > 2 {
		return "", false
	}
	if c == "ig" && digits != "1" {
		return digits + "-ig", true
	}
	// Days are ordinals: "másodika" has back vowels though "kettő" has not, but "tizenkettedike" has front ones.
	h, possessive := harmonyOf(lastOfNumber(digits)), "é"
	switch {
	case digits == "1":
		possessive = "jé"
	case digits == "2" || h == back:
		h, possessive = back, "á"
	}
	if c == Superessive {
		return digits + "-" + possessive + "n", true
	}
	return digits + "-" + possessive + h.pick(caseEndings[c]...), true
}

// Like puts a noun in the form that a word has, where that word is a form of lemma: its plural or its third
// person's possessive, in any case. It fails where forms that are spelt alike would differ in the new noun.
func Like(word, lemma, noun string) (string, bool) {
	from, to := stemsOf(lemma), stemsOf(noun)
	agreed := ""
	for i, stem := range from {
		for _, c := range append(slices.Sorted(maps.Keys(caseEndings)), Nominative, Accusative) {
			if form, known := Inflect(stem, c); !known || form != word {
				continue
			}
			if i >= len(to) {
				return "", false
			}
			form, known := Inflect(to[i], c)
			if !known || agreed != "" && agreed != form {
				return "", false
			}
			agreed = form
		}
	}
	return agreed, agreed != ""
}

// stemsOf returns a word and, where it is a known noun's singular, its plural and its possessive.
func stemsOf(word string) []string {
	noun, found := Parse(strings.ToLower(word))
	if !found || noun.Plural || noun.Possessed {
		return []string{word}
	}
	return []string{word, withCaseOf(word, noun.plural), withCaseOf(word, noun.possessed)}
}
