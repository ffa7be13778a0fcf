package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// longestActName is the most bytes in the short name of an act.
const longestActName = 8

// scanner decides where sentences end. Every decision looks at a bounded number of fields.
type scanner struct {
	*Orthography
	fields []field
	// first is the index of the current sentence's first field.
	first int
}

func (s *scanner) at(i int) field {
	if i < 0 || i >= len(s.fields) {
		return field{}
	}
	return s.fields[i]
}

// endsAfter reports whether a sentence ends between field i and the next.
func (s *scanner) endsAfter(i int) bool {
	t, following := s.fields[i], s.fields[i+1]
	if t.nextWord == 0 {
		return false
	}
	if s.startsNextItem(i + 1) {
		return true
	}
	stop := t.stop()
	if stop == "" || s.continues(i) {
		return false
	}
	if following.text == "." {
		return s.opensWithEllipsis(i)
	}
	if t.aside > s.first || s.closesQuotedName(i) {
		return strings.HasSuffix(t.after, ")") && following.aside != t.aside && s.opens(t.nextWord) && !s.Leading.has(t.word)
	}
	switch {
	case t.word == "" && (stop == "..." || stop == "…"):
		// In brackets an ellipsis marks words left out of a quotation, and "I" has a capital anywhere.
		return t.text == stop && s.isCapitalised(t.nextWord) && s.fields[t.nextWord].word != "I"
	case t.word == "" && len(stop) > len("...."):
		// A row of dots is a blank to fill in.
		return s.opens(t.nextWord)
	case t.text == "." && s.at(i-1).text == ".":
		// Three spaced dots are a pause; a fourth is a full stop.
		return s.at(i-3).text == "." || s.at(i-3).stop() == "."
	case stop == "." && strings.HasPrefix(strings.TrimPrefix(t.after, "°"), "."):
		return s.endsAtFullStop(i)
	}
	return true
}

// continues reports whether what follows field i cannot start a sentence.
func (s *scanner) continues(i int) bool {
	following, next := s.fields[i+1], s.fields[s.fields[i].nextWord]
	if strings.ContainsAny(following.text[:1], ",;:!?)]&") || s.fields[i].isNumeric() && s.isSectionSign(i+1) {
		return true
	}
	if s.isItemMark(i + 1) {
		return !s.isCapitalised(i + 2)
	}
	// A name such as eBay or ePapír starts a sentence as it is.
	return unicode.IsLower(next.initial()) && !strings.ContainsFunc(next.word, unicode.IsUpper)
}

// closesQuotedName reports whether field i is a single quoted word such as "Stop!" inside a sentence.
func (s *scanner) closesQuotedName(i int) bool {
	t := s.fields[i]
	return i > s.first && t.before != "" && !strings.HasSuffix(t.after, t.stop()) && t.stop() != "." && !s.opens(t.nextWord)
}

// opensWithEllipsis reports whether a full stop is followed by a spaced ellipsis that belongs to the next sentence.
func (s *scanner) opensWithEllipsis(i int) bool {
	return s.fields[i].isWord() && s.fields[i].nextWord == i+4 && s.at(i+2).text == "." && s.at(i+3).text == "."
}

// endsAtFullStop tells a sentence's full stop from that of an abbreviation, an initial or an ordinal.
func (s *scanner) endsAtFullStop(i int) bool {
	t := s.fields[i]
	next := s.fields[t.nextWord]
	word := t.word[strings.LastIndexAny(t.word, "/(")+1:]
	switch {
	case s.Leading.has(word):
		return false
	case s.BeforeNumber.has(word) && s.isNumber(i+1):
		return false
	case s.abbreviates(word):
		return s.opens(t.nextWord) || s.endsAtUnit(i, word)
	case word == "1" && strings.HasSuffix(s.at(i-1).text, ":"):
		// A list begins.
		return false
	case s.Ordinals && (t.isNumeric() && !strings.ContainsFunc(t.word, unicode.IsLower) || isRomanRange(word)):
		return s.endsAtOrdinal(i)
	case isLetter(word) && !t.isNumeric() && (word == t.word || isLetter(t.word[:1])):
		// An initial, unless it names an annex or the like: "Exhibit A."
		return s.opens(t.nextWord) || !s.Ordinals && s.isProvision(i-1) && s.isCapitalised(i+1)
	case s.Ordinals && unicode.IsUpper(t.initial()) && len(t.word) <= longestActName && next.isNumeric():
		// Acts coin their own short names, which no list can hold: "Xyz. 5. §".
		return !s.isProvision(t.nextWord + 1)
	}
	return true
}

// endsAtUnit reports whether token i closes a quantity, and the next word has a capital only because it starts a sentence.
func (s *scanner) endsAtUnit(i int, unit string) bool {
	date, next := s.DateUnits.has(unit), s.at(i+1)
	counted := s.at(i-1).isNumeric() || s.at(i-2).isNumeric() && s.at(i-1).after == "."
	if !date && !s.Units.has(unit) || !counted || next.before != "" || !s.isCapitalised(i+1) || s.Leading.has(next.word) || isLetter(next.word) {
		return false
	}
	lower := strings.ToLower(next.word)
	for end := range lower + " " {
		if s.NameStems[lower[:end]] {
			return false
		}
	}
	genitive := slices.ContainsFunc(s.Genitives, func(ending string) bool { return strings.HasSuffix(lower, ending) })
	return strings.ContainsFunc(next.word, unicode.IsLower) && (!date || !genitive) && s.IsWord(lower)
}

func (s *scanner) endsAtOrdinal(i int) bool {
	t := s.fields[i]
	next := s.fields[t.nextWord]
	switch {
	case s.opens(t.nextWord):
		return true
	case s.isNumber(i+1) || s.isProvision(i+1) || s.Months.has(next.word):
		return false
	}
	// A date's day or a decimal is no ordinal of the word after it.
	return s.Months.has(s.at(i-1).word) || strings.Contains(t.word, ",")
}

// opens reports whether field i is sure to start a sentence.
func (s *scanner) opens(i int) bool {
	t := s.at(i)
	if isLetter(t.word) && (t.after != "" || s.at(i+1).word == "") {
		return false
	}
	// In text that is all capitals, a capital tells nothing.
	shouted := !isLetter(t.word) && !strings.ContainsFunc(t.word, unicode.IsLower)
	return s.isCapitalised(i) && !shouted && s.Openers.has(t.word)
}

func (s *scanner) isCapitalised(i int) bool { return unicode.IsUpper(s.at(i).initial()) }

func (s *scanner) isNumber(i int) bool {
	t := s.at(i)
	return strings.ContainsFunc(t.word, unicode.IsDigit) || isRoman(t.word) && t.word != "I" || s.isSectionSign(i)
}

func (s *scanner) isProvision(i int) bool {
	return s.isSectionSign(i) || s.Provisions.has(s.at(i).word)
}

func (s *scanner) isSectionSign(i int) bool { return strings.HasPrefix(s.at(i).text, "§") }

// isItemMark reports whether field i is a list item's letter, such as "b)" or "(iv)".
func (s *scanner) isItemMark(i int) bool {
	t := s.at(i)
	return t.after == ")" && t.word != "" && !t.isNumeric() && !t.isWord()
}

// startsNextItem reports whether field i repeats the current sentence's list marker with the next number.
func (s *scanner) startsNextItem(i int) bool {
	first := s.first
	if s.fields[first].word == "" {
		if s.fields[i].text != s.fields[first].text {
			return false
		}
		first, i = first+1, i+1
	}
	marker, t := s.at(first), s.at(i)
	if t.after == "" || t.after != marker.after || t.before != marker.before || !strings.ContainsAny(t.after, ".)") {
		return false
	}
	if s.Ordinals && t.after == "." && !s.opens(i+1) {
		return false
	}
	return succeeds(t.word, marker.word) && s.isCapitalised(i+1) && !s.BeforeNumber.has(s.at(i-1).word) && !s.isProvision(i-1)
}

func succeeds(label, previous string) bool {
	if number, err := strconv.Atoi(previous); err == nil {
		return label == strconv.Itoa(number+1)
	}
	// Capitals are left out: "A. B. Smith" is a name.
	return len(label) == 1 && len(previous) == 1 && unicode.IsLower(rune(label[0])) && label[0] == previous[0]+1
}
