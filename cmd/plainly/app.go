package main

import (
	"context"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"plainly/analyzer"
	"plainly/analyzer/language"
	"plainly/analyzer/settings"
	"plainly/inference"
)

// app holds what every subcommand shares: the global flags, the engine and the service.
type app struct {
	flags    settings.Settings
	options  inference.Options
	encoding string
	// withoutModels is set by commands that only split text, which training runs before there is a model.
	withoutModels bool
	// loadsLate is set for input that may be past a limit, whose refusal need not pay for a model.
	loadsLate bool

	// writing is held while a file is replaced, so that an interruption leaves no temporary file behind.
	writing sync.Mutex

	mu      sync.Mutex
	started *inference.Engine
	// service is made once the flags are read.
	service *analyzer.Service
}

// here stands for text that comes from no file, which the settings of the working folder govern.
const here = standardInput

func (app *app) start(ctx context.Context) {
	app.service = analyzer.NewService(func() analyzer.Models { return app.models(ctx) }, app.flags)
}

func (app *app) addFlags(root *cobra.Command) {
	flags, languages := root.PersistentFlags(), append([]string{settings.Auto}, language.Codes()...)
	app.options.Device = inference.Auto
	addChoice(root, flags, &app.flags.Language, "lang", "language of the text (default auto)", languages...)
	addChoice(root, flags, &app.flags.Messages, "messages", "language of the advice (default auto: that of the text)", languages...)
	addChoice(root, flags, (*string)(&app.options.Device), "device", "where the models run", "auto", "cpu", "cuda")
	flags.StringVar(&app.encoding, "encoding", "", "`name` of the input's encoding, such as windows-1250 (default UTF-8)")
	flags.StringVar(&app.options.Runtime, "runtime", os.Getenv("PLAINLY_RUNTIME"), "`file` of the ONNX Runtime library, or set PLAINLY_RUNTIME")
	flags.StringVar(&app.options.Classifier, "classifier", os.Getenv("PLAINLY_CLASSIFIER"), "`folder` of a classifier bundle, or set PLAINLY_CLASSIFIER")
	flags.StringVar(&app.options.Parser, "parser", os.Getenv("PLAINLY_PARSER"), "`folder` of a parser bundle, or set PLAINLY_PARSER")
	flags.StringVar(&app.options.Rewriter, "rewriter", os.Getenv("PLAINLY_REWRITER"), "`folder` of a rewriter bundle, or set PLAINLY_REWRITER")
}

// engine returns the one engine, whose classifier loads in the background from the first call on, unless it loads late.
func (app *app) engine(ctx context.Context) *inference.Engine {
	app.mu.Lock()
	defer app.mu.Unlock()
	if app.started == nil {
		app.options.Notify = say
		app.started = inference.New(ctx, app.options)
		if !app.loadsLate {
			app.started.Classifier.Preload()
		}
	}
	return app.started
}

func (app *app) models(ctx context.Context) analyzer.Models {
	if app.withoutModels {
		return analyzer.Models{}
	}
	engine := app.engine(ctx)
	return analyzer.Models{Classifier: engine.Classifier, Parser: engine.Parser, Generator: engine.Rewriter}
}

// ready waits for the classifier, so that a bad device, runtime or bundle is an error whatever the input.
func (app *app) ready(ctx context.Context) error {
	_, err := app.engine(ctx).Classifier.Describe(ctx)
	return err
}

func (app *app) close() {
	app.mu.Lock()
	defer app.mu.Unlock()
	if app.started != nil {
		app.started.Close()
	}
}
