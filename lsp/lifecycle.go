package lsp

import (
	"encoding/json"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"plainly/analyzer/prose"
)

// initializeParams holds only what Plainly reads, so that a capability of a shape it does not know does no harm.
type initializeParams struct {
	ProcessID             int
	ClientInfo            struct{ Name string }
	RootURI               string
	WorkspaceFolders      []folder
	InitializationOptions json.RawMessage
	Capabilities          struct {
		General struct {
			PositionEncodings []protocol.PositionEncodingKind
		}
		Window       struct{ WorkDoneProgress bool }
		TextDocument struct {
			Hover struct{ ContentFormat []protocol.MarkupKind }
		}
		Workspace struct {
			Configuration  bool
			ExecuteCommand json.RawMessage
			WorkspaceEdit  struct {
				DocumentChanges    bool
				ResourceOperations []string
			}
		}
	}
}

// client is what the editor can do.
type client struct {
	unit                                               prose.Unit
	markdown, progress, configuration, documentChanges bool
	createsFiles, executeCommand                       bool
	// eglot matches a diagnostic's URI to its buffer only if letters outside ASCII are left unescaped.
	eglot bool
}

var units = map[protocol.PositionEncodingKind]prose.Unit{
	protocol.PositionEncodingKindUTF8:  prose.UTF8,
	protocol.PositionEncodingKindUTF16: prose.UTF16,
	protocol.PositionEncodingKindUTF32: prose.UTF32,
}

func (s *server) initialize(raw []byte) (any, error) {
	if s.client != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is initialized already")
	}
	var params initializeParams
	// A field of the wrong type, such as Lua's empty table sent as a list, is skipped and the rest is still read.
	if err := json.Unmarshal(raw, &params); err != nil && !json.Valid(raw) {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	can, encoding := params.Capabilities, protocol.PositionEncodingKindUTF16
	for _, offered := range slices.Backward(can.General.PositionEncodings) {
		if _, known := units[offered]; known {
			encoding = offered
		}
	}
	formats := can.TextDocument.Hover.ContentFormat
	s.client = &client{
		unit:            units[encoding],
		markdown:        len(formats) > 0 && formats[0] == protocol.MarkupKindMarkdown,
		progress:        can.Window.WorkDoneProgress,
		configuration:   can.Workspace.Configuration,
		documentChanges: can.Workspace.WorkspaceEdit.DocumentChanges,
		createsFiles:    slices.Contains(can.Workspace.WorkspaceEdit.ResourceOperations, "create"),
		executeCommand:  can.Workspace.ExecuteCommand != nil && string(can.Workspace.ExecuteCommand) != "null",
		eglot:           strings.EqualFold(params.ClientInfo.Name, "eglot"),
	}
	if len(params.WorkspaceFolders) == 0 {
		params.WorkspaceFolders = []folder{{params.RootURI}}
	}
	s.Service.ChangeWorkspace(nil, pathsOf(params.WorkspaceFolders))
	s.setEditorSettings(params.InitializationOptions)
	s.background(func() { s.watch(params.ProcessID) })
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "plainly", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding:          encoding,
			TextDocumentSync:          &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental)},
			HoverProvider:             protocol.Boolean(true),
			DocumentHighlightProvider: protocol.Boolean(true),
			ExecuteCommandProvider:    protocol.ExecuteCommandOptions{Commands: []string{acceptTermCommand}},
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)},
			},
			CodeActionProvider: &protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite},
			},
		},
	}, nil
}

func (s *server) initialized([]byte) (any, error) {
	s.askForSettings()
	return nil, nil
}

func (s *server) shutdown([]byte) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shutDown = true
	for _, d := range s.documents {
		d.current.cancel()
	}
	clear(s.documents)
	return nil, nil
}

func (s *server) exit() {
	if s.shutDown {
		s.stop(nil)
	} else {
		s.stop(ErrNoShutdown)
	}
}
