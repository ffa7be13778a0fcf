package prose

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// traced writes copied text as it is, a stand-in as {old>new}, and inserted text as {>new}, between bars.
func traced(s Script) string {
	var steps []string
	for _, step := range s.Steps() {
		if old := step.From.Of(s.Old()); old != step.Text {
			step.Text = "{" + old + ">" + step.Text + "}"
		}
		steps = append(steps, step.Text)
	}
	return strings.Join(steps, "|")
}

func TestAlign(t *testing.T) {
	for _, c := range [][3]string{
		{"requisite documentation", "required documents", "{requisite>required}| |{documentation>documents}"},
		{"in the event that", "if", "{in the event that>if}"},
		{"prior to", "ahead of", "{prior>ahead}| |{to>of}"},
		{"use", "put to work", "{use>put to work}"},
		{"the fee of the club", "the club fee", "the club|{> }|fee"},
		{"Fees are paid by you.", "You pay fees.", "{you>You}|{> pay }|{Fees>fees}|."},
		{"a, b", "a:\n- b", "a|{>:\n- }|b"},
	} {
		assert.Equal(t, c[2], traced(Align(c[0], c[1])))
	}
}

func TestThenTracesWordsThroughBothScripts(t *testing.T) {
	first := Align("remit it prior to May", "pay it before May")
	second := Align(first.Text(), "before May pay it").UpperFirst().Edit(Edit{Span{11, 14}, "send"})
	assert.Equal(t, "{prior to>Before}| May|{> }|{remit>send}| it", traced(first.Then(second)))
}

func TestWithCombinesChangesThatDoNotTouch(t *testing.T) {
	const old = "one two three, four"
	move := Concat(Copy(old, Span{15, 19}), Insert(": "), Copy(old, Span{0, 13}))
	swap := Keep(old).Edit(Edit{Span{4, 7}, "2"})
	for _, pair := range [][2]Script{{move, swap}, {swap, move}} {
		both, ok := pair[0].With(pair[1])
		require.True(t, ok)
		assert.Equal(t, "four|{>: }|one |{two>2}| three", traced(both))
	}
	for _, edit := range []Edit{{Span{4, 7}, "too"}, {Span{7, 7}, ","}, {Span{0, 4}, ""}} {
		_, ok := swap.With(Keep(old).Edit(edit))
		assert.False(t, ok, edit)
	}
}

func TestTidyOnlyDeletes(t *testing.T) {
	const old = "x a x b x, (x, c,x),x. x"
	var cuts []Edit
	for at, letter := range old {
		if letter == 'x' {
			cuts = append(cuts, Edit{Span: Span{at, at + 1}})
		}
	}
	assert.Equal(t, "a |b|, (|c|)|.", traced(Keep(old).Edit(cuts...).Tidy()))
}

func TestTidyLeavesTheWritersSpacing(t *testing.T) {
	const old = "a  b , ( c,) :"
	assert.Equal(t, old, Keep(old).Tidy().Text())
}

func TestScriptsWriteTheTextThatTheyAreGiven(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	text := rapid.Map(rapid.SliceOf(rapid.SampledFrom([]string{"a", "ő", "Fee", "fees", " ", " ", ",", "\n- ", "😀", "-", "\xff"})), func(parts []string) string {
		return strings.Join(parts, "")
	})
	rapid.Check(t, func(r *rapid.T) {
		a, b, c := text.Draw(r, "a"), text.Draw(r, "b"), text.Draw(r, "c")
		both := Align(a, b).Reword(c)
		require.Equal(r, c, both.Text())
		require.Equal(r, a, both.Old())
		require.Equal(r, traced(both), traced(both.Then(Keep(c))))
		require.Equal(r, b, Apply(a, Diff(a, b)))
	})
}
