package syntax

import "strings"

// Orthography is a language's orthography.toml. Words are written without their last full stop.
// An entry in lower case matches any case; a single letter, or an entry with a capital, matches only as written.
type Orthography struct {
	// Leading abbreviations stand before what they qualify, and never end a sentence.
	Leading wordSet `toml:"leading"`
	// Abbreviations end a sentence only before an opener.
	Abbreviations wordSet `toml:"abbreviations"`
	// AbbreviationEndings make an abbreviation of any word that ends in one.
	AbbreviationEndings []string `toml:"abbreviation_endings"`
	// Units are abbreviations that close a quantity. They also end a sentence before a common word with a capital.
	Units wordSet `toml:"units"`
	// DateUnits close a date or a reference, which the name of an act or a body often follows. They end a
	// sentence as units do, but not before a word with one of the Genitives as its ending.
	DateUnits wordSet  `toml:"date_units"`
	Genitives []string `toml:"genitives"`
	// NameStems start the common words that have a capital within a sentence too.
	NameStems wordSet `toml:"name_stems"`
	// BeforeNumber words are abbreviations before a number, and ordinary words elsewhere.
	BeforeNumber wordSet `toml:"before_number"`
	// Openers are words that have a capital only at the start of a sentence.
	Openers wordSet `toml:"openers"`
	// Ordinals is set where a full stop makes a number an ordinal.
	Ordinals bool `toml:"ordinals"`
	// Months tell the day that closes a date from other ordinals, and a year from a clause's number.
	Months wordSet `toml:"months"`
	// Provisions are the words that stand beside the number of a section, chapter or annex.
	Provisions wordSet `toml:"provisions"`
	// Clitics are the endings that are tokens of their own.
	Clitics []string `toml:"clitics"`
	// IsWord reports whether a form in lower case is a common word, and so no name.
	IsWord func(string) bool `toml:"-"`
}

type wordSet map[string]bool

// UnmarshalText reads words separated by white space.
func (s *wordSet) UnmarshalText(text []byte) error {
	*s = wordSet{}
	for word := range strings.FieldsSeq(string(text)) {
		(*s)[word] = true
	}
	return nil
}

func (s wordSet) has(word string) bool {
	return s[word] || !isLetter(word) && s[strings.ToLower(word)]
}

func (r *Orthography) abbreviates(word string) bool {
	for _, ending := range r.AbbreviationEndings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return r.Abbreviations.has(word) || r.Units.has(word) || r.DateUnits.has(word) || isDotted(word)
}

// CommonOrthography holds for most European languages.
var CommonOrthography = &Orthography{
	Ordinals: true,
	Leading:  wordSet{"dr": true, "prof": true, "mr": true, "mrs": true, "nr": true},
}
