package inference

import (
	"context"
	"fmt"
	"math"
	"slices"

	"plainly/analyzer/model"
)

// Rewriter implements model.Generator with an mBART bundle.
type Rewriter struct {
	queue   *queue
	network *lazy[*mbart]
}

func newRewriter(e *Engine, folder string) *Rewriter {
	return &Rewriter{e.queue, newLazy(func() (*mbart, error) {
		on, err := e.target()
		if err != nil {
			return nil, err
		}
		network, err := loadMBART(folder, on)
		if err != nil {
			return nil, bundleError("rewriter", folder, err)
		}
		return network, nil
	})}
}

// Describe loads the model and says what it is.
func (r *Rewriter) Describe(ctx context.Context) (string, error) {
	m, err := r.network.get(ctx)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("mBART architecture, %d + %d layers of %d, writes %s",
		m.Network.EncoderLayers, m.Network.DecoderLayers, m.Network.Width, m.Writes), nil
}

// Propose implements model.Generator.
func (r *Rewriter) Propose(ctx context.Context, language, sentence string, starts []int) ([]model.Proposal, error) {
	m, err := r.network.get(ctx)
	if err != nil {
		return nil, err
	}
	if _, known := m.Tokens.Languages[language]; !known {
		return nil, nil
	}
	fields := m.tokenizer.encode(sentence)
	if m.Writes == "sentences" {
		return r.wholeSentence(ctx, m, language, fields)
	}
	found := make([][]model.Proposal, len(starts))
	err = parallel(ctx, r.queue.cores, len(starts), func(ctx context.Context, i int) (err error) {
		found[i], err = r.spanAt(ctx, m, language, fields, starts[i])
		return err
	})
	return slices.Concat(found...), err
}

func (r *Rewriter) wholeSentence(ctx context.Context, m *mbart, language string, fields [][]int32) ([]model.Proposal, error) {
	outputs, err := r.generate(ctx, m, language, slices.Concat(fields...))
	var proposals []model.Proposal
	for _, output := range outputs {
		if text, ok := m.tokenizer.decode(output.ids); ok {
			proposals = append(proposals, model.Proposal{End: len(fields), Text: text, Probability: math.Exp(output.rank), Whole: true})
		}
	}
	return proposals, err
}

// spanAt asks what an editor would change from one field on. The model repeats the words that it replaces, and an
// output that does not repeat them exactly is dropped.
func (r *Rewriter) spanAt(ctx context.Context, m *mbart, language string, fields [][]int32, start int) ([]model.Proposal, error) {
	before, after := fields[max(0, start-m.Context):start], fields[start:min(len(fields), start+m.Context)]
	outputs, err := r.generate(ctx, m, language, slices.Concat(slices.Concat(before...), []int32{m.Tokens.Here}, slices.Concat(after...)))
	var proposals []model.Proposal
	for _, output := range outputs {
		to, probability := slices.Index(output.ids, m.Tokens.To), math.Exp(output.logProbability)
		if to < 1 {
			continue
		}
		text, ok := m.tokenizer.decode(output.ids[to+1:])
		for count := 1; ok && count <= len(after); count++ {
			if slices.Equal(slices.Concat(after[:count]...), output.ids[:to]) {
				proposals = append(proposals, model.Proposal{First: start, End: start + count, Text: text, Probability: probability})
			}
		}
	}
	return proposals, err
}

// generate offers nothing for a source beyond the model's window, since a cut source would lose a clause.
func (r *Rewriter) generate(ctx context.Context, m *mbart, language string, source []int32) ([]hypothesis, error) {
	if len(source)+2 > m.bundle.Window {
		return nil, nil
	}
	s := m.Search
	if m.Writes != "sentences" {
		s.least = m.Confidence[language]
	}
	return m.generate(ctx, r.queue, s, m.Tokens.Languages[language], source)
}
