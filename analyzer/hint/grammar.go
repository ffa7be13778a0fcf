package hint

// A grammar is the part of a language's rules that needs code. Every field is optional.
type grammar struct {
	// functions are called from replacements: {capture|name} or {capture|name:argument}.
	// One that is not sure of its answer returns false, and the hint then has no fix.
	functions map[string]func(call) (string, bool)
	// tests are called from patterns, as %name, with one word in lower case.
	tests map[string]func(rules *ruleSet, word string) bool
	// forms lists the words that ~lemma matches. In a replacement, ~lemma calls the function "like".
	forms func(rules *ruleSet, lemma string) []string
	// article returns the right form of word, in lower case, now that a fix has put next after it.
	// It returns word itself for anything but an article. was is the word that followed before the
	// fix, or empty where the fix wrote word too.
	article func(word, next, was string) string
	// fits may refuse a finished replacement, which is the call's text, among the words around it.
	fits func(call) bool
	// inflects recognises the forms of a team's word that the endings in hints.toml cannot describe.
	inflects func(word, lemma string) bool
	// swapped returns a team's wording in the form that suits the place of the call's text. Its arguments are
	// the last word of the team's phrase, and the wording.
	swapped func(call) (string, bool)
	// sameForm reports whether words that a model wrote have the form of those that they replace.
	sameForm func(rules *ruleSet, old, updated []string) bool
}

// A call is the input of an inflection function.
type call struct {
	// text is the capture, or the result of the function before this one.
	text string
	args []string
	// before and after are the sentence's tokens on each side of the capture.
	before, after []token
	rules         *ruleSet
}

// grammars is filled by the init function of each language's file.
var grammars = map[string]grammar{}
