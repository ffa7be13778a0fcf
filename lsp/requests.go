package lsp

import (
	"cmp"
	"context"
	"encoding/json"

	"go.lsp.dev/protocol"

	"plainly/analyzer"
	"plainly/analyzer/view"
)

type hintResult struct {
	Rule    string         `json:"rule"`
	Message string         `json:"message"`
	Range   protocol.Range `json:"range"`
}

type sentenceResult struct {
	view.Sentence
	Range protocol.Range `json:"range"`
	Hints []hintResult   `json:"hints"`
}

type wordResult struct {
	view.Word
	Range protocol.Range `json:"range"`
}

type rewriteResult struct {
	view.Rewrite
	Edits []protocol.TextEdit `json:"edits"`
}

// encoded uses the commands' own JSON encoder, so that the two cannot differ.
func encoded(result any) (any, error) {
	content, err := json.Marshal(result)
	return protocol.LSPAny(content), err
}

func (v *snapshot) result(s *analyzer.Sentence, hints []analyzer.Hint) sentenceResult {
	result := sentenceResult{view.Of(s), v.mapper().rangeOf(s.Source), []hintResult{}}
	for _, h := range hints {
		result.Hints = append(result.Hints, hintResult{h.Rule, v.analyzer.HintMessage(s, h), v.mapper().rangeOf(h.Source)})
	}
	return result
}

func (s *server) sentences(params *protocol.DocumentSymbolParams) (any, error) {
	return s.onSnapshot(params.TextDocument.URI, func(ctx context.Context, v *snapshot) (any, error) {
		d, err := v.whole(ctx)
		if err != nil {
			return nil, err
		}
		result := struct {
			Version   int32            `json:"version"`
			Language  *string          `json:"language"`
			Sentences []sentenceResult `json:"sentences"`
		}{Version: v.version, Sentences: []sentenceResult{}}
		if code := d.Language(); code != "" {
			result.Language = &code
		}
		for i := range d.Sentences {
			result.Sentences = append(result.Sentences, v.result(&d.Sentences[i], d.Sentences[i].Hints))
		}
		return encoded(result)
	})
}

func (s *server) nextHardest(params *protocol.TextDocumentPositionParams) (any, error) {
	return s.onSnapshot(params.TextDocument.URI, func(ctx context.Context, v *snapshot) (any, error) {
		d, err := v.whole(ctx)
		if err != nil {
			return nil, err
		}
		cursor := v.mapper().offset(params.Position)
		s.mu.Lock()
		defer s.mu.Unlock()
		// A step whose answer is thrown away would cost the writer a sentence.
		if err := cmp.Or(ctx.Err(), v.life.Err()); err != nil {
			return nil, err
		}
		step := v.owner.round.Next(d, cursor)
		result := struct {
			Version  int32           `json:"version"`
			Sentence *sentenceResult `json:"sentence"`
			Rank     int             `json:"rank"`
			Total    int             `json:"total"`
		}{Version: v.version, Rank: step.Rank, Total: step.Total}
		if step.Sentence != nil {
			result.Sentence = new(v.result(step.Sentence, step.Sentence.Hints))
		}
		return encoded(result)
	})
}

func (s *server) explain(params *protocol.TextDocumentPositionParams) (any, error) {
	return s.onSentence(*params, func(ctx context.Context, t target) (any, error) {
		explanation, err := t.analyzer.Explain(ctx, t.sentence)
		if err != nil {
			return nil, err
		}
		hints, err := t.analyzer.EveryHint(ctx, t.document, t.sentence)
		if err != nil {
			return nil, err
		}
		why, err := t.analyzer.Why(ctx, t.sentence)
		if err != nil {
			return nil, err
		}
		words := []wordResult{}
		for _, word := range explanation.Words {
			words = append(words, wordResult{view.Word{Word: word.Text, Value: word.Value}, t.rangeIn(word.Span)})
		}
		return encoded(struct {
			sentenceResult
			Version  int32        `json:"version"`
			Headline string       `json:"headline"`
			Base     float64      `json:"base"`
			Words    []wordResult `json:"words"`
			view.Why
		}{
			t.result(t.sentence, hints), t.version, t.analyzer.Headline(t.sentence),
			explanation.Base, words, view.WhyOf(t.analyzer, t.sentence, why),
		})
	})
}

func (s *server) rewrites(params *protocol.TextDocumentPositionParams) (any, error) {
	return s.onSentence(*params, func(ctx context.Context, t target) (any, error) {
		rewrites := []rewriteResult{}
		for _, offer := range s.offers(ctx, t, everything) {
			rewrites = append(rewrites, rewriteResult{view.RewriteOf(t.sentence.Text, offer.Candidate), t.mapper().edits(offer.Edits)})
		}
		return encoded(struct {
			sentenceResult
			Version  int32           `json:"version"`
			Rewrites []rewriteResult `json:"rewrites"`
		}{t.result(t.sentence, t.sentence.Hints), t.version, rewrites})
	})
}
