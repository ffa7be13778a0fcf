package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func accepted(t *testing.T, content, term string) (string, error) {
	path := filepath.Join(t.TempDir(), FileName)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	change, err := acceptTerm(path, term)
	if err == nil {
		err = change.Save(t.Context())
	}
	after, _ := os.ReadFile(path)
	return string(after), err
}

func TestAnAcceptedTermKeepsTheFilesLayout(t *testing.T) {
	// What is added stands between « and ».
	for _, marked := range []string{
		"«terms = [\"ő\"]\n»",
		"# Ours.«\nterms = [\"ő\"]\n»",
		"terms = [«\"ő\"»] # none yet",
		"terms = [«\"ő\"» # none [yet]\n]",
		"'terms' = ['a]', \"b\"«, \"ő\"»,]\n",
		"terms = [\n  'a',\n  'b', # why«\n  \"ő\",»\n  # 'c',\n]\n",
		"\ufeffterms = [\r\n\t'a'«,» # why«\r\n\t\"ő\"»\r\n]\r\n",
		"terms = [\n  'a'«, \"ő\"»]",
		"terms = [\n  'a'«,\n  \"ő\"»\n  ,\n]",
		"terms = ['ő']",
		"language = 'hu' # ours«\r\nterms = [\"ő\"]»\r\n\r\n[rules]\r\n",
		"exclude = [\n  'a',\n]«\nterms = [\"ő\"]»",
		"# Ours.\n\n«terms = [\"ő\"]\n\n»# Wording.\n[swaps]\nterms = 'rules'\n",
		"#:schema a.json\n«terms = [\"ő\"]\n\n»  [rules]\n# terms = []\n",
		strings.Replace(Template, `instrument"]`, "instrument\"]«\nterms = [\"ő\"]»", 1),
	} {
		var before string
		for part := range strings.SplitSeq(marked, "»") {
			kept, _, _ := strings.Cut(part, "«")
			before += kept
		}
		after, err := accepted(t, before, "ő")
		assert.NoError(t, err, marked)
		assert.Equal(t, strings.NewReplacer("«", "", "»", "").Replace(marked), after)
	}
}

func TestATermStaysText(t *testing.T) {
	term := "a\"] # \\ 'b'\n[rules]"
	after, err := accepted(t, "", term)
	require.NoError(t, err)
	s, err := Parse(FileName, after)
	require.NoError(t, err)
	assert.Equal(t, []string{term}, s.Terms)
}

func TestAFileWithAMistakeIsLeftAsItIs(t *testing.T) {
	for content, want := range map[string]string{"\nterms = [": ":2: ", "# \xf5": "save it as UTF-8"} {
		after, err := accepted(t, content, "levy")
		assert.ErrorContains(t, err, want)
		assert.Equal(t, content, after)
	}
}
