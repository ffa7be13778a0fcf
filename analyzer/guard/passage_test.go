package guard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/guard"
	"plainly/analyzer/prose"
)

// longPair returns a text of numbered clauses, and a faithful rewrite of it.
func longPair(clauses int, joint string) (source, rewrite string) {
	var old, plain []string
	for i := range clauses {
		old = append(old, fmt.Sprintf("The tenant shall not commence the works in flat %d prior to the inspection, unless the landlord agrees in writing", 1000+i))
		plain = append(plain, fmt.Sprintf("The tenant must not start the works in flat %d before the inspection, unless the landlord agrees in writing", 1000+i))
	}
	return strings.Join(old, joint) + ".", strings.Join(plain, joint) + "."
}

func TestALongPassageIsCheckedToItsEnd(t *testing.T) {
	source, rewrite := longPair(60, ". ")
	found, err := guard.CheckPassage(source, rewrite, "en")
	require.NoError(t, err)
	assert.Empty(t, found)
	for _, flat := range []string{"1000", "1020", "1059"} {
		for old, corrupt := range map[string]string{
			"must not start the works in flat " + flat: "must start the works in flat " + flat,
			flat + " before": flat + " after",
			"The tenant must not start the works in flat " + flat + " before the inspection, unless the landlord agrees in writing.": "",
		} {
			found, err = guard.CheckPassage(source, strings.Replace(rewrite, old, corrupt, 1), "en")
			require.NoError(t, err)
			assert.NotEmpty(t, found, corrupt)
			assert.Less(t, len(found), 12, "the sentences after it stay paired")
		}
	}
}

func TestAnEndlessSentenceAndAHugeTextAreRefused(t *testing.T) {
	for joint, clauses := range map[string]int{"; ": 40, ". ": 10_000} {
		source, rewrite := longPair(clauses, joint)
		_, err := guard.CheckPassage(source, rewrite, "en")
		assert.ErrorIs(t, err, prose.ErrPastLimit)
	}
}

func TestFactsHaveNoLimit(t *testing.T) {
	for _, joint := range []string{". ", "; "} {
		source, rewrite := longPair(120, joint)
		assert.Empty(t, guard.Facts(source, rewrite, "en"))
		found := guard.Facts(source, strings.Replace(rewrite, "1100", "9", 1), "en")
		require.Len(t, found, 1)
		assert.Contains(t, found[0].Before, "1100")
	}
}

func BenchmarkPassage(b *testing.B) {
	for _, sentences := range []int{8, 80, 800, 8_000} {
		source, rewrite := longPair(sentences, ". ")
		b.Run(fmt.Sprint(sentences), func(b *testing.B) {
			for b.Loop() {
				if _, err := guard.CheckPassage(source, rewrite, "en"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
