package en

import (
	"slices"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// active turns a passive clause round. The captures are the phrases "what" and "who", which starts with "by", and
// between them "tense", "adverb", "verb" and "particle".
func active(m pattern.Match, _ []string) (prose.Script, bool) {
	s, what, who := m.Sentence, m.Captures["what"], m.Captures["who"]
	verb, _ := m.Token("verb")
	patient, agent := s.HeadOf(what), s.HeadOf(who)
	// The pattern has seen that a doer follows "by", so a doubt between agent and adjunct does not count.
	if min(s.Sure(verb), s.SureOfPhrase(patient, what), s.Tokens[agent].Confidence.Head) < sureFix {
		return prose.Script{}, false
	}
	who.From++
	subject, hasSubject := inCase(s, who, "Case=Nom")
	object, hasObject := inCase(s, what, "Case=Acc")
	agreement, agrees := agreementOf(m.Rules, &s.Tokens[agent])
	helper, form, hasForm := activeTense(s, m.Captures["tense"], agreement)
	lemma := syntax.Fold(s.Tokens[verb].Lemma)
	inflected, ok := Inflector.Inflect(lemma, form)
	if !hasSubject || !hasObject || !hasForm || !ok || !slices.Contains(formsOf(s.Tokens[verb].Lower, lemma), participle) ||
		!agrees && form != infinitive && form != past {
		return prose.Script{}, false
	}
	if what.From == s.First() {
		subject = subject.UpperFirst()
	}
	clause := subject
	for _, part := range []prose.Script{
		helper, s.Copy(m.Captures["adverb"]), s.Reword(syntax.One(verb), inflected), s.Copy(m.Captures["particle"]), object,
	} {
		if part.Text() != "" {
			clause = prose.Concat(clause, prose.Insert(" "), part)
		}
	}
	before, after := prose.Span{End: s.Span(what).Start}, prose.Span{Start: s.Span(who).End, End: len(s.Text)}
	return prose.Concat(prose.Copy(s.Text, before), clause, prose.Copy(s.Text, after)), true
}

// inCase moves a noun phrase as it is, and a personal pronoun in a case.
func inCase(s *syntax.Sentence, phrase syntax.Run, wanted syntax.Features) (prose.Script, bool) {
	t := &s.Tokens[s.HeadOf(phrase)]
	if t.Tag != "PRON" || t.Features.Get("Person") == "" {
		return s.Lowered(phrase), true
	}
	form, ok := Inflector.Inflect(t.Lemma, wanted)
	return s.Reword(phrase, form), ok && phrase.To-phrase.From == 1
}

// agreementOf returns the person and number that a subject gives its verb, or false where they are in doubt.
func agreementOf(rules *pattern.Rules, t *syntax.Token) (syntax.Features, bool) {
	switch plural := isPlural(rules, t.Lower); {
	case t.Lower == "me":
		return "Number=Sing|Person=1", true
	case plural:
		// "The Supplier Services" may be one body or several.
		return "Number=Plur", !t.Capitalised() || rules.Is("@actor", singularOf(t.Lower))
	}
	return "Number=Sing|Person=3", !t.Features.Has("Number=Plur")
}

// activeTense returns the auxiliaries that stay of a passive's, and the form of the verb after them.
func activeTense(s *syntax.Sentence, tense syntax.Run, agreement syntax.Features) (prose.Script, syntax.Features, bool) {
	first, kept := &s.Tokens[tense.From], syntax.Run{From: tense.From, To: tense.To - 1}
	present := agreement.With("Tense=Pres|VerbForm=Fin")
	switch last := s.Tokens[tense.To-1].Lower; {
	case last == "be":
		return s.Copy(kept), infinitive, true
	case last == "been":
		have, ok := Inflector.Inflect("have", present)
		return s.Reword(kept, have), participle, ok
	case first.Lower == "was" || first.Lower == "were":
		return prose.Script{}, past, true
	}
	return prose.Script{}, present, true
}
