package analyzer

import (
	"cmp"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

// Round is a writer's way down a document's flagged sentences, by falling score. It remembers which she has been to,
// so it goes on whether she mends a sentence, leaves it, or moves the cursor. The zero value is a new round.
type Round struct {
	// texts are the sentences at the last step.
	texts   []string
	visited []bool
}

// Step is a stop on a round: the sentence is number Rank of the Total that are flagged now.
type Step struct {
	Sentence    *Sentence
	Rank, Total int
}

// Next goes to the hardest flagged sentence of a judged document that the round has not been to, and after the last
// starts again. It passes over the one at the cursor. The step has no sentence if none is flagged.
func (r *Round) Next(d *Document, cursor int) Step {
	// A cursor at the very start is where the editor put it, and says nothing about what she has read.
	placed := cursor > 0 || r.texts != nil
	r.follow(d)
	var flagged []int
	for i := range d.Sentences {
		if d.Sentences[i].Verdict.Flagged() {
			flagged = append(flagged, i)
		}
	}
	if flagged == nil {
		return Step{}
	}
	slices.SortStableFunc(flagged, func(i, j int) int { return cmp.Compare(d.Sentences[j].Score, d.Sentences[i].Score) })
	step := r.step(d, flagged)
	if at := step.Sentence.Source; placed && at.Touches(prose.Span{Start: cursor, End: cursor}) {
		return r.step(d, flagged)
	}
	return step
}

func (r *Round) step(d *Document, flagged []int) Step {
	left := slices.DeleteFunc(slices.Clone(flagged), func(i int) bool { return r.visited[i] })
	if len(left) == 0 {
		clear(r.visited)
		left = flagged
	}
	r.visited[left[0]] = true
	return Step{&d.Sentences[left[0]], len(flagged) - len(left) + 1, len(flagged)}
}

// follow carries the visits over to a later version. A sentence that is new where a visited one has gone is what she
// made of that one, and so counts as visited.
func (r *Round) follow(d *Document) {
	texts, visited := make([]string, len(d.Sentences)), make([]bool, len(d.Sentences))
	for i := range d.Sentences {
		texts[i] = strings.Clone(d.Sentences[i].Text)
	}
	// The unchanged ends are matched by place, which tells equal sentences apart.
	start, end, oldEnd := 0, len(texts), len(r.texts)
	for ; start < min(end, oldEnd) && texts[start] == r.texts[start]; start++ {
		visited[start] = r.visited[start]
	}
	for ; start < min(end, oldEnd) && texts[end-1] == r.texts[oldEnd-1]; end, oldEnd = end-1, oldEnd-1 {
		visited[end-1] = r.visited[oldEnd-1]
	}
	unmatched, revised := map[string][]bool{}, false
	for i := start; i < oldEnd; i++ {
		unmatched[r.texts[i]] = append(unmatched[r.texts[i]], r.visited[i])
	}
	var written []int
	for i := start; i < end; i++ {
		if same := unmatched[texts[i]]; len(same) > 0 {
			visited[i], unmatched[texts[i]] = same[0], same[1:]
		} else {
			written = append(written, i)
		}
	}
	for _, gone := range unmatched {
		revised = revised || slices.Contains(gone, true)
	}
	for _, i := range written {
		visited[i] = revised
	}
	r.texts, r.visited = texts, visited
}
