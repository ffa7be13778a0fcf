package shape

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"plainly/analyzer/language"
	"plainly/analyzer/syntax"
)

// tree labels a text's tokens from "TAG:head:relation" fields, with heads counted from 1.
func tree(t *testing.T, code, text, labels string) *Shape {
	s, fields := language.Read(text, code), strings.Fields(labels)
	require.Len(t, fields, len(s.Tokens))
	for i, field := range fields {
		parts := strings.SplitN(field, ":", 3)
		head, err := strconv.Atoi(parts[1])
		require.NoError(t, err)
		token := &s.Tokens[i]
		token.Lemma, token.Tag, token.Head, token.Relation = token.Lower, parts[0], head-1, parts[2]
	}
	s.Parsed = true
	return Of(s)
}

func council(t *testing.T) *Shape {
	return tree(t, "en", "The council, which owns the flats that flooded, must pay the cost of the repair of the roof.",
		`DET:2:det NOUN:12:nsubj PUNCT:5:punct PRON:5:nsubj VERB:2:acl:relcl DET:7:det NOUN:5:obj PRON:9:nsubj VERB:7:acl:relcl
		PUNCT:5:punct AUX:12:aux VERB:0:root DET:14:det NOUN:12:obj ADP:17:case DET:17:det NOUN:14:nmod ADP:20:case DET:20:det
		NOUN:17:nmod PUNCT:12:punct`)
}

func outlined(sh *Shape) []string {
	var lines []string
	for _, line := range sh.Outline() {
		lines = append(lines, strings.Repeat(">", line.Depth)+line.Span.Of(sh.s.Text))
	}
	return lines
}

func TestEachCauseQuotesItsOwnWords(t *testing.T) {
	sh := council(t)
	assert.Equal(t, "6 words stand between “The council” and “must pay”.", sh.lateVerb()[0].Message("en"))
	assert.Equal(t, "6 szó választja el ezeket: „The council” és „must pay”.", sh.lateVerb()[0].Message("hu"))
	assert.Equal(t, "which owns the flats that flooded", sh.nesting()[0].Span.Of(sh.s.Text))
	assert.Equal(t, "the cost of the repair of the roof", sh.nounPile()[0].Span.Of(sh.s.Text))
	assert.Equal(t, "This sentence has 18 words.", sh.length()[0].Message("en"))
}

func TestAnOutlineIndentsWhatInterrupts(t *testing.T) {
	assert.Equal(t, []string{"The council,", ">which owns the flats that flooded,", "must pay the cost of the repair of the roof."}, outlined(council(t)))
	hungarian := tree(t, "hu", "A kérelmet a törvényben pontosan meghatározott és közzétett határidőn belül adja be.",
		`DET:2:det NOUN:11:obj DET:4:det NOUN:6:obl ADV:6:advmod ADJ:9:amod CCONJ:8:cc ADJ:6:conj NOUN:11:obl ADP:9:case VERB:0:root
		ADV:11:compound:preverb PUNCT:11:punct`)
	assert.Equal(t, []string{"A kérelmet", ">a törvényben pontosan meghatározott és közzétett", "határidőn belül adja be."}, outlined(hungarian))
	assert.Empty(t, tree(t, "en", "We pay you.", "PRON:2:nsubj VERB:0:root PRON:2:obj PUNCT:2:punct").Outline())
}

func TestACauseNeedsItsEvidence(t *testing.T) {
	assert.Empty(t, tree(t, "en", "We pay you.", "PRON:2:nsubj VERB:0:root PRON:2:obj PUNCT:2:punct").Causes())
	sh := tree(t, "en", "No fee applies unless section 4(2) says not.",
		"DET:2:det NOUN:3:nsubj VERB:0:root SCONJ:10:mark NOUN:10:nsubj NUM:5:nummod PUNCT:8:punct NUM:6:dep PUNCT:8:punct VERB:3:advcl PART:10:advmod PUNCT:3:punct")
	assert.Contains(t, sh.listed("negations", sh.negations, 2)[0].Message("en"), "“No”, “unless”, “not”")
	assert.Equal(t, "References get in the way: “section 4(2)”.", sh.listed("references", sh.references, 1)[0].Message("en"))
}

func TestTheLearntWeightsNameOnlyMeasuresThatExist(t *testing.T) {
	known := []string{"bias"}
	for _, m := range council(t).measures() {
		known = append(known, m.name)
	}
	for _, code := range language.Codes() {
		assert.Len(t, weightsOf(code).Causes, 8, code)
		for name, weights := range weightsOf(code).Causes {
			assert.NotEmpty(t, Cause{Name: name}.Advice(code), name)
			assert.Len(t, weights, len(known), name)
			for measure := range weights {
				assert.Contains(t, known, measure)
			}
		}
	}
}

func TestAnyTreeGetsAWholeOutlineAndCausesInsideTheText(t *testing.T) {
	words := []string{"fee", "not", "section", "4", "(", ")", ",", "paid", "remuneration", "{count}", "’s", "a)"}
	relations := []string{"nsubj", "obj", "acl", "advcl", "conj", "amod", "obl", "nmod", "appos", "punct", "mark", "aux", "xcomp"}
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		s := language.Read(strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 30).Draw(t, "words"), " "), rapid.SampledFrom(language.Codes()).Draw(t, "code"))
		order := make([]int, len(s.Tokens))
		for i := range order {
			order[i] = i
		}
		order = rapid.Permutation(order).Draw(t, "order")
		for placed, i := range order {
			token := &s.Tokens[i]
			token.Tag, token.Head, token.Relation = "NOUN", syntax.NoHead, "root"
			if placed > 0 {
				token.Head, token.Relation = rapid.SampledFrom(order[:placed]).Draw(t, "head"), rapid.SampledFrom(relations).Draw(t, "relation")
			}
		}
		s.Parsed = true
		sh := Of(s)
		if lines := outlined(sh); lines != nil {
			assert.Equal(t, strings.ReplaceAll(s.Text, " ", ""), strings.NewReplacer(" ", "", ">", "").Replace(strings.Join(lines, "")))
		}
		assert.False(t, slices.ContainsFunc(sh.Causes(), func(c Cause) bool { return c.Span.Of(s.Text) == "" || c.Message(s.Language) == "" }))
	})
}
