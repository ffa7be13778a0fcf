package hint

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"plainly/analyzer/language"
	"plainly/analyzer/pattern"
	"plainly/analyzer/syntax"
)

// A parser can give any tree, so no rule may count on a sensible one.
func TestNoTreeBreaksARule(t *testing.T) {
	random, f := rand.New(rand.NewPCG(1, 1)), New(Options{})
	for _, code := range language.Codes() {
		var trees []*syntax.Sentence
		var relations []string
		for _, rule := range Rules(code) {
			if tree := parsed(rule.Example, code); rule.ExampleLanguage == code && len(tree.Tokens) < 60 {
				trees = append(trees, tree)
				for _, token := range tree.Tokens {
					relations = append(relations, token.Relation, "conj")
				}
			}
		}
		for range 4000 {
			s := *trees[random.IntN(len(trees))]
			s.Tokens = slices.Clone(s.Tokens)
			for range 1 + random.IntN(8) {
				if i, head := random.IntN(len(s.Tokens)), random.IntN(len(s.Tokens)); !s.Under(head, i) {
					if relation := relations[random.IntN(len(relations))]; relation != "root" {
						s.Tokens[i].Head, s.Tokens[i].Relation = head, relation
					}
				}
			}
			for i := range s.Tokens {
				s.Tokens[i].Confidence = syntax.Confidence{Lemma: 1, Tag: 1, Features: 1, Head: 1, Relation: 1}
			}
			require.NotPanics(t, func() { f.find(f.prepare(&s), func(*pattern.Entry) bool { return true }) }, s.CoNLLU())
		}
	}
}
