package inference

import (
	"math"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

const (
	// knownLemmaOdds is how much likelier a lemma becomes by being in the language's tables.
	knownLemmaOdds = 100
	// A lemma below this probability is not worth looking up.
	leastLemma = 0.002
)

// setArcs decodes the best tree, and gives each arc its relation.
func (n *parserNetwork) setArcs(tokens []syntax.Token, arcs, relations tensor) {
	scores := make([][]float64, len(tokens)+1)
	for d := range scores {
		scores[d] = make([]float64, len(scores))
		for h, score := range arcs.row(d) {
			scores[d][h] = float64(score)
		}
	}
	for i, head := range syntax.BestTree(scores)[1:] {
		t, own := &tokens[i], scores[i+1]
		t.Head, t.Confidence.Head = head-1, float32(math.Exp(own[head]))
		// The network names relations for the likeliest heads only, in order.
		rank := 0
		for _, score := range own {
			if score > own[head] {
				rank++
			}
		}
		t.Relation, t.Confidence.Relation = "dep", 0
		if row := relations.row(i + 1); head == 0 {
			t.Relation, t.Confidence.Relation = "root", 1
		} else if start := rank * len(n.relations); start < len(row) {
			for r, probability := range row[start:][:len(n.relations)] {
				if probability > t.Confidence.Relation && n.relations[r] != "root" {
					t.Relation, t.Confidence.Relation = n.relations[r], probability
				}
			}
		}
	}
}

// setTag chooses the likeliest part of speech, and then its likeliest features.
func (l *parserLabels) setTag(t *syntax.Token, probabilities []float32) {
	for from, to := 0, 0; from < len(l.tags); from = to {
		sum, best := float32(0), from
		for ; to < len(l.tags) && l.tags[to].part == l.tags[from].part; to++ {
			if sum += probabilities[to]; probabilities[to] > probabilities[best] {
				best = to
			}
		}
		if from == 0 || sum > t.Confidence.Tag {
			t.Tag, t.Confidence.Tag = l.tags[best].part, min(1, sum)
			t.Features, t.Confidence.Features = l.tags[best].features, probabilities[best]
		}
	}
	// UD asks for this, and the Hungarian tags were learnt from text without trees.
	if t.Tag == "VERB" && t.Is("cop", "aux") {
		t.Tag = "AUX"
	}
}

func setLemma(t *syntax.Token, scripts []lemmaScript, logits []float32, knows func(lemma, tag string) bool) {
	t.Lemma = t.Text
	if len(scripts) == 0 {
		return
	}
	var lemmas []string
	var weights []float64
	highest := slices.Max(logits[:len(scripts)])
	for i, script := range scripts {
		if weight := math.Exp(float64(logits[i] - highest)); weight >= leastLemma {
			lemma := script.apply(t.Text)
			if !slices.Contains(lemmas, lemma) {
				lemmas, weights = append(lemmas, lemma), append(weights, 0)
			}
			weights[slices.Index(lemmas, lemma)] += weight
		}
	}
	total := 0.0
	for i, lemma := range lemmas {
		if len(lemmas) > 1 && knows(strings.ToLower(lemma), t.Tag) {
			weights[i] *= knownLemmaOdds
		}
		total += weights[i]
	}
	best := slices.Index(weights, slices.Max(weights))
	t.Lemma, t.Confidence.Lemma = lemmas[best], float32(weights[best]/total)
}
