package inference

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	ort "github.com/yalue/onnxruntime_go"

	"plainly/models"
)

// target says where and how graphs run.
type target struct {
	// float selects a bundle's floating-point graphs, which take padded batches, over its int8 ones.
	float bool
	cuda  bool
}

// session is one loaded graph.
type session struct {
	graph   *ort.DynamicAdvancedSession
	outputs int
}

// tensor is an input or output of a graph, in Go's memory. One of its slices is set.
type tensor struct {
	shape  []int64
	ints   []int32
	floats []float32
}

func openSession(b *bundle, name string, on target, inputs, outputs []string) (*session, error) {
	options, err := sessionOptions(on)
	if err != nil {
		return nil, err
	}
	defer destroy(options)
	s := &session{outputs: len(outputs)}
	if b.folder == "" && !on.float {
		s.graph, err = ort.NewDynamicAdvancedSessionWithONNXData(models.Graph(name), inputs, outputs, options)
		release(models.Graph(name))
		return s, err
	}

	folder := b.folder
	if folder == "" {
		// A floating-point graph reads its weights from the int8 graph's file, so both must be on disk.
		if folder, err = os.MkdirTemp("", "plainly-"); err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		if err := os.CopyFS(folder, b.files); err != nil {
			return nil, err
		}
	}
	if on.float {
		name += ".cuda"
	}
	s.graph, err = ort.NewDynamicAdvancedSession(filepath.Join(folder, name+".onnx"), inputs, outputs, options)
	return s, err
}

func sessionOptions(on target) (*ort.SessionOptions, error) {
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	// The queue gives each run one core. Memory patterns would be kept for every sentence length met.
	err = errors.Join(options.SetIntraOpNumThreads(1), options.SetInterOpNumThreads(1), options.SetMemPattern(false),
		// In the arena, weights would take the next power of two.
		options.AddSessionConfigEntry("session.use_device_allocator_for_initializers", "1"))
	if err == nil && on.cuda {
		err = useCUDA(options)
	}
	if err != nil {
		destroy(options)
		return nil, err
	}
	return options, nil
}

func (s *session) run(ctx context.Context, inputs ...tensor) ([]tensor, error) {
	values := make([]ort.Value, len(inputs)+s.outputs)
	defer func() {
		for _, value := range values {
			if value != nil {
				destroy(value)
			}
		}
	}()
	for i, input := range inputs {
		value, err := input.value()
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	if err := s.runUntilCancelled(ctx, values[:len(inputs)], values[len(inputs):]); err != nil {
		return nil, err
	}
	outputs := make([]tensor, s.outputs)
	for i, value := range values[len(inputs):] {
		floats, ok := value.(*ort.Tensor[float32])
		if !ok {
			return nil, errors.New("a graph's output is not float32")
		}
		outputs[i] = tensor{shape: floats.GetShape(), floats: slices.Clone(floats.GetData())}
	}
	return outputs, nil
}

func (s *session) runUntilCancelled(ctx context.Context, inputs, outputs []ort.Value) error {
	options, err := ort.NewRunOptions()
	if err != nil {
		return err
	}
	defer destroy(options)
	terminated := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		_ = options.Terminate()
		close(terminated)
	})
	err = s.graph.RunWithOptions(inputs, outputs, options)
	if !stop() {
		<-terminated
		return ctx.Err()
	}
	return err
}

// row returns the floats at one index of the first dimension.
func (t tensor) row(i int) []float32 {
	size := len(t.floats) / int(t.shape[0])
	return t.floats[i*size:][:size]
}

func (t tensor) value() (ort.Value, error) {
	if t.ints != nil {
		return ort.NewTensor(t.shape, t.ints)
	}
	return ort.NewTensor(t.shape, t.floats)
}

// destroy frees native memory; nothing can be done about a failure to do so.
func destroy(native interface{ Destroy() error }) { _ = native.Destroy() }
