package lsp

import (
	"encoding/json"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer/prose"
	"plainly/analyzer/settings"
)

// acceptTermCommand takes an open document's address and a term.
const acceptTermCommand = "plainly.acceptTerm"

// termActions accept a term. An edit leaves the settings file unsaved in most editors, so it is only for a client
// that cannot ask the server to write the file.
func (s *server) termActions(t target, span prose.Span) []protocol.CodeAction {
	if t.owner.path == "" {
		return nil
	}
	var actions []protocol.CodeAction
	for _, term := range t.analyzer.TermsAt(t.document, t.sentence, span) {
		action := protocol.CodeAction{Title: t.analyzer.Say(t.sentence, "action-accept", "{term}", term), Kind: new(protocol.CodeActionKindQuickFix)}
		if s.client.executeCommand {
			address, _ := json.Marshal(string(t.owner.key)) // A string always encodes.
			quoted, _ := json.Marshal(term)
			action.Command = protocol.Command{Title: action.Title, Command: acceptTermCommand, Arguments: []protocol.LSPAny{address, quoted}}
		} else if change, err := s.Service.Acceptance(t.owner.path, term); err == nil {
			action.Edit = s.settingsEdit(change)
		} else {
			s.tell(err)
			continue
		}
		actions = append(actions, action)
	}
	return actions
}

func (s *server) settingsEdit(change settings.Change) *protocol.WorkspaceEdit {
	address := uri.File(change.Path)
	edit := s.workspaceEdit(address, nil, mapper{prose.NewLines(change.Content), s.client.unit}.edits([]prose.Edit{change.Edit}))
	if !change.Exists && s.client.documentChanges && s.client.createsFiles {
		create := &protocol.CreateFile{Kind: "create", URI: address, Options: &protocol.CreateFileOptions{IgnoreIfExists: new(true)}}
		edit.DocumentChanges = append([]protocol.DocumentChange{create}, edit.DocumentChanges...)
	}
	return edit
}

// executeCommand is no background work, so that two terms accepted in a row are both kept.
func (s *server) executeCommand(params *protocol.ExecuteCommandParams) (any, error) {
	var address, term string
	if params.Command != acceptTermCommand || len(params.Arguments) != 2 ||
		errors.Join(json.Unmarshal(params.Arguments[0], &address), json.Unmarshal(params.Arguments[1], &term)) != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, "the only command is "+acceptTermCommand+", with a document's URI and a term")
	}
	key, _ := uri.Parse(address) // No document is open under a malformed address.
	s.mu.Lock()
	d := s.documents[key]
	s.mu.Unlock()
	if d == nil || d.path == "" {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, address+" is not an open file")
	}
	change, err := s.Service.Acceptance(d.path, term)
	if err == nil {
		err = change.Save(s.life)
	}
	if err != nil {
		return nil, jsonrpc2.NewError(requestFailed, err.Error())
	}
	s.refreshSettings()
	return nil, nil
}
