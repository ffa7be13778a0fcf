// Package inference runs the classifier, the parser and the rewriter on ONNX Runtime.
package inference

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"

	ort "github.com/yalue/onnxruntime_go"

	"plainly/inference/library"
)

// Options choose the runtime, the device and the models. The zero value gives the defaults.
type Options struct {
	// Runtime is the path of the ONNX Runtime library.
	Runtime string
	Device  Device
	// Heavy says that the work is large enough to repay starting a GPU.
	Heavy bool
	// Classifier, Parser and Rewriter are folders of bundles to use in place of the embedded ones.
	Classifier, Parser, Rewriter string
	// Notify receives a line when the runtime is fetched.
	Notify func(message string)
}

// Runtime describes the loaded ONNX Runtime.
type Runtime struct {
	library.Found
	Version string
	Device  Device
}

// Engine owns the runtime, the queue and the models. Each loads at its first use.
type Engine struct {
	Classifier *Classifier
	Parser     *Parser
	Rewriter   *Rewriter
	runtime    *lazy[Runtime]
	queue      *queue
}

// New returns at once. Cancelling ctx stops a fetch of the runtime.
func New(ctx context.Context, options Options) *Engine {
	e := &Engine{queue: &queue{cores: runtime.GOMAXPROCS(0)}}
	e.runtime = newLazy(func() (Runtime, error) { return startRuntime(ctx, options) })
	e.Classifier = newClassifier(e, options.Classifier)
	e.Parser = newParser(e, options.Parser)
	e.Rewriter = newRewriter(e, options.Rewriter)
	return e
}

// Runtime loads ONNX Runtime, fetching it if need be, and settles the device.
func (e *Engine) Runtime(ctx context.Context) (Runtime, error) { return e.runtime.get(ctx) }

// Close waits for a fetch that is being cancelled, so that it can remove its temporary files.
func (e *Engine) Close() { e.runtime.wait() }

func (e *Engine) target() (target, error) {
	loaded, err := e.runtime.get(context.Background())
	return target{float: loaded.Device == CUDA, cuda: loaded.Device == CUDA}, err
}

// environment guards ONNX Runtime's one environment for the process.
var environment sync.Mutex

func startRuntime(ctx context.Context, options Options) (Runtime, error) {
	found, err := library.Find(ctx, options.Runtime, options.Notify)
	if err != nil {
		return Runtime{}, err
	}
	environment.Lock()
	defer environment.Unlock()
	if !ort.IsInitialized() {
		if err := initialize(found.Path); err != nil {
			return Runtime{}, fmt.Errorf("cannot load %s as ONNX Runtime %s or later: %w", found.Path, library.Version, err)
		}
	}
	device, err := chooseDevice(options.Device, options.Heavy, func() error { return probeCUDA(found.Path) })
	return Runtime{found, ort.GetVersion(), device}, err
}

func initialize(path string) error {
	// Newer builds report usage to their maker unless this is set before they load.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return err
	}
	ort.SetSharedLibraryPath(path)
	if err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); err != nil {
		return err
	}
	return ort.DisableTelemetry()
}
