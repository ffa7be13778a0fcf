package syntax

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const treebank = `# text = Tenants (adults) who move pay and leave.
1	Tenants	tenant	NOUN	_	Number=Plur	7	nsubj	_	_
2	(	(	PUNCT	_	_	3	punct	_	_
3	adults	adult	NOUN	_	_	1	appos	_	_
4	)	)	PUNCT	_	_	3	punct	_	_
5	who	who	PRON	_	_	6	nsubj	_	_
6	move	move	VERB	_	_	1	acl:relcl	_	_
7	pay	pay	VERB	_	_	0	root	_	_
8	and	and	CCONJ	_	_	9	cc	_	_
9	leave	leave	VERB	_	_	7	conj	_	_
10	.	.	PUNCT	_	_	7	punct	_	_`

func TestPhrasesAndClauses(t *testing.T) {
	sentences, err := ReadCoNLLU(strings.Split(treebank, "\n"))
	require.NoError(t, err)
	s := sentences[0]
	phrase := func(head int, without ...string) (string, bool) {
		run, whole := s.Phrase(head, without...)
		return s.TextOf(run), whole
	}
	text, whole := phrase(0, "acl")
	assert.Equal(t, "Tenants ( adults )", text)
	assert.True(t, whole)
	_, whole = phrase(0, "appos")
	assert.False(t, whole)
	assert.Equal(t, []int{6, 5, 8}, []int{s.ClauseOf(2), s.ClauseOf(4), s.ClauseOf(7)})
	assert.Equal(t, 6, s.Root())
	assert.Equal(t, 0, s.HeadOf(Run{0, 6}))

	again, err := ReadCoNLLU(strings.Split(s.CoNLLU(), "\n"))
	require.NoError(t, err)
	assert.Equal(t, sentences, again)
}

func TestABrokenTreebankNamesItsLine(t *testing.T) {
	for broken, want := range map[string]string{
		strings.Replace(treebank, "\t7\tnsubj", "\t3\tnsubj", 1):  "line 12: the sentence that ends here is not a tree",
		strings.Replace(treebank, "\t7\tnsubj", "\t70\tnsubj", 1): "the head of word 1",
		strings.ReplaceAll(treebank, "\t", " "):                   "line 2: it has 1 columns",
	} {
		_, err := ReadCoNLLU(strings.Split(broken, "\n"))
		assert.ErrorContains(t, err, want)
	}
}
