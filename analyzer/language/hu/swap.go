package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// swap gives the last word of a team's wording the form of the last word that it replaces.
func swap(m pattern.Match, phrase, plain string) (string, bool) {
	s, at := m.Sentence, m.Target.To-1
	t := &s.Tokens[at]
	written, listed := syntax.Fold(s.TextOf(m.Target)), syntax.Fold(strings.Join(strings.Fields(phrase), " "))
	if plain == "" {
		return "", written == listed && !t.Is("nsubj", "obj", "root")
	}
	words := strings.Fields(syntax.Fold(plain))
	lemma := words[len(words)-1]
	// A pronoun takes no article, and changes the person of verbs.
	if m.Rules.Is("@personal-pronoun", lemma) && noun(t) || m.Rules.Is("@article", words[0]) && determined(s, m.Target) {
		return "", false
	}
	form := plain
	if written != listed {
		features, read := readAs(t, written, listed)
		var known bool
		if form, known = write(plain, features); !read || !known || t.Tag == "VERB" && !knowsVerb(lemma) {
			return "", false
		}
	} else if t.Is("nsubj") && plural(t) != (strings.HasSuffix(lemma, "k") && !Inflector.Knows(lemma, "NOUN")) {
		return "", false
	}
	if t.Tag == "VERB" && knowsVerb(lemma) {
		return placeVerb(s, at, lemma, form, len(words))
	}
	return form, true
}

// determined reports whether a run has a determiner or an attribute before it.
func determined(s *syntax.Sentence, r syntax.Run) bool {
	return slices.ContainsFunc(s.Children(s.HeadOf(r), "det", "amod", "nummod"), func(i int) bool { return i < r.From })
}

// readAs returns the features that make the listed phrase into the written one. The parser's lemma plays no part,
// since a team's word may be new to it, and for the same reason another case will do.
func readAs(t *syntax.Token, written, listed string) (syntax.Features, bool) {
	readings := []syntax.Features{t.Features}
	if t.Tag != "VERB" {
		for _, grammatical := range cases {
			readings = append(readings, t.Features.With(syntax.Features("Case="+grammatical)))
		}
	}
	for _, features := range readings {
		if form, _ := write(listed, features); form == written {
			return features, true
		}
		if form, _ := write(strings.ToUpper(listed), features); syntax.Fold(form) == written {
			return features, true
		}
	}
	return "", false
}

// placeVerb moves a new verb's prefix behind it after a negation, and fails where the prefix's place is in doubt.
func placeVerb(s *syntax.Sentence, at int, verb, form string, words int) (string, bool) {
	t := &s.Tokens[at]
	oldPrefix, _ := SplitPrefix(t.Lemma)
	prefix, _ := SplitPrefix(verb)
	_, parted := s.Child(at, "compound:preverb")
	switch {
	case parted:
		return "", false
	case oldPrefix != "" || prefix == "" && words == 1:
		return form, true
	case !finite(t):
		return form, t.Head != at+1
	case negation(wordAt(s, at-1)) || t.Features.Has("Mood=Imp"):
		return invert(verb, form), words == 1
	}
	return form, true
}
