package lsp

import (
	"fmt"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"plainly/analyzer"
	"plainly/analyzer/model"
	"plainly/analyzer/settings"
)

const (
	// typedSentences is the most unscored sentences that still look like typing, not like a new or pasted text.
	typedSentences = 8
	// publishInterval spaces out a long document's partial findings, since each message repeats them all.
	publishInterval = 700 * time.Millisecond
)

// check scores a snapshot and publishes its findings: at once without those that need a parse, then with
// them, and as they come for a long document.
func (s *server) check(v *snapshot) {
	if v.life.Err() != nil {
		return
	}
	d, err := v.fresh()
	if err == nil {
		err = s.judge(v, d)
	}
	if v.life.Err() != nil {
		return
	}
	if err == nil {
		v.judged = d
	} else {
		v.failure, d = fmt.Errorf("cannot check the document: %w", err), nothing()
	}
	s.publish(v, d)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tellAbout(string(v.owner.address), v.failure)
}

func (s *server) judge(v *snapshot, d *analyzer.Document) error {
	ctx := v.life
	earlier := v.owner.checked
	v.owner.checked = d
	if v.analyzer.Inherit(d, earlier) <= typedSentences {
		ctx = model.WithPriority(ctx, model.Typing)
	}
	bar := s.newProgress()
	defer bar.end()
	var published time.Time
	report := func(done, total int) {
		bar.report(done, total)
		// A short document's findings come all at once.
		if total-done > 4*typedSentences && time.Since(published) > publishInterval {
			s.publish(v, d)
			published = time.Now()
		}
	}
	if more, err := v.analyzer.Sketch(ctx, d, report); err != nil || !more {
		return err
	}
	s.publish(v, d)
	published = time.Now()
	return v.analyzer.Judge(ctx, d, report)
}

func (s *server) publish(v *snapshot, d *analyzer.Document) {
	params := &protocol.PublishDiagnosticsParams{URI: v.owner.address, Version: protocol.NewOptional(v.version), Diagnostics: []protocol.Diagnostic{}}
	// VS Code draws only the first 500.
	for _, finding := range v.analyzer.Ranked(d, d.Hardest()) {
		params.Diagnostics = append(params.Diagnostics, v.diagnostic(finding.Finding))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if v.life.Err() == nil {
		s.notify(protocol.MethodTextDocumentPublishDiagnostics, params)
	}
}

func (v *snapshot) diagnostic(finding analyzer.Finding) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range:    v.mapper().rangeOf(finding.Source),
		Severity: protocol.DiagnosticSeverity(1 + slices.Index(settings.Severities, finding.Severity)),
		Code:     protocol.String(finding.Code),
		Source:   protocol.NewOptional(section),
		Message:  protocol.String(finding.Message),
	}
}
