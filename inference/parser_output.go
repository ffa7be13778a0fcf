package inference

import (
	"math"
	"slices"
	"strings"

	"plainly/analyzer/syntax"
)

const (
	// knownLemmaOdds is how much likelier a lemma becomes by being in the language's tables.
	knownLemmaOdds = 10000
	// spellingOdds is how much less likely a lemma and features become if together they spell another word.
	spellingOdds = 30
	// A lemma or features below this share of the likeliest are not worth looking up.
	leastLemma, leastFeatures = 0.00002, 0.01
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

// choice is a label and its weight.
type choice[T any] struct {
	label  T
	weight float64
}

// setTag chooses the likeliest part of speech, and returns its likely features with their probabilities.
func (l *parserLabels) setTag(t *syntax.Token, probabilities []float32) []choice[syntax.Features] {
	var first, end int
	for from, to := 0, 0; from < len(l.tags); from = to {
		sum := float32(0)
		for ; to < len(l.tags) && l.tags[to].part == l.tags[from].part; to++ {
			sum += probabilities[to]
		}
		if from == 0 || sum > t.Confidence.Tag {
			t.Tag, t.Confidence.Tag, first, end = l.tags[from].part, min(1, sum), from, to
		}
	}
	// UD asks for this, and the Hungarian tags were learnt from text without trees.
	if t.Tag == "VERB" && t.Is("cop", "aux") {
		t.Tag = "AUX"
	}
	var features []choice[syntax.Features]
	for i, least := first, leastFeatures*slices.Max(probabilities[first:end]); i < end; i++ {
		if probabilities[i] >= least {
			features = append(features, choice[syntax.Features]{l.tags[i].features, float64(probabilities[i])})
		}
	}
	return features
}

func likelyLemmas(form string, scripts []lemmaScript, logits []float32) []choice[string] {
	if len(scripts) == 0 {
		return []choice[string]{{form, 1}}
	}
	var lemmas []choice[string]
	highest := slices.Max(logits[:len(scripts)])
	for i, script := range scripts {
		if weight := math.Exp(float64(logits[i] - highest)); weight >= leastLemma {
			lemma := script.apply(form)
			if same := slices.IndexFunc(lemmas, func(c choice[string]) bool { return c.label == lemma }); same >= 0 {
				lemmas[same].weight += weight
			} else {
				lemmas = append(lemmas, choice[string]{lemma, weight})
			}
		}
	}
	return lemmas
}

// setMorphology chooses a lemma and features together. The inflector, if there is one, favours a lemma that it knows
// and a pair that spells the word.
func setMorphology(t *syntax.Token, lemmas []choice[string], features []choice[syntax.Features], inflector syntax.Inflector) {
	checked := inflector != nil && len(lemmas)*len(features) > 1
	ofLemma, ofFeatures := make([]float64, len(lemmas)), make([]float64, len(features))
	var total, highest float64
	var bestLemma, bestFeatures int
	for i, lemma := range lemmas {
		lower := strings.ToLower(lemma.label)
		if checked && inflector.Knows(lower, t.Tag) {
			lemma.weight *= knownLemmaOdds
		}
		for j, own := range features {
			weight := lemma.weight * own.weight
			if checked {
				if form, answers := inflector.Inflect(lower, own.label); !answers {
					weight /= math.Sqrt(spellingOdds)
				} else if form != t.Lower {
					weight /= spellingOdds
				}
			}
			if weight > highest {
				highest, bestLemma, bestFeatures = weight, i, j
			}
			ofLemma[i], ofFeatures[j], total = ofLemma[i]+weight, ofFeatures[j]+weight, total+weight
		}
	}
	t.Lemma, t.Confidence.Lemma = lemmas[bestLemma].label, float32(ofLemma[bestLemma]/total)
	t.Features, t.Confidence.Features = features[bestFeatures].label, t.Confidence.Tag*float32(ofFeatures[bestFeatures]/total)
}
