package lsp

import (
	"context"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"plainly/analyzer"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/rewrite"
)

const (
	// actionSentences bounds the work for a large selection.
	actionSentences = 3
	// aheadDelay lets the cursor pass through a sentence, or typing go on, without starting the model.
	aheadDelay = 400 * time.Millisecond
	everything = rewrite.FromRules | rewrite.FromModel
)

func (s *server) codeAction(params *protocol.CodeActionParams) (any, error) {
	wanted := func(kind protocol.CodeActionKind) bool {
		return len(params.Context.Only) == 0 || slices.ContainsFunc(params.Context.Only, func(only protocol.CodeActionKind) bool {
			return strings.HasPrefix(string(kind)+".", string(only)+".")
		})
	}
	automatic := params.Context.TriggerKind == protocol.CodeActionTriggerKindAutomatic
	return s.onSnapshot(params.TextDocument.URI, func(ctx context.Context, v *snapshot) (any, error) {
		span := v.mapper().span(params.Range)
		d, sentences, err := v.sentencesIn(ctx, span, actionSentences)
		if err != nil {
			return nil, err
		}
		actions := []protocol.CodeAction{}
		for _, sentence := range sentences {
			t := target{v, d, sentence}
			// Unasked, only a flagged sentence gets rewrites, or the light bulb would follow the cursor everywhere.
			if wanted(protocol.CodeActionKindRefactorRewrite) && (sentence.Verdict.Flagged() || !automatic && !sentence.Exempt) {
				actions = append(actions, s.rewriteActions(ctx, t, automatic)...)
			}
			if wanted(protocol.CodeActionKindQuickFix) {
				actions = append(actions, s.fixActions(t, span)...)
				actions = append(actions, s.termActions(t, span)...)
			}
		}
		if wanted(protocol.CodeActionKindQuickFix) {
			actions = append(actions, s.ignoreActions(v, d, sentences)...)
		}
		return actions, nil
	})
}

// offers returns a sentence's rewrites. If the model fails, the user is told, and still gets those of the rules.
func (s *server) offers(ctx context.Context, t target, sources rewrite.Sources) []analyzer.Rewrite {
	rewrites, err := t.analyzer.Rewrites(ctx, t.document, t.sentence, sources)
	if err == nil || ctx.Err() != nil {
		return rewrites
	}
	s.tell(err)
	if sources == rewrite.FromRules {
		return nil
	}
	return s.offers(ctx, t, rewrite.FromRules)
}

func (s *server) rewriteActions(ctx context.Context, t target, automatic bool) []protocol.CodeAction {
	sources := everything
	if automatic {
		if _, known := t.analyzer.RememberedRewrites(t.document, t.sentence, everything); !known {
			sources = rewrite.FromRules
		}
		s.rewriteAhead(t)
	}
	var actions []protocol.CodeAction
	for _, offer := range s.offers(ctx, t, sources) {
		title := t.analyzer.Say(t.sentence, "action-rewrite", "{text}", strings.Join(strings.Fields(offer.Text), " "))
		action := s.action(t.snapshot, protocol.CodeActionKindRefactorRewrite, title, offer.Edits)
		if t.sentence.Verdict.Flagged() {
			action.Diagnostics = []protocol.Diagnostic{t.diagnostic(t.analyzer.Findings(t.sentence)[0])}
		}
		actions = append(actions, action)
	}
	return actions
}

// rewriteAhead runs the model for the sentence at the cursor, so that its versions are there when the writer asks.
func (s *server) rewriteAhead(t target) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.owner.ahead == t.sentence.Source && t.owner.aheadIn == t.snapshot {
		return
	}
	t.owner.stopAhead()
	ctx, cancel := context.WithCancel(model.WithPriority(t.life, model.Ahead))
	t.owner.ahead, t.owner.aheadIn, t.owner.stopAhead = t.sentence.Source, t.snapshot, cancel
	s.background(func() {
		defer cancel()
		select {
		case <-ctx.Done():
		case <-time.After(aheadDelay):
			s.offers(ctx, t, everything)
		}
	})
}

// fixActions returns the fixes of the hints that the span touches or, where it touches none, of all the sentence's.
func (s *server) fixActions(t target, span prose.Span) []protocol.CodeAction {
	fixes := t.analyzer.Fixes(t.document, t.sentence)
	near := slices.DeleteFunc(slices.Clone(fixes), func(fix analyzer.Fix) bool { return !fix.Hint.Source.Touches(span) })
	if len(near) > 0 {
		fixes = near
	}
	var actions []protocol.CodeAction
	for _, fix := range fixes {
		action := s.action(t.snapshot, protocol.CodeActionKindQuickFix, t.analyzer.FixTitle(t.sentence, fix), fix.Edits)
		action.Diagnostics = []protocol.Diagnostic{t.diagnostic(t.analyzer.HintFinding(t.sentence, fix.Hint))}
		actions = append(actions, action)
	}
	return actions
}

func (s *server) ignoreActions(v *snapshot, d *analyzer.Document, sentences []*analyzer.Sentence) []protocol.CodeAction {
	for _, sentence := range sentences {
		if !sentence.Verdict.Flagged() && len(sentence.Hints) == 0 {
			continue
		}
		if edit, ok := d.IgnoreEdit(sentence.Block); ok {
			return []protocol.CodeAction{s.action(v, protocol.CodeActionKindQuickFix, v.analyzer.Say(sentence, "action-ignore"), []prose.Edit{edit})}
		}
	}
	return nil
}

// action ties the edits to the document's version where the client allows, so that they cannot land on newer text.
func (s *server) action(v *snapshot, kind protocol.CodeActionKind, title string, edits []prose.Edit) protocol.CodeAction {
	return protocol.CodeAction{Title: title, Kind: &kind, Edit: s.workspaceEdit(v.owner.address, &v.version, v.mapper().edits(edits))}
}

func (s *server) workspaceEdit(address uri.URI, version *int32, edits []protocol.TextEdit) *protocol.WorkspaceEdit {
	if !s.client.documentChanges {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{address: edits}}
	}
	change := &protocol.TextDocumentEdit{}
	change.TextDocument.URI, change.TextDocument.Version = address, version
	for i := range edits {
		change.Edits = append(change.Edits, &edits[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{change}}
}
