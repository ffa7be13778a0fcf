package inference

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"plainly/analyzer/model"
)

// rememberedSentences takes some 4 MB. An open document keeps its own scores besides.
const rememberedSentences = 5_000

// Classifier implements model.Classifier.
type Classifier struct {
	queue   *queue
	network *lazy[*classifierNetwork]
	cache   *lru.Cache[sentenceKey, model.Prediction]
}

type sentenceKey struct{ language, text string }

func newClassifier(e *Engine, folder string) *Classifier {
	cache, _ := lru.New[sentenceKey, model.Prediction](rememberedSentences) // It fails only on a size below 1.
	load := func() (*classifierNetwork, error) { return loadClassifier(e, folder) }
	return &Classifier{e.queue, newLazy(load), cache}
}

// Preload starts loading in the background.
func (c *Classifier) Preload() { c.network.start() }

// Describe loads the model and says what it is.
func (c *Classifier) Describe(ctx context.Context) (string, error) {
	n, err := c.network.get(ctx)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%d layers of %d, %d pieces, for %s", n.Encoder.Layers, n.Encoder.Width,
		len(n.tokenizer.pieces), strings.Join(n.bundle.Languages, ", ")), nil
}

// Predict implements model.Classifier.
func (c *Classifier) Predict(ctx context.Context, language string, sentences []string) ([]model.Prediction, error) {
	predictions := make([]model.Prediction, len(sentences))
	var missing []string
	places := map[string][]int{}
	for i, sentence := range sentences {
		var known bool
		if predictions[i], known = c.cache.Get(sentenceKey{language, sentence}); !known {
			if places[sentence] == nil {
				missing = append(missing, sentence)
			}
			places[sentence] = append(places[sentence], i)
		}
	}
	if len(missing) == 0 {
		return predictions, nil
	}
	network, fitted, results, err := c.run(ctx, language, missing)
	if err != nil {
		return nil, err
	}
	for i, sentence := range missing {
		prediction := results[i].prediction(fitted, network.Labels)
		// The clone keeps the cache from holding on to the whole document.
		c.cache.Add(sentenceKey{language, strings.Clone(sentence)}, prediction)
		for _, place := range places[sentence] {
			predictions[place] = prediction
		}
	}
	return predictions, nil
}

// Probe implements model.Classifier.
func (c *Classifier) Probe(ctx context.Context, language string, variants []string) ([]float64, error) {
	_, _, results, err := c.run(ctx, language, variants)
	scores := make([]float64, len(results))
	for i, result := range results {
		scores[i] = sigmoid(result.score)
	}
	return scores, err
}

func (c *Classifier) run(ctx context.Context, language string, sentences []string) (*classifierNetwork, calibration, []logits, error) {
	network, err := c.network.get(ctx)
	if err != nil {
		return nil, calibration{}, nil, err
	}
	fitted, ok := network.Calibration[language]
	if !ok {
		return nil, fitted, nil, fmt.Errorf("the classifier bundle has no calibration for the language %q", language)
	}
	results, err := network.logits(ctx, c.queue, fitted, sentences)
	return network, fitted, results, err
}

func (l logits) prediction(fitted calibration, labels []string) model.Prediction {
	p := model.Prediction{Score: sigmoid(l.score), Wording: sigmoid(l.wording), Hard: fitted.hard(), Removal: l.fields}
	for i, logit := range l.fields {
		p.Removal[i] = float32(sigmoid(float64(logit)))
	}
	for i, name := range labels {
		p.Strategies = append(p.Strategies, model.Strategy{Name: name, Score: sigmoid(float64(l.strategies[i]))})
	}
	slices.SortStableFunc(p.Strategies, func(a, b model.Strategy) int { return cmp.Compare(b.Score, a.Score) })
	return p
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
