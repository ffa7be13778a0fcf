package lsp

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/uri"

	"plainly/lsp/lsptest"
)

var asksForSettings = object{"workspace": object{"configuration": true}}

func (e *editor) answerSettings(section any) {
	request, err := e.Await(func(m lsptest.Message) bool { return m.Method == "workspace/configuration" })
	require.NoError(e.t, err)
	e.Send(object{"id": request.ID, "result": []any{section}})
}

func (e *editor) awaitCode(wanted string, present bool) {
	_, err := e.AwaitDiagnostics(func(p lsptest.Published) bool { return slices.Contains(codes(p), wanted) == present })
	require.NoError(e.t, err)
}

func project(t *testing.T, settings string) (document, file string) {
	file = filepath.Join(t.TempDir(), ".plainly.toml")
	require.NoError(t, os.WriteFile(file, []byte(settings), 0o600))
	return uri.File(filepath.Join(filepath.Dir(file), "sub", "a.md")).String(), file
}

func TestDefaultsApplyWhileTheClientIsSilentOrSaysNull(t *testing.T) {
	e := start(t, asksForSettings)
	e.Open("untitled:1", "plaintext", hardEnglish)
	assert.Contains(t, codes(e.settled("untitled:1")), "hard-sentence")
	e.answerSettings(nil)
	assert.Contains(t, codes(e.settled("untitled:1")), "hard-sentence")
}

func TestTheEditorsSettingsApplyWithoutARestart(t *testing.T) {
	e := start(t, asksForSettings)
	e.Open("untitled:1", "plaintext", hardEnglish)
	e.awaitCode("shall", true)
	e.answerSettings(object{"rules": object{"shall": false}, "swaps": []int{}, "path": "of the editor's own"})
	e.awaitCode("shall", false)
	e.Notify("workspace/didChangeConfiguration", object{"settings": object{"plainly": object{"language": "klingon"}}})
	assert.Contains(t, e.shown(), `language: "klingon"`)
}

func TestEachFolderGetsItsOwnSettingsWhichBeatTheEditors(t *testing.T) {
	options := object{"initializationOptions": object{"severities": object{"hard-sentence": "hint"}}}
	e := connect(t, realModels()).initialize(options)
	strict, _ := project(t, "[severities]\nhard-sentence = 'error'")
	hungarian, _ := project(t, "messages = 'hu'")
	excluded, _ := project(t, "exclude = ['sub']")
	for _, document := range []string{strict, hungarian, excluded} {
		e.Open(document, "markdown", hardEnglish)
	}
	assert.Equal(t, 1, e.settled(strict).Diagnostics[0].Severity)
	assert.Equal(t, 4, e.settled(hungarian).Diagnostics[0].Severity)
	assert.Contains(t, e.settled(hungarian).Diagnostics[0].Message, "Nehezen érthető")
	assert.Empty(t, e.settled(excluded).Diagnostics)
}

func TestAChangedSettingsFileIsNoticedAndAMistakeIsNamed(t *testing.T) {
	e := start(t, nil)
	document, file := project(t, "")
	e.Open(document, "markdown", hardEnglish)
	e.awaitCode("shall", true)
	require.NoError(t, os.WriteFile(file, []byte("[rules]\nshall = false\n"), 0o600))
	e.awaitCode("shall", false)
	for _, content := range []string{"\nlangauge = 'en'\n", "", "\nlangauge = 'en'\n"} {
		require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
		e.Notify("workspace/didChangeWatchedFiles", object{"changes": []int{}})
		require.NoError(t, e.Call("plainly/sentences", lsptest.In(document), nil))
		if content != "" {
			assert.Contains(t, e.shown(), file+":2: langauge", "a mistake made again is named again")
		}
	}
}

func TestAMistypedRuleIsNamedAndTheOthersApply(t *testing.T) {
	e := connect(t, realModels()).initialize(object{"initializationOptions": object{"rules": object{"pasive": false, "shall": false}}})
	assert.Contains(t, e.shown(), "rules.pasive: there is no such rule")
	e.Open("untitled:1", "plaintext", hardEnglish)
	assert.NotContains(t, codes(e.settled("untitled:1")), "shall")
}

func TestTheEditorsExcludeIsRelativeToTheWorkspace(t *testing.T) {
	root := filepath.Join(t.TempDir(), "drafts", "project")
	address := func(name string) string { return uri.File(filepath.Join(root, name)).String() }
	// A settings file further down must not move the patterns.
	require.NoError(t, os.MkdirAll(filepath.Join(root, "sub"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(root, "sub", ".plainly.toml"), []byte("exclude = ['/c.md']"), 0o600))
	e := connect(t, realModels()).initialize(object{
		"workspaceFolders":      []object{{"uri": address(""), "name": "project"}},
		"initializationOptions": object{"exclude": []string{"./a.md", "/b.md", "drafts/", "sub/d.md"}},
	})
	for name, excluded := range map[string]bool{
		"a.md": true, "b.md": true, "c.md": false, "drafts/c.md": true, "x/drafts/c.md": true, "../outside.md": false,
		"sub/a.md": false, "sub/b.md": false, "sub/c.md": true, "sub/d.md": true,
	} {
		e.Open(address(name), "markdown", hardEnglish)
		assert.Equal(t, excluded, len(e.settled(address(name)).Diagnostics) == 0, name)
	}
	e.Notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []object{{"uri": address("sub"), "name": "sub"}}, "removed": []int{}}})
	assert.Empty(t, e.settled(address("sub/a.md")).Diagnostics)
}
