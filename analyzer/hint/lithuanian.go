package hint

import "plainly/analyzer/hint/lithuanian"

func init() {
	g := grammar{functions: map[string]func(call) (string, bool){}, tests: map[string]func(*ruleSet, string) bool{}, swapped: ltSwapped}
	for name, test := range lithuanian.Tests {
		g.tests[name] = func(rules *ruleSet, word string) bool { return test(word, rules.is) }
	}
	for name, recast := range lithuanian.Recasts {
		g.functions[name] = func(c call) (string, bool) {
			match := lithuanian.Match{
				Before: lithuanianTokens(c.before), Tokens: lithuanianTokens(tokenise(c.text)), After: lithuanianTokens(c.after),
				Arguments: c.args, Lists: c.rules.is,
			}
			text := recast(match)
			return text, text != ""
		}
	}
	grammars["lt"] = g
}

func lithuanianTokens(tokens []token) []lithuanian.Token {
	converted := make([]lithuanian.Token, len(tokens))
	for i, t := range tokens {
		converted[i] = lithuanian.Token{Text: t.text, Glued: i > 0 && tokens[i-1].End == t.Start}
	}
	return converted
}

// ltSwapped refuses a team's wording in place of an inflected form, or of a noun of another gender or number,
// with which adjectives and participles agree.
func ltSwapped(c call) (string, bool) {
	agreement := func(word string) string {
		for _, ending := range [...]int{2, 1} {
			if letters := []rune(word); len(letters) > ending+1 {
				if value, found := c.rules.lookUp("@nominative-ending", string(letters[len(letters)-ending:])); found {
					return value
				}
			}
		}
		return ""
	}
	old, replacement := agreement(c.args[0]), agreement(lastWord(c.args[1]))
	return c.args[1], lastWord(c.text) == c.args[0] && (old == replacement || old == "" || replacement == "" || !lithuanian.Tests["noun"](c.args[0], c.rules.is))
}
