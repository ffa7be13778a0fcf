package rewrite

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"plainly/analyzer/hint"
)

func TestATeamsSwapExcusesOnlyItsOwnWords(t *testing.T) {
	r := Rewriter{Rules: hint.New(hint.Options{Swaps: map[string]string{
		"service user": "client", "fourteen days": "two weeks", "permit": "parking permit", "adóalany": "vevő",
	}})}
	const text = "The service user shall send the signed permit to the service user's landlord within fourteen days."
	for version, safe := range map[string]bool{
		"The client must send the signed permit to the service user's landlord within fourteen days.":       true,
		"The client must send the signed parking permit to the service user's landlord within two weeks.":   true,
		"The client must send the permit to the service user's landlord within fourteen days.":              false,
		"The client must destroy the signed permit to the service user's landlord within fourteen days.":    false,
		"The client must send the signed permit and a photo to the service user's landlord within 14 days.": false,
		"The client may send the signed permit to the service user's landlord within two weeks.":            false,
		"The client must send the signed permit to the service user's landlord within three weeks.":         false,
		"The client must send the signed permit to the client within two weeks.":                            false,
		"The owner must send the signed permit to the service user's landlord within two weeks.":            false,
	} {
		assert.Equal(t, safe, r.SafeByRules("en", text, version), version)
	}
	assert.True(t, r.SafeByRules("hu", "Az adóalanynak be kell jelentenie a változást.", "A vevőnek be kell jelentenie a változást."))
	assert.False(t, r.SafeByRules("hu", "Az adóalanynak be kell jelentenie a változást.", "A vevőnek el kell titkolnia a változást."))
}
