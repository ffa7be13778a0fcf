package lsp

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer"
	"plainly/analyzer/markup"
	"plainly/analyzer/prose"
)

// snapshot is one version of a document. The next edit cancels it, and with it all work on it.
type snapshot struct {
	owner    *document
	text     string
	version  int32
	analyzer *analyzer.Analyzer
	excluded bool
	life     context.Context
	cancel   context.CancelFunc

	mapper func() mapper
	// split returns the sentences without verdicts. Nothing may change them.
	split func() (*analyzer.Document, error)
	// finished closes when the check has ended; judged and failure are set before that.
	finished chan struct{}
	judged   *analyzer.Document
	failure  error
}

func newSnapshot(ctx context.Context, d *document, text string, version int32, a *analyzer.Analyzer, excluded bool, unit prose.Unit) *snapshot {
	v := &snapshot{owner: d, text: text, version: version, analyzer: a, excluded: excluded, finished: make(chan struct{})}
	v.life, v.cancel = context.WithCancel(ctx)
	v.mapper = sync.OnceValue(func() mapper { return mapper{prose.NewLines(text), unit} })
	v.split = sync.OnceValues(func() (*analyzer.Document, error) {
		if excluded {
			return nothing(), nil
		}
		parsed, err := markup.Parse(text, d.format)
		if err != nil {
			return nil, err
		}
		return a.Split(parsed)
	})
	return v
}

// nothing stands for a document that is not checked.
func nothing() *analyzer.Document { return &analyzer.Document{Document: &markup.Document{}} }

// whole waits until all of the document is scored.
func (v *snapshot) whole(ctx context.Context) (*analyzer.Document, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-v.finished:
	}
	if v.judged == nil {
		return nil, cmp.Or(v.failure, context.Canceled)
	}
	return v.judged, nil
}

// fresh returns a copy of the sentences that may be judged.
func (v *snapshot) fresh() (*analyzer.Document, error) {
	split, err := v.split()
	if err != nil {
		return nil, err
	}
	return split.Unjudged(), nil
}

// sentencesIn returns up to limit scored sentences that a span touches, without waiting for the rest of a long document.
func (v *snapshot) sentencesIn(ctx context.Context, span prose.Span, limit int) (*analyzer.Document, []*analyzer.Sentence, error) {
	var d *analyzer.Document
	select {
	case <-v.finished:
		d = v.judged
	default:
	}
	if d == nil {
		var err error
		if d, err = v.fresh(); err != nil {
			return nil, nil, err
		}
	}
	found := d.Touching(span)
	found = found[:min(len(found), limit)]
	err := v.analyzer.JudgeSentences(ctx, d, found...)
	return d, slices.DeleteFunc(found, func(s *analyzer.Sentence) bool { return !s.Scored() }), err
}

// onSnapshot returns work on the document as it is now. The work fails if the document changes meanwhile.
func (s *server) onSnapshot(address uri.URI, run func(ctx context.Context, v *snapshot) (any, error)) (any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[address]
	if d == nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, fmt.Sprintf("%s is not open", address))
	}
	v := d.current
	return work(func(ctx context.Context) (any, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(v.life, cancel)()
		result, err := run(ctx, v)
		if v.life.Err() != nil {
			return nil, jsonrpc2.NewError(contentModified, "the document has changed")
		}
		return result, err
	}), nil
}

// target is a scored sentence in its snapshot.
type target struct {
	*snapshot
	document *analyzer.Document
	sentence *analyzer.Sentence
}

// onSentence is onSnapshot for the sentence at a position. Where there is none, the answer is null.
func (s *server) onSentence(at protocol.TextDocumentPositionParams, run func(ctx context.Context, t target) (any, error)) (any, error) {
	return s.onSnapshot(at.TextDocument.URI, func(ctx context.Context, v *snapshot) (any, error) {
		offset := v.mapper().offset(at.Position)
		d, found, err := v.sentencesIn(ctx, prose.Span{Start: offset, End: offset}, 1)
		if err != nil || len(found) == 0 {
			return nil, err
		}
		return run(ctx, target{v, d, found[0]})
	})
}

// rangeIn returns the range of a span of the sentence's text.
func (t target) rangeIn(span prose.Span) protocol.Range {
	return t.mapper().rangeOf(t.document.ToSource(t.sentence, span))
}
