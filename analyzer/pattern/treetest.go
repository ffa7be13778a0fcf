package pattern

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"plainly/analyzer/syntax"
)

var (
	tags      = strings.Fields("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X")
	relations = strings.Fields(`acl advcl advmod amod appos aux case cc ccomp compound conj cop csubj dep det discourse expl
		fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct root vocative xcomp`)
)

// measures are what "#name>=N" compares.
var measures = map[string]func(s *syntax.Sentence, at int) float64{
	"sure": func(s *syntax.Sentence, at int) float64 { return float64(s.Sure(at)) },
	"form": func(s *syntax.Sentence, at int) float64 { return float64(s.Tokens[at].Confidence.Features) },
	"gap":  func(s *syntax.Sentence, at int) float64 { return float64(s.Gap(at)) },
	"size": func(s *syntax.Sentence, at int) float64 {
		phrase, _ := s.Phrase(at)
		return float64(s.Words(phrase))
	},
	"conjuncts": func(s *syntax.Sentence, at int) float64 { return float64(1 + len(s.Children(at, "conj"))) },
}

// treeTest reads what follows "#": a tag, a feature, a relation, a lemma, a side or a measure.
func (r *Rules) treeTest(source string) (check, error) {
	if name, bound, found := strings.Cut(source, ">="); found {
		least, err := strconv.ParseFloat(bound, 64)
		measure := measures[name]
		if err != nil || measure == nil {
			return nil, fmt.Errorf("#%s is not a measure and a number", source)
		}
		return func(s *syntax.Sentence, at int) bool { return measure(s, at) >= least }, nil
	}
	role, _, _ := strings.Cut(source, ":")
	switch name, value, valued := strings.Cut(source, "="); {
	case name == "lemma" && r.classes[value] != nil:
		return ofToken(func(t *syntax.Token) bool { return r.Is(value, syntax.Fold(t.Lemma)) }), nil
	case name == "lemma" && valued && !strings.HasPrefix(value, "@"):
		return ofToken(func(t *syntax.Token) bool { return syntax.Fold(t.Lemma) == value }), nil
	case valued && syntax.StartsUpper(name):
		return ofToken(func(t *syntax.Token) bool { return t.Features.Has(syntax.Features(source)) }), nil
	case slices.Contains(tags, source):
		return ofToken(func(t *syntax.Token) bool { return t.Tag == source }), nil
	case slices.Contains(relations, role):
		return ofToken(func(t *syntax.Token) bool { return t.Is(source) }), nil
	case source == "before":
		return func(s *syntax.Sentence, at int) bool { return at < s.Tokens[at].Head }, nil
	case source == "clause":
		return (*syntax.Sentence).HeadsClause, nil
	}
	return nil, fmt.Errorf("#%s is no tag, feature, relation or lemma", source)
}
