package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// The functions here read the pattern's captures by name: "v" is the clause's predicate, and "s" the noun whose
// case changes.

// like conjugates its argument as the captured verb is. That must have no definite object, which goes with its noun.
func like(c pattern.Call) (string, bool) {
	t := &c.Sentence.Tokens[c.Run.From]
	if t.Tag != "VERB" || t.Features.Has("Definite=Def") || !spells(t.Lower, t.Lemma, t.Features) {
		return "", false
	}
	return Inflector.Inflect(c.Args[0], t.Features)
}

// subjectIn puts the subject of "v" in the case that is the argument.
func subjectIn(c pattern.Call) (string, bool) {
	s, subject, to := c.Sentence, c.Run.From, c.Args[0]
	v, _ := c.Token("v")
	t := &s.Tokens[subject]
	if t.Head != v || s.Sure(subject) < sure || plural(t) != plural(&s.Tokens[v]) || !standsAlone(c.Rules, s, subject, v) || lendsSubject(s, v) {
		return "", false
	}
	// An argument in the new case would be mistaken for the old subject, and one with no ending may be the true subject.
	if anyIn(s, s.All(), func(i int, other *syntax.Token) bool {
		argument := other.Head == v || other.Head != syntax.NoHead && s.Tokens[other.Head].Head == v && s.Tokens[other.Head].Is("xcomp")
		return argument && i != subject && !other.Is("conj", "parataxis", "advcl") && (other.Is("nsubj", "csubj", "cop", "aux") ||
			other.Features.Get("Case") == to && !governs(c.Rules, s, i+1))
	}) {
		return "", false
	}
	return recase(t, "Nom", to)
}

// possessorAsObject makes an object of an action's possessor: "a kérelem benyújtása" becomes "a kérelmet benyújtani".
func possessorAsObject(c pattern.Call) (string, bool) {
	s, owner := c.Sentence, c.Run.From
	v, _ := c.Token("v")
	deed := owner + 1
	// The predicate has its subject already, so a noun that is parsed as a second one is the possessor too.
	owns := s.Tokens[owner].Head == deed || s.Tokens[owner].Is("nsubj") && s.Tokens[owner].Head == v
	if !owns || !c.Rules.Is("@with-object", s.Tokens[deed].Lemma) || !standsAlone(c.Rules, s, owner, v) {
		return "", false
	}
	// The noun's other dependents could not hang on a verb, and a conjunct would be left as a noun.
	others := slices.ContainsFunc(s.Children(deed), func(i int) bool { return i != owner && !s.Tokens[i].Is("det", "punct", "advmod") })
	if others || s.Tokens[deed].Is("conj") || s.ClauseOf(deed) != s.ClauseOf(v) || lendsSubject(s, v) {
		return "", false
	}
	return recase(&s.Tokens[owner], "Nom", "Acc")
}

// standsAlone reports whether a noun can change its case with no other word, in a clause that names no agent.
func standsAlone(rules *pattern.Rules, s *syntax.Sentence, head, v int) bool {
	heads, certain := conjuncts(rules, s, head)
	if !certain || len(heads) > 1 || hasPointer(s, head) || governs(rules, s, head+1) || len(s.Children(head, "conj", "appos", "flat")) > 0 {
		return false
	}
	return !anyIn(s, stretch(s, v), func(i int, t *syntax.Token) bool { return rules.Is("@agent-mark", t.Lower) && !inAttribute(s, i) }) &&
		!restarts(rules, s, syntax.Run{From: min(head, v) + 1, To: max(head, v)})
}

// inAttribute reports whether a word belongs to an adjective or a participle before a noun.
func inAttribute(s *syntax.Sentence, i int) bool {
	for ; !s.HeadsClause(i); i = s.Tokens[i].Head {
		if s.Tokens[i].Is("amod") {
			return !slices.Contains([]string{"történő", "való"}, s.Tokens[i].Lower)
		}
	}
	return false
}

// restarts reports whether a run holds the start of another sentence, as where a heading is glued to its text.
func restarts(rules *pattern.Rules, s *syntax.Sentence, r syntax.Run) bool {
	return anyIn(s, r, func(_ int, t *syntax.Token) bool {
		return t.Capitalised() && (rules.Is("@article", t.Lower) || rules.Is("@subordinator", t.Lower)) || t.Text == ":" || t.Text == ";"
	})
}

// lendsSubject reports whether a later predicate has no subject but this one's.
func lendsSubject(s *syntax.Sentence, v int) bool {
	return anyIn(s, syntax.Run{From: v + 1, To: len(s.Tokens)}, func(i int, t *syntax.Token) bool {
		_, own := s.Child(i, "nsubj")
		joined := t.Is("conj") && (t.Head == v || t.Head == s.Tokens[v].Head && s.Tokens[v].Is("conj"))
		return joined && !own && t.Features.Get("Person") != "1"
	})
}

// verbOfAction makes a verb of an action noun. The argument is "participle", "infinitive", or else the finite
// "joined" or "inverted", which say where the prefix goes. Those are for an unnamed "they", in the tense of "v".
func verbOfAction(c pattern.Call) (string, bool) {
	s, style := c.Sentence, c.Args[0]
	t := &s.Tokens[c.Run.From]
	verb, found := Inflector.VerbOf(syntax.Fold(t.Lemma))
	if !found || plural(t) || !spells(t.Lower, t.Lemma, t.Features) || !takesObject(verb) || len(s.Children(c.Run.From, "amod", "conj", "nummod")) > 0 || t.Is("conj") {
		return "", false
	}
	switch style {
	case "participle":
		return Inflector.Inflect(verb, "VerbForm=PartPast")
	case "infinitive":
		return Inflector.Inflect(verb, "VerbForm=Inf")
	}
	v, _ := c.Token("v")
	object, _ := c.Token("s")
	light := &s.Tokens[v]
	conjugation, certain := definiteness(c.Rules, s, object)
	form, known := Inflector.Inflect(verb, light.Features.With("Number=Plur|Person=3|"+conjugation))
	if style == "inverted" {
		form = invert(verb, form)
	}
	return form, certain && known && finite(light) && spells(light.Lower, light.Lemma, light.Features) && !light.Features.Has("Mood=Imp")
}

func takesObject(verb string) bool {
	_, stem := SplitPrefix(verb)
	return Transitive(verb) || Transitive(stem) || strings.HasSuffix(verb, "ít")
}

// invert puts the prefix of a verb's form after it.
func invert(verb, form string) string {
	prefix, _ := SplitPrefix(verb)
	return strings.TrimSpace(strings.TrimPrefix(form, prefix) + " " + prefix)
}

// definiteness returns the conjugation that a noun takes as an object.
func definiteness(rules *pattern.Rules, s *syntax.Sentence, head int) (conjugation syntax.Features, certain bool) {
	t := &s.Tokens[head]
	phrase, _ := s.Phrase(head, "cc", "mark", "advmod")
	counted := slices.ContainsFunc(s.Children(head), func(i int) bool { return s.Tokens[i].Is("nummod") || rules.Is("@quantifier", wordAt(s, i)) })
	opener := wordAt(s, phrase.From)
	switch {
	case possessed(t) || t.Tag == "PROPN":
		return "Definite=Def", true
	case rules.Is("@article", opener) || opener == "e" || opener == "ezen" || opener == "azon":
		return "Definite=Def", !counted && s.SureOfPhrase(head, phrase) >= sure
	}
	// An article further back may be this noun's, whatever the parser says.
	return "Definite=Ind", opener != "valamennyi" && (counted || !anyIn(s, syntax.Run{From: stretch(s, head).From, To: head}, func(_ int, t *syntax.Token) bool {
		return rules.Is("@article", t.Lower)
	}))
}

// modal turns "benyújtható" into "be lehet nyújtani", and "benyújtandó" into "be kell nyújtani".
// A prefix may follow the word in the capture.
func modal(c pattern.Call) (string, bool) {
	s, v := c.Sentence, c.Run.From
	t := &s.Tokens[v]
	verb, found := Inflector.VerbOf(t.Lemma)
	infinitive, known := Inflector.Inflect(verb, "VerbForm=Inf")
	if !found || !known || !strings.HasPrefix(t.Lower, t.Lemma) {
		return "", false
	}
	auxiliary := "kell"
	if endsWith(t.Lemma, "ható", "hető") {
		auxiliary = "lehet"
	}
	prefix, _ := SplitPrefix(verb)
	subject, _ := c.Token("s")
	switch before := wordAt(s, v-1); {
	case c.Run.To > v+1:
		return auxiliary + " " + wordAt(s, v+1) + infinitive, prefix == ""
	case negation(before):
		return auxiliary + " " + infinitive, true
	case prefix == "":
		return auxiliary + " " + infinitive, before != "is" && subject != v-1
	}
	return around(prefix, auxiliary, infinitive), true
}

// around gives the neutral order of an auxiliary and an infinitive.
func around(prefix, auxiliary, infinitive string) string {
	if prefix == "" {
		return infinitive + " " + auxiliary
	}
	return prefix + " " + auxiliary + " " + strings.TrimPrefix(infinitive, prefix)
}

// personal gives the only infinitive of "v" its number.
func personal(c pattern.Call) (string, bool) {
	s := c.Sentence
	v, _ := c.Token("v")
	t := &s.Tokens[c.Run.From]
	another := anyIn(s, syntax.Run{From: v, To: len(s.Tokens)}, func(i int, other *syntax.Token) bool {
		return i != c.Run.From && other.Features.Has("VerbForm=Inf") && (other.Is("conj") || other.Head == v)
	})
	if t.Head != v || t.Is("conj") || another || !spells(t.Lower, t.Lemma, "VerbForm=Inf") {
		return "", false
	}
	return Inflector.Inflect(t.Lemma, syntax.Features("Number="+s.Tokens[v].Features.Get("Number")+"|Person=3|VerbForm=Inf"))
}

// must puts "kell" in its place in an infinitive or an action's verb: "benyújtani" becomes "be kell nyújtani".
func must(c pattern.Call) (string, bool) {
	s, at := c.Sentence, c.Run.From
	verb := s.Tokens[at].Lemma
	if s.Tokens[at].Tag == "NOUN" {
		verb, _ = Inflector.VerbOf(verb)
	}
	prefix, _ := SplitPrefix(verb)
	// In "figyelembe venni" the bare noun takes a prefix's place.
	idiom := anyIn(s, syntax.One(at-1), func(i int, t *syntax.Token) bool {
		return oblique(t) && t.Tag != "ADP" && !t.Features.Has("Case=Ess") && len(s.Children(i, "det", "nmod:poss")) == 0 || t.Features.Has("Case=Tra") || IsPrefix(t.Lower)
	})
	infinitive := syntax.Fold(c.Text)
	return around(prefix, "kell", infinitive), knowsVerb(verb) && strings.HasPrefix(infinitive, prefix) && (prefix != "" || !idiom)
}
