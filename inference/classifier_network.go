package inference

import (
	"context"
	"errors"
	"slices"
)

// floatBatch is how many windows one run of the floating-point graph takes. The int8 graph takes one: it scales its
// activations by everything in the run, so in a batch a score would depend on its neighbours.
const floatBatch = 128

// calibration weighs the transformer's logit and the phrase model's for one language.
type calibration struct{ Scale, Phrases, Shift, Hard float64 }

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
	sentence           float64
	fields, strategies []float32
}

// window is a stretch of one sentence's ids that fits the model, and the model's output for it.
type window struct {
	start              int
	ids                []int32
	logit              float64
	tokens, strategies []float32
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
	n.session, err = openSession(n.bundle, "classifier", on, inputs, []string{"sentence", "words", "strategies", "phrases"})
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
	if err := q.each(ctx, len(batches), func(i int) error { return n.runBatch(ctx, fitted, batches[i]) }); err != nil {
		return nil, err
	}
	results := make([]logits, len(sentences))
	for i := range results {
		results[i] = combine(windows[i], encoded[i])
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
func (n *classifierNetwork) runBatch(ctx context.Context, fitted calibration, batch []*window) error {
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
		w.logit = fitted.Scale*float64(outputs[0].floats[i]) + fitted.Phrases*float64(outputs[3].floats[i]) + fitted.Shift
		w.tokens = outputs[1].floats[i*width+1:][:len(w.ids)]
		w.strategies = outputs[2].floats[i*len(n.Labels):][:len(n.Labels)]
	}
	return nil
}

func combine(windows []*window, fields [][]int32) logits {
	hardest, last := windows[0], windows[len(windows)-1]
	tokens := make([]float32, last.start+len(last.ids))
	for _, w := range windows {
		copy(tokens[w.start:], w.tokens)
		if w.logit > hardest.logit {
			hardest = w
		}
	}
	result := logits{hardest.logit, make([]float32, len(fields)), hardest.strategies}
	for i, ids := range fields {
		for _, logit := range tokens[:len(ids)] {
			result.fields[i] += logit / float32(len(ids))
		}
		tokens = tokens[len(ids):]
	}
	return result
}
