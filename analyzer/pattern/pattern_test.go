package pattern

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/syntax"
)

// tree reads words written as form/tag/head/relation.
func tree(t *testing.T, words string) *syntax.Sentence {
	var lines []string
	for i, word := range strings.Fields(words) {
		f := strings.Split(word+"/_", "/")
		lines = append(lines, fmt.Sprintf("%d\t%s\t%s\t%s\t_\t%s\t%s\t%s\t_\t_", i+1, f[0], strings.TrimSuffix(f[0], "s"), f[1], f[4], f[2], f[3]))
	}
	sentences, err := syntax.ReadCoNLLU(lines)
	require.NoError(t, err)
	return sentences[0]
}

const passive = `Old/ADJ/2/amod forms/NOUN/7/nsubj:pass/Number=Plur of/ADP/4/case ours/PRON/2/nmod are/AUX/7/aux:pass
	now/ADV/7/advmod signed/VERB/0/root by/ADP/9/case agents/NOUN/7/obl:agent and/CCONJ/11/cc heirs/NOUN/9/conj ./PUNCT/7/punct`

func everyEntry(*Entry) bool { return true }

func TestTreePatterns(t *testing.T) {
	s := tree(t, passive)
	for source, want := range map[string][]string{
		"#NOUN&#Number=Plur":                        {"forms"},
		"#nsubj|#obl":                               {"forms", "agents"},
		"#obl:arg":                                  nil,
		"#lemma=@actor":                             {"agents"},
		"mark:#VERB >( mark:#aux:pass )":            {"are now signed"},
		"#VERB >( phrase:#obl:agent >( #conj ) )":   {"by agents and heirs"},
		"#NOUN !>( #case|#cc )":                     {"forms"},
		"#NOUN ^( #NOUN ^( #root ) )":               {"heirs"},
		"_ >>( heirs )":                             {"signed", "agents"},
		"#nsubj&#gap>=4&#size>=4&#before":           {"forms"},
		"#gap>=5&!#punct":                           nil,
		"#conjuncts>=2":                             {"agents"},
		"*( #nsubj ) are":                           {"Old forms of ours are"},
		"v:#VERB [ *( #obl ^( ==v ) ) ]":            {"by agents and heirs"},
		"v:#nsubj ... [ *( #obl ^( ==v ) ) ]":       nil,
		"#VERB !>( mark:#aux:pass #VERB ) >( now )": {"signed"},
	} {
		rules := New(Grammar{})
		require.NoError(t, rules.Read("@actor = agent\n== rule\n"+source), source)
		var got []string
		for _, m := range rules.Search(s, everyEntry) {
			got = append(got, s.TextOf(m.Mark))
		}
		assert.Equal(t, want, got, source)
		assert.Empty(t, rules.Search(s.Unlabelled(), everyEntry), source)
	}
}

func TestOnlyAnEntryThatCouldMatchWantsAParse(t *testing.T) {
	s := tree(t, passive).Unlabelled()
	for file, want := range map[string]bool{
		"== rule\nsigned":              false,
		"== rule\nsigned&#VERB":        true,
		"== rule\nsealed&#VERB":        false,
		"== rule over:10\n#nsubj":      true,
		"== rule over:11\n#nsubj":      false,
		"== rule\nagents !^( sealed )": true,
	} {
		rules := New(Grammar{})
		require.NoError(t, rules.Read(file))
		assert.Equal(t, want, rules.WantsParse(s, everyEntry), file)
	}
}

func TestAMistakeInARuleFileNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"@missing":        "not defined",
		"$missing":        "not defined",
		"%missing":        "no test",
		"( a b":           "not closed",
		"a )":             "closes nothing",
		"a||b":            "empty",
		"/(/":             "regexp",
		"a{3,1}":          "wrong way",
		"a => {b}":        "no capture",
		"x:a => {x|nope}": "no function",
		"x:a => {x":       "not closed",
		"== passive loud": "no flag",
		"#subject":        "no tag",
		"#height>=2":      "not a measure",
		"a >( b )?":       "cannot repeat",
		"a ^( >( b ) )":   "needs a token",
		"a >> nope":       "no recast",
	} {
		err := New(Grammar{}).Read("== passive\n" + line)
		assert.ErrorContains(t, err, "line 2", line)
		assert.ErrorContains(t, err, want, line)
	}
}

func TestAnAttemptEndsAtTheStepLimit(t *testing.T) {
	rules := New(Grammar{})
	p, err := rules.compile("a !( ... ... ... ... b )")
	require.NoError(t, err)
	text := strings.Repeat("a ", 1000)
	m := rules.matcher(&syntax.Sentence{Text: text, Tokens: syntax.Spaced(text)})
	_, found := m.matchAt(&p, 0)
	assert.False(t, found)
	assert.LessOrEqual(t, m.steps, 2*stepLimit)
}
