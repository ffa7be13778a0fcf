package rewrite

import (
	"cmp"
	"context"
	"slices"

	"plainly/analyzer/guard"
	"plainly/analyzer/model"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// maxPlaces bounds how many places of one sentence the model is asked about.
const maxPlaces = 14

// byModel returns the model's safe versions. Given a version by the rules, it adds to that only what the rules left alone.
func (r *Rewriter) byModel(ctx context.Context, q Request, ruled []Candidate) ([]Candidate, error) {
	fields := prose.Fields(q.Text)
	proposals, err := r.Generator.Propose(ctx, q.Language, q.Text, places(q.Text, fields, q.Prediction.Removal))
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(proposals, func(a, b model.Proposal) int { return cmp.Compare(b.Probability, a.Probability) })

	var versions []Candidate
	edited := Candidate{Script: prose.Keep(q.Text), Source: "model", trust: 1, swapped: prose.Keep(q.Text)}
	if len(ruled) > 0 {
		edited.Script, edited.swapped = ruled[0].Script, ruled[0].swapped
	}
	for _, proposal := range proposals {
		span := prose.Span{Start: fields[proposal.First].Start, End: fields[proposal.End-1].End}
		// A model's deletions are its least reliable edits, and the hardest for a reader to notice.
		if proposal.Text == "" || !r.safeByModel(q.Sentence, q.Text[:span.Start]+proposal.Text+q.Text[span.End:]) {
			continue
		}
		change := prose.Concat(
			prose.Copy(q.Text, prose.Span{End: span.Start}),
			prose.Copy(q.Text, span).Reword(proposal.Text),
			prose.Copy(q.Text, prose.Span{Start: span.End, End: len(q.Text)}))
		if proposal.Whole {
			if q.Fits(change) {
				versions = append(versions, Candidate{Script: change, Text: change.Text(), Source: "model", trust: proposal.Probability})
			}
		} else if more, ok := extended(q, edited, change); ok {
			edited.Script, edited.Text, edited.trust = more, more.Text(), edited.trust*proposal.Probability
		}
	}
	if edited.Text != "" {
		versions = append(versions, edited)
	}
	return versions, nil
}

// places returns the fields at which an edit is likeliest to start: the words that an editor would remove, the
// word before each, and the joints where a sentence may be split.
func places(text string, fields []prose.Span, removal []float32) []int {
	promise := make([]float32, len(fields))
	for i := range min(len(fields), len(removal)) {
		promise[i] = removal[i]
		if i+1 < len(removal) {
			promise[i] = max(promise[i], 0.8*removal[i+1])
		}
		if last := text[fields[i].End-1]; (last == ',' || last == ';') && i+1 < len(fields) {
			promise[i] += 0.1
		}
	}
	order := make([]int, len(fields))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(promise[b], promise[a]) })
	return order[:min(len(order), maxPlaces)]
}

func (r *Rewriter) safeByModel(s *syntax.Sentence, version string) bool {
	return version != s.Text && r.Rules.Allows(s, version) && len(guard.Check(s.Text, version, s.Language, nil)) == 0
}
