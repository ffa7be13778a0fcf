package guard

import (
	"regexp"
	"slices"
	"strings"

	"plainly/analyzer/language"
)

var quotationPattern = regexp.MustCompile(`"([^"]+)"|„([^“”"]+)[“”"]|“([^”]+)”|«([^»]+)»|»([^«]+)«|(?:^|[\s(])['‘]([^'‘’]+)['’](?:$|[^\pL])`)

// literalChanges compares what must stay letter for letter: addresses and quoted terms.
func (c comparison) literalChanges(strict bool) []Difference {
	terms := setChanges(Term, c.old.quotations(), c.new.quotations())
	if !strict {
		// A writer may respell a term, and add or remove its quotation marks.
		terms = slices.DeleteFunc(terms, func(d Difference) bool {
			return strings.Contains(squeezed(c.new.text), squeezed(d.Before)) && strings.Contains(squeezed(c.old.text), squeezed(d.After))
		})
	}
	return slices.Concat(setChanges(Address, c.old.addresses(), c.new.addresses()), terms)
}

var spacing = strings.NewReplacer(" ", "", "-", "", "–", "")

func squeezed(text string) string { return spacing.Replace(strings.ToLower(text)) }

func setChanges(kind Kind, before, after []string) []Difference {
	var lost, gained []Difference
	for _, literal := range before {
		if !slices.Contains(after, literal) {
			lost = append(lost, Difference{kind, literal, ""})
		}
	}
	for _, literal := range after {
		if !slices.Contains(before, literal) {
			gained = append(gained, Difference{kind, "", literal})
		}
	}
	return sideBySide(lost, gained)
}

func (t *reading) addresses() []string {
	var found []string
	for i := range t.tokens {
		if t.is(i, address) {
			found = append(found, t.quote(i, i))
		}
	}
	return found
}

func (t *reading) quotations() []string {
	if !strings.ContainsAny(t.text, `"„“«»'‘`) {
		return nil
	}
	var found []string
	for _, groups := range quotationPattern.FindAllStringSubmatch(t.text, -1) {
		found = append(found, strings.Trim(strings.Join(groups[1:], ""), " .,"))
	}
	return found
}

// nameChanges compares names and capitalised defined terms. Their endings may change, and no synonym will do.
func (c comparison) nameChanges(strict bool) []Difference {
	var lost, gained []Difference
	for _, name := range c.lostNames(strict) {
		lost = append(lost, Difference{Name, name, ""})
	}
	for _, name := range c.reversed().lostNames(strict) {
		gained = append(gained, Difference{Name, "", name})
	}
	return sideBySide(lost, gained)
}

func (c comparison) lostNames(strict bool) []string {
	var names []string
	for _, run := range c.old.runs(func(i int) bool { return c.old.tokens[i].wordy() && c.old.tokens[i].capital }) {
		for i := run[0]; i <= run[1]; i++ {
			if c.old.tokens[i].wordy() && !c.keepsName(i, strict) && c.old.isName(i) {
				first, last := i, i
				for first > run[0] && c.old.tokens[first-1].capital {
					first--
				}
				for last < run[1] && c.old.tokens[last+1].capital {
					last++
				}
				names, i = append(names, c.old.quote(first, last)), last
			}
		}
	}
	return names
}

func (t *reading) isName(i int) bool {
	word := &t.tokens[i]
	if !word.initial {
		// A word that is empty elsewhere can be the first half of a defined term.
		return !word.filler || t.is(i+1, content) && t.tokens[i+1].capital
	}
	return t.isAcronym(i) || t.partner[i] == none && t.is(i+1, content) && t.tokens[i+1].capital && !language.HasWord(t.code, word.lower)
}

func (t *reading) isAcronym(i int) bool {
	return t.length(i) > 1 && t.quote(i, i) == strings.ToUpper(t.quote(i, i))
}

func (c comparison) keepsName(i int, strict bool) bool {
	name := &c.old.tokens[i]
	for j := range c.new.tokens {
		word := &c.new.tokens[j]
		if strict && !word.capital {
			continue
		}
		if word.lower == name.lower || !c.old.isAcronym(i) && c.old.inflects(name, word) {
			return true
		}
	}
	return false
}

// inflects is stricter than related: two surnames may share a stem, but they differ in more than a case ending.
func (r *rules) inflects(a, b *token) bool {
	return a.party == b.party && share(r.stemmer.inflections(a.lower), r.stemmer.inflections(b.lower))
}
