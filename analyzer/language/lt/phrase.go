package lt

import (
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// phrase is a noun with its words, and without its preposition.
type phrase struct {
	syntax.Run
	head      int
	agreement syntax.Features
}

// series reads a phrase in a case, with any others that are joined to it.
func (s sentence) series(head int, grammaticalCase string, without ...string) (phrase, bool) {
	r, whole := s.extent(head, append(without, "case", "mark", "advmod:emph")...)
	p := phrase{r, head, s.agreement(head, grammaticalCase)}
	return p, whole && p.agreement != "" && !s.modifier(head) && !s.relative(head) && s.startsClean(p) && s.endsClean(p)
}

// phrase reads a phrase with one head, which a predicate can agree with.
func (s sentence) phrase(head int, grammaticalCase string, without ...string) (phrase, bool) {
	p, ok := s.series(head, grammaticalCase, without...)
	return p, ok && !s.governs(head, "conj")
}

// startsClean reports whether the word before a phrase cannot be one that the parser has left out of it.
func (s sentence) startsClean(p phrase) bool {
	before := p.From - 1
	if s.coordinates(before) || s.among(before, ",") {
		before--
		return s.caseOf(before) != "Gen" || s.caseOf(p.From) != "Gen" || s.at(before).Confidence.Head >= sure && s.ClauseOf(before) != s.ClauseOf(p.head)
	}
	if s.caseOf(before) == "Gen" && s.at(before).Tag != "ADP" {
		// One genitive after another is the same phrase, unless a capital or "šio" starts a new one.
		starts := s.at(p.From).Capitalised() && !s.at(before).Capitalised() || s.at(p.From).Tag == "DET"
		return s.at(before).Confidence.Head >= sure && (starts || s.governs(before, "case") && s.at(before).Head < before)
	}
	doubtful := s.agrees(before, p.agreement) && !s.predicate(before) || s.among(before, ")", "“")
	return !doubtful || s.Sure(before) >= sure && s.at(before).Head < p.To
}

// endsClean reports whether the words after a phrase cannot be more of it.
func (s sentence) endsClean(p phrase) bool {
	if !s.coordinates(p.To) && !s.among(p.To, ",") {
		return !s.among(p.To, "(", "„")
	}
	for i := p.To + 1; !s.pause(i) && !s.predicate(i) && s.at(i).Tag != "ADP" && s.at(i).Tag != "SCONJ" && !s.at(i).Features.Has("VerbForm=Inf"); i++ {
		// After an opening clause, the subject or object of the main one may have the same case.
		if s.relative(i) || s.caseOf(i) == p.agreement.Get("Case") && (s.caseOf(i) != "Gen" || s.at(i).Head < i) && (s.Sure(i) < sure || s.at(i).Is("conj")) {
			return false
		}
	}
	return true
}

// recase writes a phrase in another case.
func (s sentence) recase(p phrase, grammaticalCase string) prose.Script {
	forms := map[int]string{}
	if !s.decline(p, p.head, p.agreement, grammaticalCase, forms) {
		return none
	}
	// A word that could agree with the head must surely belong to another noun.
	for i := p.From; i < p.head; i++ {
		if _, changed := forms[i]; changed || !s.modifier(i) && !s.at(i).Is("amod", "det") {
			continue
		}
		owner := s.at(i).Head
		if s.at(i).Is("conj") {
			owner = s.at(owner).Head
		}
		if s.noun(owner) && !s.agrees(i, s.agreement(owner, s.caseOf(owner))) || s.agrees(i, p.agreement) && s.at(i).Confidence.Head < sure {
			return none
		}
	}
	return s.text(p.Run, forms)
}

// decline adds the new forms of a word and of all that agrees with it or is joined to it.
func (s sentence) decline(p phrase, head int, agreement syntax.Features, grammaticalCase string, forms map[int]string) bool {
	forms[head] = s.formOf(head, inCase(agreement, grammaticalCase))
	for _, i := range s.Children(head) {
		own, t := agreement, s.at(i)
		switch {
		case !p.Holds(i) || !t.Word:
			continue
		case t.Is("appos", "flat", "parataxis", "dep") || t.Is("nummod") && agreement.Has("Number=Plur") && !s.listed("@source", head):
			return false
		case t.Is("conj") && !s.modifier(head):
			if own = s.agreement(i, agreement.Get("Case")); own == "" || s.governs(i, "case") {
				return false
			}
		case s.modifier(head) && !t.Is("conj") || s.predicate(i) || t.Features.Has("VerbForm=Inf"):
			continue
		case s.agrees(i, agreement):
			if t.Confidence.Head < sure && s.has(run(i+1, head), func(j int) bool { return s.noun(j) && s.agrees(i, s.agreement(j, "Gen")) }) {
				return false
			}
		case s.modifier(i) || t.Is("amod", "det", "acl", "conj"):
			return false
		default:
			// A noun before another one is a genitive, or else the parser has misread it.
			if i < head && s.noun(i) && s.caseOf(i) != "Gen" && !s.governs(i, "case") {
				return false
			}
			continue
		}
		if !s.decline(p, i, own, grammaticalCase, forms) {
			return false
		}
	}
	return true
}

// leansOn reports whether a word of a verb says what its subject or object is, and so depends on that one's case.
func (s sentence) leansOn(verb int) bool {
	return s.verbListed("@linking", verb) || s.child(verb, func(i int) bool {
		return s.modifier(i) && s.at(i).Is("xcomp", "advcl", "acl") && !s.predicate(i) || s.at(i).Features.Has("VerbForm=Conv") ||
			s.child(i, func(j int) bool { return s.among(j, "kaip") }) >= 0 && s.noun(i)
	}) >= 0
}
