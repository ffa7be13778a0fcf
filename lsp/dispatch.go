package lsp

import (
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"plainly/analyzer/model"
)

// The protocol's own error codes.
const (
	requestCancelled jsonrpc2.Code = -32800
	contentModified  jsonrpc2.Code = -32801
	requestFailed    jsonrpc2.Code = -32803
)

// work is the slow part of a request. It runs alongside later messages.
type work func(ctx context.Context) (any, error)

// handler runs in the order of the messages, and must be quick. It may return work to finish the request.
type handler func(s *server, params []byte) (any, error)

var handlers = map[string]handler{
	protocol.MethodInitialize:                         (*server).initialize,
	protocol.MethodInitialized:                        (*server).initialized,
	protocol.MethodShutdown:                           (*server).shutdown,
	protocol.MethodCancelRequest:                      decoding((*server).cancelRequest),
	protocol.MethodTextDocumentDidOpen:                (*server).didOpen,
	protocol.MethodTextDocumentDidChange:              decoding((*server).didChange),
	protocol.MethodTextDocumentDidClose:               decoding((*server).didClose),
	protocol.MethodWorkspaceDidChangeConfiguration:    decoding((*server).didChangeConfiguration),
	protocol.MethodWorkspaceDidChangeWatchedFiles:     (*server).didChangeWatchedFiles,
	protocol.MethodWorkspaceDidChangeWorkspaceFolders: (*server).didChangeWorkspaceFolders,
	protocol.MethodWorkspaceExecuteCommand:            decoding((*server).executeCommand),
	protocol.MethodTextDocumentHover:                  decoding((*server).hover),
	protocol.MethodTextDocumentDocumentHighlight:      decoding((*server).highlight),
	protocol.MethodTextDocumentCodeAction:             decoding((*server).codeAction),
	"plainly/sentences":                               decoding((*server).sentences),
	"plainly/nextHardest":                             decoding((*server).nextHardest),
	"plainly/explain":                                 decoding((*server).explain),
	"plainly/rewrites":                                decoding((*server).rewrites),
}

func decode[P any](raw []byte) (*P, error) {
	var params P
	if err := protocol.Unmarshal(raw, &params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return &params, nil
}

func decoding[P any](handle func(s *server, params *P) (any, error)) handler {
	return func(s *server, raw []byte) (any, error) {
		params, err := decode[P](raw)
		if err != nil {
			return nil, err
		}
		return handle(s, params)
	}
}

// dispatch never returns an error for a notification, since the connection would close on one.
func (s *server) dispatch(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	result, err := recovering(func() (any, error) { return s.route(request) })
	if !request.IsCall() {
		if err != nil && !errors.Is(err, jsonrpc2.ErrMethodNotFound) {
			s.Log(request.Method() + ": " + err.Error())
		}
		return nil, nil
	}
	slow, more := result.(work)
	if !more {
		return result, err
	}
	running, cancel := context.WithCancel(model.WithPriority(s.life, model.Asked))
	defer cancel()
	id := request.ID()
	s.requests.Store(id, cancel)
	defer s.requests.Delete(id)
	jsonrpc2.Async(ctx)
	result, err = recovering(func() (any, error) { return slow(running) })
	_, coded := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case running.Err() != nil:
		return nil, jsonrpc2.NewError(requestCancelled, "the request was cancelled")
	case err != nil && !coded:
		return nil, jsonrpc2.NewError(requestFailed, err.Error())
	}
	return result, err
}

func (s *server) route(request *jsonrpc2.Request) (any, error) {
	method := request.Method()
	handle, known := handlers[method]
	switch {
	case method == protocol.MethodExit:
		s.exit()
		return nil, nil
	case s.client == nil && method != protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
	case s.shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case !known:
		return nil, jsonrpc2.NewError(jsonrpc2.MethodNotFound, "Plainly has no method "+method)
	}
	return handle(s, request.Params())
}

func recovering(run func() (any, error)) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, jsonrpc2.NewError(jsonrpc2.InternalError, fmt.Sprint("internal error: ", cause))
		}
	}()
	return run()
}

func (s *server) cancelRequest(params *protocol.CancelParams) (any, error) {
	var id jsonrpc2.ID
	switch value := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(value))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(value))
	}
	if cancel, running := s.requests.Load(id); running {
		cancel.(context.CancelFunc)()
	}
	return nil, nil
}
