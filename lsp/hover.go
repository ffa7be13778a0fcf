package lsp

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"plainly/analyzer"
	"plainly/analyzer/model"
	"plainly/analyzer/view"
)

// markdownSyntax matches what could start markup, an entity, an icon, mathematics or a bare link.
var markdownSyntax = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~$#!@]|:/|www\\.")

func (s *server) hover(params *protocol.HoverParams) (any, error) {
	return s.onSentence(params.TextDocumentPositionParams, func(ctx context.Context, t target) (any, error) {
		if !t.sentence.Verdict.Flagged() && len(t.sentence.Hints) == 0 {
			return nil, nil
		}
		explanation, err := t.analyzer.Explain(ctx, t.sentence)
		if err != nil && !errors.Is(err, analyzer.ErrPastLimit) {
			return nil, err
		}
		why, err := t.analyzer.Why(ctx, t.sentence)
		if err != nil {
			return nil, err
		}
		page := &page{markdown: s.client.markdown}
		page.write(t, why, explanation)
		content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(page.lines, "\n")}
		if page.markdown {
			content.Kind = protocol.MarkupKindMarkdown
		}
		return &protocol.Hover{Contents: content, Range: new(t.mapper().rangeOf(t.sentence.Source))}, nil
	})
}

// highlight comes with every pause of the cursor, so it yields to all other work.
func (s *server) highlight(params *protocol.DocumentHighlightParams) (any, error) {
	return s.onSentence(params.TextDocumentPositionParams, func(ctx context.Context, t target) (any, error) {
		if !t.sentence.Verdict.Flagged() || !t.sentence.Explainable() {
			return nil, nil
		}
		explanation, err := t.analyzer.Explain(model.WithPriority(ctx, model.Ahead), t.sentence)
		var highlights []protocol.DocumentHighlight
		for _, word := range explanation.TowardHard(analyzer.TopWords) {
			highlights = append(highlights, protocol.DocumentHighlight{Range: t.rangeIn(word.Span), Kind: protocol.DocumentHighlightKindText})
		}
		return highlights, err
	})
}

// page is a hover's text, as Markdown or plain.
type page struct {
	markdown bool
	lines    []string
}

// write puts first what an editor that shows only a hover's top must show. The hints, which repeat the diagnostics, come last.
func (p *page) write(t target, why analyzer.Why, explanation analyzer.Explanation) {
	a, s := t.analyzer, t.sentence
	worded := view.WhyOf(a, s, why)
	if s.Verdict.Flagged() {
		p.lines = append(p.lines, p.strong(a.Lead(s, why)))
		for _, cause := range worded.Causes[min(1, len(worded.Causes)):] {
			p.lines = append(p.lines, "", p.text(cause.Message))
		}
		p.outline(worded.Outline)
	} else {
		p.lines = append(p.lines, p.text(a.HintMessage(s, s.Hints[0])))
	}
	p.bars(a.Say(s, "toward-hard"), explanation.TowardHard(5))
	p.bars(a.Say(s, "toward-plain"), explanation.TowardPlain(2))
	p.section(a.Say(s, "what-to-do"), worded.Advice)
	var hints []string
	for _, h := range s.Hints {
		hints = append(hints, a.HintMessage(s, h))
	}
	p.section(a.Say(s, "hints"), hints)
}

// outline indents with em spaces in Markdown, where a list could not start deep and ordinary spaces would make code.
func (p *page) outline(lines []view.Line) {
	for i, line := range lines {
		if i == 0 {
			p.lines = append(p.lines, "")
		}
		if p.markdown {
			p.lines = append(p.lines, "│ "+strings.Repeat("\u2003\u2003", line.Depth)+p.text(line.Short())+"  ")
		} else {
			p.lines = append(p.lines, "│ "+strings.Repeat("  ", line.Depth)+line.Short())
		}
	}
}

func (p *page) bars(title string, words []analyzer.Word) {
	var items []string
	for _, word := range words {
		items = append(items, fmt.Sprintf("%s %s %+.2f", p.text(word.Text), view.Bar(word.Value), word.Value))
	}
	if items != nil {
		p.lines = append(p.lines, "", p.strong(title+":")+" "+strings.Join(items, " · "))
	}
}

func (p *page) section(title string, items []string) {
	if len(items) == 0 {
		return
	}
	p.lines = append(p.lines, "", p.strong(title))
	for _, item := range items {
		p.lines = append(p.lines, "- "+p.text(item))
	}
}

func (p *page) text(text string) string {
	if !p.markdown {
		return text
	}
	return markdownSyntax.ReplaceAllStringFunc(text, func(syntax string) string {
		return syntax[:len(syntax)-1] + `\` + syntax[len(syntax)-1:]
	})
}

func (p *page) strong(text string) string {
	if p.markdown {
		return "**" + p.text(text) + "**"
	}
	return text
}
