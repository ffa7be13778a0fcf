package guard

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"plainly/analyzer/language"
)

// ruleFile is a language's guard.toml. docs/meaning-guard.md describes its keys.
type ruleFile struct {
	Function, Fillers, Supports list
	Parties, References         list
	Joints                      list
	Persons, Numbers, Units     map[string]list
	Months                      []list
	// Ambiguous number words and months count only beside a unit or a number: "one day", "5 May".
	Ambiguous list
	// DateLinks may stand between a day and its month, and OrdinalStop says that "1." is an ordinal.
	DateLinks   list `toml:"date_links"`
	OrdinalStop bool `toml:"ordinal_stop"`
	Synonyms    []list
	// Frames are synonyms of two words that may stand far apart.
	Frames    list
	Opposites []list
	// Distinct words are alike in everyday use, but not in law: "statutory" and "legal".
	Distinct []list
	Stem     stemFile
	Roles    roleFile
	Forms    formFile
	Clauses  clauseFile

	Negation, Modal, Conjunction, Condition, Bound []markFile
}

type markFile struct {
	Sense                     string
	Words, Prefixes, Suffixes list
	// Only and Except narrow the words that an affix applies to.
	Only, Except list
	// A mark is weak where no word of its clause ends in one of Needs, where one of Unless is beside it, or where
	// one of Impersonal is and no party comes before it: "the lease shall start".
	Needs, Unless, Impersonal list
	// Otherwise is a further sense that the mark has where Unless or Impersonal applies.
	Otherwise string
	markTraits
}

// markTraits say how a mark behaves.
type markTraits struct {
	// Weak marks have other uses too. They can stand in for a firm one, but may come and go.
	Weak bool
	// Implied marks are weak ones that only a source may have: a participle may become an "if", but not the reverse.
	Implied bool
	// Content marks are weak ones that are also ordinary words, to be kept unless a firm mark takes their place.
	Content bool
	// Addable marks may appear, but not vanish.
	Addable bool
	// Backward marks govern the words before them.
	Backward bool
	// Negated marks carry a negation: "prohibited" is "not" and "may".
	Negated bool
	// Reaching negations also govern a modal later in the clause: "no tenant shall".
	Reaching bool
	// Numeric marks are firm only at a figure: "by 5 May".
	Numeric bool
	// Lexical marks are numeric ones that are ordinary words elsewhere: "több".
	Lexical bool
	// Tight marks govern the next word rather than the clause: "only", "all".
	Tight bool
	// Minor marks are checked in a candidate, but not listed as facts, unless as the affix of a word that is kept.
	Minor bool
}

type markRule struct {
	markTraits
	kind                                         Kind
	sense, otherwise                             string
	prefixes                                     []string
	suffixes                                     map[string]bool
	only, except, needsWords, unless, impersonal []string
}

// entry is what the rules say of a word or a phrase.
type entry struct {
	class class
	value string
	mark  *markRule
}

type rules struct {
	code        string
	entries     phrasebook[entry]
	hints       phrasebook[*markRule]
	parties     phrasebook[string]
	fillers     phrasebook[bool]
	supports    phrasebook[bool]
	affixes     []*markRule
	joints      map[string]bool
	frames      phrasebook[bool]
	ambiguous   map[string]bool
	dateLinks   map[string]bool
	ordinalStop bool
	stemmer     stemmer
	roles       roleRules
	synonyms    []list
	opposites   []sides
	forms       formRules
	clauses     clauseRules
}

var rulesOf = language.Lazy(func(code string) *rules {
	file := language.Decode[ruleFile](code, "guard.toml")
	r := &rules{
		code: code, entries: phrasebook[entry]{}, hints: phrasebook[*markRule]{}, parties: phrasebook[string]{},
		fillers: phrasebook[bool]{}, supports: phrasebook[bool]{},
		joints: file.Joints.set(), frames: phrasebook[bool]{}, ambiguous: file.Ambiguous.set(),
		dateLinks: file.DateLinks.set(), ordinalStop: file.OrdinalStop,
		stemmer: newStemmer(file.Stem), roles: newRoleRules(file.Roles), synonyms: file.Synonyms,
		opposites: sidesOf(slices.Concat(file.Opposites, file.Distinct)), forms: newFormRules(file.Forms), clauses: newClauseRules(file.Clauses),
	}
	for i, month := range file.Months {
		r.entries.add(month, entry{class: monthName, value: strconv.Itoa(i + 1)})
	}
	r.addMarks(Negation, file.Negation)
	r.addMarks(Modal, file.Modal)
	r.addMarks(Conjunction, file.Conjunction)
	r.addMarks(Condition, file.Condition)
	r.addMarks(Number, file.Bound)
	r.addValues(numberWord, file.Numbers)
	r.addValues(unitWord, file.Units)
	r.addValues(person, file.Persons)
	r.entries.add(file.References, entry{class: referenceWord})
	r.entries.add(file.Function, entry{class: function})
	r.frames.add(file.Frames, true)
	r.fillers.add(file.Fillers, true)
	r.supports.add(file.Supports, true)
	for party := range strings.SplitSeq(string(file.Parties), ",") {
		r.parties.add(list(party), party)
	}
	return r
})

func (r *rules) addValues(c class, values map[string]list) {
	for _, value := range slices.Sorted(maps.Keys(values)) {
		r.entries.add(values[value], entry{class: c, value: value})
	}
}

func (r *rules) addMarks(kind Kind, marks []markFile) {
	for _, m := range marks {
		rule := &markRule{
			markTraits: m.markTraits, kind: kind, sense: m.Sense, otherwise: m.Otherwise, prefixes: m.Prefixes.patterns(),
			suffixes: m.Suffixes.set(), except: m.Except.patterns(), needsWords: m.Needs.patterns(),
			only: m.Only.patterns(), unless: m.Unless.patterns(), impersonal: m.Impersonal.patterns(),
		}
		rule.Weak = m.Weak || m.Implied || m.Content
		if m.Content {
			r.hints.add(m.Words, rule)
		} else {
			r.entries.add(m.Words, entry{class: function, mark: rule})
		}
		if m.Prefixes != "" || m.Suffixes != "" {
			r.affixes = append(r.affixes, rule)
		}
	}
}

func (m *markRule) appliesTo(word string) bool {
	return !fitsAny(m.except, word) && (m.only == nil || fitsAny(m.only, word))
}

// strip returns a word without the mark's affix, if it has one. A tail such as the "ig" of "5-ig" may be all affix.
func (m *markRule) strip(word string, tail bool) (string, bool) {
	const shortestRest = 3
	for _, prefix := range m.prefixes {
		if rest, found := strings.CutPrefix(word, prefix); found && len(rest) >= shortestRest {
			return rest, m.appliesTo(word)
		}
	}
	if len(m.suffixes) == 0 {
		return word, false
	}
	from := max(shortestRest-1, len(word)-longestSuffix)
	if tail {
		from = 0
	}
	for i := from; i < len(word); i++ {
		if m.suffixes[word[i:]] {
			return word[:i], m.appliesTo(word)
		}
	}
	return word, false
}
