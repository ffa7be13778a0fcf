package rewrite

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/hint"
	"plainly/analyzer/prose"
)

func TestATeamsSwapExcusesOnlyItsOwnWords(t *testing.T) {
	const text = "The service user shall send the signed permit to the service user's landlord within fourteen days."
	const swapped = "The client shall send the signed parking permit to the service user's landlord within two weeks."
	version := func(text, swapped, final string) hint.Version {
		return hint.Version{Script: prose.Align(text, final), Swapped: prose.Align(text, swapped)}
	}
	for final, safe := range map[string]bool{
		swapped: true,
		strings.Replace(swapped, "shall", "must", 1):                     true,
		strings.Replace(swapped, "shall", "may", 1):                      false,
		strings.Replace(swapped, "signed ", "", 1):                       false,
		strings.Replace(swapped, "send", "destroy", 1):                   false,
		strings.Replace(swapped, "permit", "permit and a photo", 1):      false,
		strings.Replace(swapped, "two", "three", 1):                      false,
		strings.Replace(swapped, "service user's landlord", "client", 1): false,
		strings.Replace(swapped, "client", "owner", 1):                   false,
	} {
		assert.Equal(t, safe, SafeByRules("en", version(text, swapped, final)), final)
	}
	const hungarian, buyer = "Az adóalanynak be kell jelentenie a változást.", "A vevőnek be kell jelentenie a változást."
	assert.True(t, SafeByRules("hu", version(hungarian, buyer, buyer)))
	assert.False(t, SafeByRules("hu", version(hungarian, buyer, "A vevőnek el kell titkolnia a változást.")))
}
