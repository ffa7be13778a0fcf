package lsp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/uri"

	"plainly/lsp/lsptest"
)

type termAction struct {
	Title   string
	Command object
	Edit    struct {
		Changes         map[string][]textEdit
		DocumentChanges []struct {
			Kind, URI    string
			TextDocument struct{ URI string }
			Edits        []textEdit
		}
	}
}

func (e *editor) termActionsAt(document string, at lsptest.Range) (found []termAction) {
	var actions []termAction
	params := object{"textDocument": object{"uri": document}, "range": at, "context": object{"diagnostics": []int{}, "only": []string{"quickfix"}}}
	require.NoError(e.t, e.Call("textDocument/codeAction", params, &actions))
	for _, action := range actions {
		if strings.HasPrefix(action.Title, "Accept ") {
			found = append(found, action)
		}
	}
	return found
}

func inWorkspace(t *testing.T, can object) (e *editor, document, file string) {
	root := t.TempDir()
	e = connect(t, realModels()).initialize(object{"rootUri": uri.File(root).String(), "capabilities": object{"workspace": can}})
	document = uri.File(filepath.Join(root, "űr lap", "a.md")).String()
	e.Open(document, "markdown", hardEnglish)
	return e, document, filepath.Join(root, ".plainly.toml")
}

func TestTheServerWritesAnAcceptedTermAndChecksAgain(t *testing.T) {
	e, document, file := inWorkspace(t, object{"executeCommand": object{}})
	for _, term := range []string{"requisite", "prior to"} {
		actions := e.termActionsAt(document, rangeOf(hardEnglish, term))
		require.Len(t, actions, 1)
		require.NoError(t, e.Call("workspace/executeCommand", actions[0].Command, nil))
		for _, d := range e.settled(document).Diagnostics {
			assert.NotEqual(t, term, covered(hardEnglish, d.Range, "utf-16"))
		}
		assert.Empty(t, e.termActionsAt(document, rangeOf(hardEnglish, term)))
	}
	content, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "terms = [\"requisite\", \"prior to\"]\n", string(content))
	assert.Error(t, e.Call("workspace/executeCommand", object{"command": acceptTermCommand, "arguments": []string{"file:///closed.md", "a"}}, nil))
}

func TestWithoutAWorkspaceTheSettingsFileGoesBesideTheDocument(t *testing.T) {
	folder := t.TempDir()
	e := connect(t, realModels()).initialize(object{"rootUri": nil, "workspaceFolders": nil})
	document := uri.File(filepath.Join(folder, "a.md")).String()
	e.Open(document, "markdown", hardEnglish)
	actions := e.termActionsAt(document, rangeOf(hardEnglish, "requisite"))
	require.Len(t, actions, 1)
	assert.Contains(t, actions[0].Edit.Changes, uri.File(filepath.Join(folder, ".plainly.toml")).String())
}

func TestAClientWithoutCommandsGetsAnEditOfTheSettingsFile(t *testing.T) {
	e, document, file := inWorkspace(t, object{"workspaceEdit": object{"documentChanges": true, "resourceOperations": []string{"create"}}})
	changes := e.termActionsAt(document, rangeOf(hardEnglish, "requisite"))[0].Edit.DocumentChanges
	require.Len(t, changes, 2)
	address := uri.File(file).String()
	assert.Equal(t, []string{"create", address, address}, []string{changes[0].Kind, changes[0].URI, changes[1].TextDocument.URI})
	assert.Equal(t, "terms = [\"requisite\"]\n", applied("", changes[1].Edits))
	assert.NoFileExists(t, file)

	e, document, file = inWorkspace(t, nil)
	const content = "terms = ['😀'] # ours\n"
	require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
	edits := e.termActionsAt(document, rangeOf(hardEnglish, "requisite"))[0].Edit.Changes[uri.File(file).String()]
	assert.Equal(t, "terms = ['😀', \"requisite\"] # ours\n", applied(content, edits))
}

func TestWhichWordsAreOfferedAsTerms(t *testing.T) {
	e, document, _ := inWorkspace(t, nil)
	text := plainEnglish + " " + strings.NewReplacer("requisite", "**requisite**", "applicant", "`code`").Replace(hardEnglish)
	e.Open(document, "markdown", text)
	offered := func(at lsptest.Range) (terms []string) {
		for _, action := range e.termActionsAt(document, at) {
			terms = append(terms, strings.Split(strings.Split(action.Title, "“")[1], "”")[0])
		}
		return terms
	}
	cursor := rangeOf(text, "rior to").Start
	assert.Equal(t, []string{"prior to", "prior"}, offered(lsptest.Range{Start: cursor, End: cursor}))
	assert.Equal(t, []string{"requisite documentation"}, offered(rangeOf(text, "site** doc")))
	for _, part := range []string{"online", "code", "fails to furnish the **requisite**"} {
		assert.Empty(t, offered(rangeOf(text, part)), part)
	}
	e.Open("untitled:1", "plaintext", hardEnglish)
	assert.Empty(t, e.termActionsAt("untitled:1", rangeOf(hardEnglish, "requisite")), "no settings file governs it")
}
