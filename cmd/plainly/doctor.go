package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"plainly/cmd/plainly/report"
	"plainly/inference/library"
)

type examination struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
}

type diagnosis struct {
	OK     bool          `json:"ok"`
	Checks []examination `json:"checks"`
}

func (app *app) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Report the runtime, device, models and settings in force", Args: cobra.NoArgs}
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		// As for heavy work, so that the report shows a GPU if auto would ever use one.
		app.options.Heavy = true
		d := app.diagnose(cmd.Context())
		if err := printResult(*format, d); err != nil || d.OK {
			return err
		}
		return exitStatus(exitFailure)
	}
	return cmd
}

func (app *app) diagnose(ctx context.Context) *diagnosis {
	d, engine := &diagnosis{OK: true}, app.engine(ctx)
	d.add("version", version+" for "+library.Platform, nil, "")
	runtime, err := engine.Runtime(ctx)
	d.add("runtime", fmt.Sprintf("ONNX Runtime %s, %s: %s", runtime.Version, runtime.Origin, runtime.Path), err, "")
	if err == nil {
		d.add("device", fmt.Sprintf("%s (asked for %s)", runtime.Device, app.options.Device), nil, "")
		const advice = "Export the bundle again, or leave the setting out to use the built-in model."
		described, err := engine.Classifier.Describe(ctx)
		d.add("classifier", cmp.Or(app.options.Classifier, "built in")+": "+described, err, advice)
		described, err = engine.Parser.Describe(ctx)
		d.add("parser", cmp.Or(app.options.Parser, "built in")+": "+described, err, advice)
		described, err = engine.Rewriter.Describe(ctx)
		d.add("rewriter", cmp.Or(app.options.Rewriter, "built in")+": "+described, err, advice)
	}
	s, err := app.service.Layers.For(here)
	values, _ := json.Marshal(s) // Valid settings always encode.
	detail := cmp.Or(s.File, "no settings file; `plainly init` writes one")
	if string(values) != "{}" {
		detail += " " + string(values)
	}
	d.add("settings", detail, err, "Mend that line, or remove it.")
	return d
}

func (d *diagnosis) add(name, detail string, problem error, advice string) {
	if problem != nil {
		d.OK, detail = false, problem.Error()
		if advice != "" {
			detail += "\n" + advice
		}
	}
	d.Checks = append(d.Checks, examination{name, problem == nil, detail})
}

func (d *diagnosis) WriteText(p *report.Printer) {
	for _, check := range d.Checks {
		if check.OK {
			p.Line(fmt.Sprintf("%s %-10s %s", p.Style(report.Green, "ok     "), check.Name, report.Printable(check.Detail)))
		} else {
			p.Line(p.Style(report.Red, "problem") + " " + check.Name)
			p.Indented(8, report.Printable(check.Detail))
		}
	}
}
