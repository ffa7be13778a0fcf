package hu

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// changeCase moves the nouns before a postposition from one case to another: {nouns|case:Nom:Ade}.
// The capture runs from the first of any coordinated nouns to the last.
func changeCase(c pattern.Call) (string, bool) {
	s, from, to, last := c.Sentence, c.Args[0], c.Args[1], c.Run.To-1
	heads, certain := conjuncts(c.Rules, s, last)
	if !certain || heads[0] != c.Run.From || sharesNoun(c.Rules, s, c.Run.To) || repeatsCase(s, c.Run, to) {
		return "", false
	}
	var edits []prose.Edit
	start := s.Span(c.Run).Start
	for _, i := range heads {
		t := &s.Tokens[i]
		form, known := recase(t, from, to)
		// Only events take -kor, and one that does not happen has no time.
		if !known || to == "Tem" && (!action(c.Rules, t) || wordAt(s, i-1) == "nem") || hasPointer(s, i) {
			return "", false
		}
		edits = append(edits, prose.Edit{Span: prose.Span{Start: t.Start - start, End: t.End - start}, Text: form})
	}
	return prose.Apply(c.Text, edits), true
}

// conjuncts lists the nouns that share a postposition with the one before it, which comes last.
func conjuncts(rules *pattern.Rules, s *syntax.Sentence, last int) (heads []int, certain bool) {
	head := &s.Tokens[last]
	heads = []int{last}
	first := last
	if head.Is("conj") {
		earlier := slices.DeleteFunc(append([]int{head.Head}, s.Children(head.Head, "conj")...), func(i int) bool { return i >= last })
		for _, i := range slices.Backward(earlier) {
			t := &s.Tokens[i]
			if t.Features.Get("Case") != head.Features.Get("Case") || governs(rules, s, i+1) {
				break
			}
			if first = i; halfWord(t) {
				continue
			}
			// Nouns of different kinds may as well be a conjunct and a possessor: "késedelem vagy a kérelem elutasítása".
			if !noun(t) || possessed(t) != possessed(head) || possessed(t) && action(rules, t) != action(rules, head) || s.Sure(heads[0]) < sure {
				return nil, false
			}
			heads = slices.Insert(heads, 0, i)
		}
		// Without a conjunction, a comma may as well end a clause.
		if _, joined := s.Child(last, "cc"); len(heads) > 1 && !joined {
			return nil, false
		}
	}
	return heads, !hasRival(rules, s, first, heads)
}

// halfWord reports whether a word shares its end, and so its case, with the next conjunct: "adó- és vámhatóság".
func halfWord(t *syntax.Token) bool { return strings.HasSuffix(t.Text, "-") }

// hasRival reports whether a noun before a conjunction or a comma could be one more conjunct. A Hungarian noun
// phrase has no mark at its start, so this is where the parser errs most.
func hasRival(rules *pattern.Rules, s *syntax.Sentence, first int, heads []int) bool {
	last := heads[len(heads)-1]
	head := &s.Tokens[last]
	phrase, _ := s.Phrase(first, "cc", "conj")
	start := phrase.From
	// A phrase whose edge is in doubt may reach as far back as an article or a conjunction.
	doubtful := s.SureOfPhrase(first, phrase) < sure || start > 0 && inCase(&s.Tokens[start-1], "Nom")
	for doubtful && start > 0 && s.Tokens[start-1].Word && !finite(&s.Tokens[start-1]) &&
		!rules.Is("@article", wordAt(s, start)) && !rules.Is("@conjunction", wordAt(s, start-1)) {
		start--
	}
	for rules.Is("@article", wordAt(s, start-1)) || rules.Is("@focus", wordAt(s, start-1)) {
		start--
	}
	return anyIn(s, syntax.Run{From: start - 1, To: last}, func(i int, joiner *syntax.Token) bool {
		before := i - 1
		if wordAt(s, before) == "," {
			before--
		}
		if joiner.Text != "," && !rules.Is("@conjunction", joiner.Lower) || before < 0 || slices.Contains(heads, before) {
			return false
		}
		t := &s.Tokens[before]
		switch {
		case t.Text == ")":
			// A label, such as "(2)", is no noun's gloss.
			return joiner.Word && len(wordAt(s, before-1)) > 2
		case halfWord(t) || !inCase(t, head.Features.Get("Case")):
			return false
		case i < start:
			return joiner.Word || s.ClauseOf(before) == s.ClauseOf(last)
		}
		return possessed(t) == possessed(head) || joiner.Word && s.Sure(joiner.Head) < sure
	})
}

// governs reports whether a word is a postposition, or acts as one.
func governs(rules *pattern.Rules, s *syntax.Sentence, i int) bool {
	return s.All().Holds(i) && (s.Tokens[i].Tag == "ADP" || rules.Is("@governor", s.Tokens[i].Lower))
}

// sharesNoun reports whether a postposition is coordinated with another: "részére vagy javára".
func sharesNoun(rules *pattern.Rules, s *syntax.Sentence, postposition int) bool {
	next := postposition + 1
	if wordAt(s, next) == "," {
		next++
	}
	return rules.Is("@conjunction", wordAt(s, next)) && governs(rules, s, next+1)
}

// hasPointer reports whether a noun has a demonstrative that would have to change with it: "ez a kérelem".
func hasPointer(s *syntax.Sentence, head int) bool {
	return slices.ContainsFunc(s.Children(head, "det"), func(i int) bool {
		return wordAt(s, i+1) == "a" || wordAt(s, i+1) == "az"
	})
}

// repeatsCase reports whether a word nearby is in the case already, which would then have two roles.
func repeatsCase(s *syntax.Sentence, nouns syntax.Run, grammatical string) bool {
	around := stretch(s, nouns.To-1)
	near := syntax.Run{From: max(around.From, nouns.From-3), To: min(around.To, nouns.To+4)}
	return slices.Contains([]string{"Tem", "Ade", "Ins"}, grammatical) &&
		anyIn(s, near, func(_ int, t *syntax.Token) bool { return t.Features.Get("Case") == grammatical })
}

// recipient gives nouns the dative, unless that would read as the person who has a duty or as a second recipient.
func recipient(c pattern.Call) (string, bool) {
	s := c.Sentence
	around := stretch(s, c.Run.To-1)
	attribute := anyIn(s, syntax.One(c.Run.To+1), func(_ int, t *syntax.Token) bool { return t.Is("amod") })
	if attribute {
		around = syntax.Run{From: max(around.From, c.Run.From-3), To: min(around.To, c.Run.To+3)}
	}
	if anyIn(s, around, func(_ int, t *syntax.Token) bool {
		return t.Features.Has("Case=Dat") || !attribute && c.Rules.Is("@takes-dative", t.Lower)
	}) {
		return "", false
	}
	c.Args = []string{"Nom", "Dat"}
	return changeCase(c)
}

// that turns "azon esetben" into "abban az esetben", given the words after "azon".
func that(c pattern.Call) (string, bool) {
	t := &c.Sentence.Tokens[c.Run.To-1]
	grammatical := t.Features.Get("Case")
	_, read := recase(t, grammatical, grammatical)
	pointer, known := Inflector.Inflect("az", syntax.Features("Case="+grammatical+"|Number="+t.Features.Get("Number")))
	article, agreed := Article(c.Text)
	// "Az az" is right, but no easier to read.
	return pointer + " " + article + " " + c.Text, read && known && agreed && pointer != article
}
