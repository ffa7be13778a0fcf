package rewrite

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDiffIsByWholeWordsAndLeavesPunctuation(t *testing.T) {
	assert.Equal(t, []Part{{"kept", "Pay ("}, {"removed", "prior to"}, {"added", "before"}, {"kept", ") noon."}},
		Parts("Pay (prior to) noon.", "Pay (before) noon."))
}
