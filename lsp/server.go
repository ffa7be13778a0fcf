// Package lsp is the language server. It knows documents and positions, and leaves all linguistics to the analyzer.
package lsp

import (
	"context"
	"errors"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer"
)

// ErrNoShutdown is returned when the client sends exit without shutdown.
var ErrNoShutdown = errors.New("exit came before shutdown")

// Config is what a server needs.
type Config struct {
	Service *analyzer.Service
	Version string
	// Log receives problems that the client cannot be told of.
	Log func(message string)
}

type server struct {
	Config
	conn jsonrpc2.Conn
	// life ends with the server, and stop ends it.
	life context.Context
	stop context.CancelCauseFunc
	// client is set by initialize, before any other handler runs.
	client *client

	// mu guards the fields below. It is held while diagnostics are sent, so that none can follow an edit or a close.
	mu        sync.Mutex
	documents map[uri.URI]*document
	// editorMistake is what was last said about the client's own section of settings.
	editorMistake string
	told          map[string]bool
	shutDown      bool

	requests sync.Map // jsonrpc2.ID → context.CancelFunc
}

// Serve runs a server until the client exits or goes away, or ctx ends.
func Serve(ctx context.Context, pipe io.ReadWriteCloser, config Config) error {
	s := &server{
		Config:    config,
		conn:      jsonrpc2.NewConn(newTransport(pipe), jsonrpc2.WithCodec(codec{})),
		documents: map[uri.URI]*document{},
		told:      map[string]bool{},
	}
	s.life, s.stop = context.WithCancelCause(ctx)
	defer s.stop(nil)
	s.conn.Go(ctx, s.dispatch)
	select {
	case <-s.conn.Done():
	case <-s.life.Done():
	}
	if cause := context.Cause(s.life); errors.Is(cause, ErrNoShutdown) {
		return cause
	}
	return nil
}

func (s *server) notify(method string, params any) {
	// A failure means that the client has gone, which ends the server anyway.
	_ = s.conn.Notify(s.life, method, params)
}

// tell shows the user a problem, once.
func (s *server) tell(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tellAbout(err.Error(), err)
}

// tellAbout shows a subject's problem once, and again only after a nil error has said that it was mended.
func (s *server) tellAbout(subject string, err error) {
	if err == nil {
		delete(s.told, subject)
	} else if !s.told[subject] {
		s.told[subject] = true
		s.Log(err.Error())
		s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: "Plainly: " + err.Error()})
	}
}

// background runs work that must not take the server with it if it panics.
func (s *server) background(work func()) {
	go func() {
		if _, err := recovering(func() (any, error) { work(); return nil, nil }); err != nil {
			s.tell(err)
		}
	}()
}
