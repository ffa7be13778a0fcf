package inference

import (
	"context"
	"errors"
	"math"
	"slices"
	"unicode/utf8"
)

// floatBatch is how many windows one run of the floating-point graph takes. The int8 graph takes one: it scales its
// activations by everything in the run, so in a batch a score would depend on its neighbours.
const floatBatch = 128

// calibration turns the graph's logits into those of one language.
type calibration struct {
	// These weigh the transformer's and the phrase model's logits for the wording.
	Scale, Phrases, Shift, Hard float64
	// Effort is the score's. In a bundle without one, the score is the wording.
	Effort *struct{ Scale, Wording, Length, Shift, Hard float64 }
}

func (c calibration) logits(sentence, phrases, effort float32, letters int) (score, wording float64) {
	wording = c.Scale*float64(sentence) + c.Phrases*float64(phrases) + c.Shift
	if e := c.Effort; e != nil {
		return e.Scale*float64(effort) + e.Wording*wording + e.Length*math.Log1p(float64(letters)) + e.Shift, wording
	}
	return wording, wording
}

func (c calibration) hard() float64 {
	if c.Effort != nil {
		return c.Effort.Hard
	}
	return c.Hard
}

type classifierManifest struct {
	Tokens      struct{ Begin, Pad, End int32 }
	Labels      []string
	Calibration map[string]calibration
	Encoder     encoderShape
}

// classifierNetwork turns sentences into logits.
type classifierNetwork struct {
	classifierManifest
	bundle    *bundle
	tokenizer *tokenizer
	session   *session
	float     bool
}

type logits struct {
	score, wording     float64
	fields, strategies []float32
}

// window is a stretch of one sentence's ids that fits the model, and the model's output for it.
type window struct {
	start                     int
	ids                       []int32
	sentence, phrases, effort float32
	tokens, strategies        []float32
}

func loadClassifier(e *Engine, folder string) (*classifierNetwork, error) {
	e.runtime.start()
	n := &classifierNetwork{}
	var err error
	if n.bundle, err = openBundle("classifier", folder, &n.classifierManifest); err != nil {
		return nil, bundleError("classifier", folder, err)
	}
	if n.tokenizer, err = loadTokenizer(n.bundle); err != nil {
		return nil, bundleError("classifier", folder, err)
	}
	on, err := e.target()
	if err != nil {
		return nil, err
	}
	if err := n.open(on); err != nil {
		return nil, bundleError("classifier", folder, err)
	}
	return n, nil
}

func (n *classifierNetwork) open(on target) (err error) {
	inputs := []string{"ids"}
	if n.float = on.float; n.float {
		inputs = append(inputs, "mask")
	}
	outputs := []string{"sentence", "words", "strategies", "phrases"}
	for _, fitted := range n.Calibration {
		if fitted.Effort != nil {
			outputs = append(outputs, "effort")
			break
		}
	}
	n.session, err = openSession(n.bundle, "classifier", on, inputs, outputs)
	return err
}

// logits scores each sentence by its hardest window.
func (n *classifierNetwork) logits(ctx context.Context, q *queue, fitted calibration, sentences []string) ([]logits, error) {
	encoded := make([][][]int32, len(sentences))
	windows := make([][]*window, len(sentences))
	for i, sentence := range sentences {
		encoded[i] = n.tokenizer.encode(sentence)
		windows[i] = cutWindows(slices.Concat(encoded[i]...), n.bundle.Window-2)
	}
	all, size := slices.Concat(windows...), 1
	// Longest first: the cores then finish together, and a batch needs little padding.
	slices.SortStableFunc(all, func(a, b *window) int { return len(b.ids) - len(a.ids) })
	if n.float {
		size = floatBatch
	}
	batches := slices.Collect(slices.Chunk(all, size))
	if err := q.each(ctx, len(batches), func(i int) error { return n.runBatch(ctx, batches[i]) }); err != nil {
		return nil, err
	}
	results := make([]logits, len(sentences))
	for i := range results {
		results[i] = combine(fitted, windows[i], encoded[i], utf8.RuneCountInString(sentences[i]))
	}
	return results, nil
}

// cutWindows covers ids with windows that overlap by a quarter, so that no phrase is seen only in halves.
func cutWindows(ids []int32, size int) []*window {
	var windows []*window
	for start := 0; ; start += size * 3 / 4 {
		start = min(start, max(0, len(ids)-size))
		end := min(start+size, len(ids))
		windows = append(windows, &window{start: start, ids: ids[start:end]})
		if end == len(ids) {
			return windows
		}
	}
}

// runBatch fills in the windows' outputs. The first window is the longest.
func (n *classifierNetwork) runBatch(ctx context.Context, batch []*window) error {
	width := len(batch[0].ids) + 2
	shape := []int64{int64(len(batch)), int64(width)}
	ids, mask := slices.Repeat([]int32{n.Tokens.Pad}, len(batch)*width), make([]int32, len(batch)*width)
	for i, w := range batch {
		length := copy(ids[i*width:], slices.Concat([]int32{n.Tokens.Begin}, w.ids, []int32{n.Tokens.End}))
		copy(mask[i*width:], slices.Repeat([]int32{1}, length))
	}
	inputs := []tensor{{shape: shape, ints: ids}}
	if n.float {
		inputs = append(inputs, tensor{shape: shape, ints: mask})
	}
	outputs, err := n.session.run(ctx, inputs...)
	if err != nil {
		return err
	}
	if len(n.Labels) == 0 || len(outputs[2].floats) != len(batch)*len(n.Labels) {
		return errors.New("the classifier's outputs do not match the labels in its manifest")
	}
	for i, w := range batch {
		if w.sentence, w.phrases = outputs[0].floats[i], outputs[3].floats[i]; len(outputs) > 4 {
			w.effort = outputs[4].floats[i]
		}
		w.tokens = outputs[1].floats[i*width+1:][:len(w.ids)]
		w.strategies = outputs[2].floats[i*len(n.Labels):][:len(n.Labels)]
	}
	return nil
}

func combine(fitted calibration, windows []*window, fields [][]int32, letters int) logits {
	last := windows[len(windows)-1]
	tokens := make([]float32, last.start+len(last.ids))
	result := logits{score: math.Inf(-1), wording: math.Inf(-1), fields: make([]float32, len(fields)), strategies: last.strategies}
	for _, w := range windows {
		copy(tokens[w.start:], w.tokens)
		score, wording := fitted.logits(w.sentence, w.phrases, w.effort, letters)
		if result.wording = max(result.wording, wording); score > result.score {
			result.score, result.strategies = score, w.strategies
		}
	}
	for i, ids := range fields {
		for _, logit := range tokens[:len(ids)] {
			result.fields[i] += logit / float32(len(ids))
		}
		tokens = tokens[len(ids):]
	}
	return result
}
