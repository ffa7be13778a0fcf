package settings

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMistakeInTheEditorsSettingsCostsOnlyItself(t *testing.T) {
	for _, c := range []struct{ section, kept, named string }{
		{`"rules": {"pasive": false, "shall": false}`, `"rules": {"shall": false}`, "rules.pasive: there is no such rule"},
		{`"rules": {"passive": "off", "shall": false}`, `"rules": {"shall": false}`, "rules.passive: the value is of the wrong kind"},
		{`"severities": {"passive": "loud", "shall": "error"}`, `"severities": {"shall": "error"}`, `severities.passive: "loud"`},
		{`"thresholds": {"hard": 80, "review": 0.6}`, `"thresholds": {"review": 0.6}`, "thresholds.hard: it must be between"},
		{`"thresholds": {"hrad": 0.9, "review": 0.6}`, `"thresholds": {"review": 0.6}`, "thresholds.hrad: there is no such setting"},
		{`"thresholds": {"hard": 0.5, "review": 0.6}`, `"terms": null`, "thresholds.hard: it must not be below"},
		{`"terms": ["levy", 5, " "]`, `"terms": ["levy"]`, "terms: the value is of the wrong kind. terms: a term is empty"},
		{`"exclude": ["[", "old/"]`, `"exclude": ["old/"]`, `exclude: "["`},
		{`"swaps": {"a": 1, "b": "c"}`, `"swaps": {"b": "c"}`, "swaps.a: the value"},
		{`"language": "de", "terms": "levy", "rules": ["shall"]`, `"terms": null`, `lt. rules: the value is of the wrong kind. terms: the value`},
		{`"trems": ["levy"]`, `"terms": null`, "trems: there is no such setting"},
	} {
		var section rawTable
		require.NoError(t, json.Unmarshal([]byte(`{"messages": "hu", `+c.section+`}`), &section))
		got, err := FromEditor(section)
		assert.ErrorContains(t, err, c.named)
		var want Settings
		require.NoError(t, json.Unmarshal([]byte(`{"messages": "hu", `+c.kept+`}`), &want))
		assert.Equal(t, want.Over(Settings{}), got, c.section)
	}
}

func TestEmptyValuesAndTheEditorsOwnKeysAreNoMistake(t *testing.T) {
	var section rawTable
	require.NoError(t, json.Unmarshal([]byte(`{"rules": [], "terms": {}, "language": null, "path": "/a", "trace": {"server": "off"}}`), &section))
	_, err := FromEditor(section)
	assert.NoError(t, err)
}
