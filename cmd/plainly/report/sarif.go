package report

import (
	"io"
	"net/url"
	"path/filepath"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"go.lsp.dev/uri"

	"plainly/analyzer/settings"
)

const toolName = "plainly"

var sarifLevels = map[settings.Severity]string{
	settings.Error: "error", settings.Warning: "warning", settings.Information: "note", settings.Hint: "note",
}

// WriteSARIF writes SARIF 2.1.0.
func (c Check) WriteSARIF(out io.Writer) error {
	driver := sarif.NewToolComponent().WithName(toolName).WithVersion(c.Version)
	run := sarif.NewRun().WithTool(sarif.NewTool().WithDriver(driver)).WithColumnKind("unicodeCodePoints")
	index := map[string]int{}
	for i, rule := range Rules("en") {
		index[rule.Name] = i
		driver.AddRule(sarif.NewRule(rule.Name).WithShortDescription(sarif.NewMultiformatMessageString().WithText(rule.Summary)))
	}
	results := func(yield func(*sarif.Result) bool) {
		for _, e := range c.Entries() {
			for _, finding := range e.File.Analyzer.Findings(e.Sentence) {
				at := e.File.RangeOf(finding.Source)
				place := sarif.NewPhysicalLocation().
					WithArtifactLocation(sarif.NewSimpleArtifactLocation(reference(e.File.Path))).
					WithRegion(sarif.NewSimpleRegion(at.Start.Line, at.End.Line).WithStartColumn(at.Start.Column).WithEndColumn(at.End.Column))
				result := sarif.NewRuleResult(finding.Code).WithRuleIndex(index[finding.Code]).
					WithLevel(sarifLevels[finding.Severity]).WithMessage(sarif.NewTextMessage(finding.Message)).
					AddLocation(sarif.NewLocationWithPhysicalLocation(place))
				if !yield(result) {
					return
				}
			}
		}
	}
	log := sarif.NewReport()
	log.AddRun(run)
	return writeFilled(out, log, "results", results)
}

func reference(path string) string {
	if filepath.IsAbs(path) {
		return uri.File(path).String()
	}
	return (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).String()
}
