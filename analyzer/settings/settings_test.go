package settings

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xeipuuv/gojsonschema"
)

func validBySchema(t *testing.T, content string) bool {
	schema, err := Schema()
	require.NoError(t, err)
	var values map[string]any
	require.NoError(t, toml.Unmarshal([]byte(content), &values))
	result, err := gojsonschema.Validate(gojsonschema.NewBytesLoader(schema), gojsonschema.NewGoLoader(values))
	require.NoError(t, err)
	return result.Valid()
}

func TestEveryLineOfTheTemplateWorks(t *testing.T) {
	content := regexp.MustCompile(`(?m)^# (.* = )`).ReplaceAllString(Template, "$1")
	s, err := Parse("a.toml", content)
	require.NoError(t, err)
	assert.False(t, s.Enabled("passive"))
	assert.Equal(t, "client", s.Swaps["service user"])
	assert.True(t, validBySchema(t, content))
}

func TestAMistakeIsNamedWithItsLineAndKey(t *testing.T) {
	for content, want := range map[string]string{
		"\nlangauge = 'hu'":                            "a.toml:2: langauge: there is no such setting",
		"\r\n\r\nlanguage = 'de'":                      `a.toml:3: language: "de" is not one of`,
		"runtime = './libonnxruntime.so'":              "a.toml:1: runtime: there is no such setting",
		"[thresholds]\nreview = 0.4\nhard = 80":        "a.toml:3: thresholds.hard: it must be between",
		"[thresholds]\nhard = 'high'":                  "a.toml:2: thresholds.hard: the value is of the wrong kind",
		"[rules]\npassive = true\npasive = false":      "a.toml:3: rules.pasive: there is no such rule",
		"\nseverities = { passive = 'loud' }":          `a.toml:2: severities.passive: "loud"`,
		"[swaps]\n'in lieu of' = 'for'\n' ' = 'blank'": "a.toml:1: swaps: a phrase is empty",
	} {
		_, err := Parse("a.toml", content)
		assert.ErrorContains(t, err, want)
		assert.False(t, validBySchema(t, content), content)
	}
	_, err := Parse("a.toml", "\nterms = [")
	assert.ErrorContains(t, err, "a.toml:2: ")
	_, err = Parse("a.toml", "exclude = ['*.md', '!keep.md']")
	assert.ErrorContains(t, err, `a.toml:1: exclude: "!keep.md"`)
}

func TestTheNearestFileWinsAndMayHaveABOM(t *testing.T) {
	root := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(root, "a", "b"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(root, FileName), []byte("language = 'en'"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(root, "a", FileName), []byte("\ufefflanguage = 'lt'\r\n"), 0o600))
	s, err := nearest(filepath.Join(root, "a", "b"))
	require.NoError(t, err)
	assert.Equal(t, "lt", s.Language)
	assert.Equal(t, Auto, Settings{Language: Auto}.Over(s).Language)
}

func TestExcludes(t *testing.T) {
	s := Settings{File: "/p/" + FileName, Exclude: []string{"old/", "*.gen.md", "/top.md", "docs/draft-*"}}
	for path, want := range map[string]bool{
		"/p/old/a.md": true, "/p/x/old/a.md": true, "/p/older/a.md": false, "/p/x/a.gen.md": true,
		"/p/top.md": true, "/p/x/top.md": false, "/p/docs/draft-1.md": true, "/p/x/docs/draft-1.md": false,
	} {
		assert.Equal(t, want, s.excludes(filepath.Dir(s.File), path), path)
	}
}
