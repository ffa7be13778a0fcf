package syntax

// Inflector knows the forms of one language's words. Every form that Plainly writes comes from it.
// Lemmas and features are the parser's, and lemmas are in lower case.
type Inflector interface {
	// Inflect returns a word's form, or false where it is not sure of it.
	Inflect(lemma string, features Features) (string, bool)
	// Forms returns every form that a word may have, to find it in a text that is not parsed. It guesses at a word
	// that it does not know, so its answers are never written.
	Forms(lemma string) []string
	// VerbOf returns the verb of an action noun or a participle, or false.
	VerbOf(lemma string) (string, bool)
	// Knows reports whether a lemma is in the tables as that part of speech.
	Knows(lemma, tag string) bool
}
