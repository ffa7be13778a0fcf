package hint

import (
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

// sentenceBreak stands for the space between the two halves of a split sentence.
const sentenceBreak = "\u2029"

// A template is a replacement: literal text and captures that pass through functions.
type template []templatePart

type templatePart struct {
	literal, capture string
	steps            []step
}

type step struct {
	function func(call) (string, bool)
	args     []string
}

var builtInFunctions = map[string]func(call) (string, bool){
	"lower": func(c call) (string, bool) { return lowerFirst(c.text), true },
	"upper": func(c call) (string, bool) { return upperFirst(c.text), true },
}

func (r *ruleSet) parseTemplate(source string, p pattern) (template, error) {
	parts := template{}
	source = strings.ReplaceAll(source, "//", sentenceBreak)
	for source != "" {
		at := strings.IndexAny(source, "{~")
		if at < 0 {
			return append(parts, templatePart{literal: source}), nil
		}
		parts = append(parts, templatePart{literal: source[:at]})
		inside, rest, closed := strings.Cut(source[at+1:], "}")
		if source[at] == '~' {
			lemma, _, _ := strings.Cut(source[at+1:], " ")
			inside, rest = lemmaCapture+"|like:"+lemma, source[at+1+len(lemma):]
		} else if !closed {
			return nil, fmt.Errorf("a { is not closed")
		}
		if inside != "" {
			part, err := r.parseCapture(inside, p)
			if err != nil {
				return nil, err
			}
			parts = append(parts, part)
		}
		source = rest
	}
	return parts, nil
}

func (r *ruleSet) parseCapture(source string, p pattern) (templatePart, error) {
	names := strings.Split(source, "|")
	part := templatePart{capture: names[0]}
	if !p.captures(part.capture) {
		return part, fmt.Errorf("the pattern has no capture %q", part.capture)
	}
	for _, name := range names[1:] {
		args := strings.Split(name, ":")
		function := r.function(args[0])
		if function == nil {
			return part, fmt.Errorf("there is no function or table %q", args[0])
		}
		part.steps = append(part.steps, step{function, args[1:]})
	}
	return part, nil
}

func (p *pattern) captures(name string) bool {
	return slices.ContainsFunc(p.code, func(in instruction) bool {
		return in.op == opOpen && in.name == name || in.look != nil && in.look.captures(name)
	})
}

func (r *ruleSet) function(name string) func(call) (string, bool) {
	if r.classes[name] != nil {
		return func(c call) (string, bool) { return r.lookUp(name, fold(c.text)) }
	}
	if function := r.grammar.functions[name]; function != nil {
		return function
	}
	return builtInFunctions[name]
}

// render fills in the replacement of a match, and fails where a function does. A capture moves, the result of
// a function stands in for its capture, and the template's own words stand in for the rest of the target.
func (s *sentence) render(m match) (prose.Script, bool) {
	parts := []prose.Script{s.copy(0, 0)}
	for _, part := range m.entry.replacement {
		parts = append(parts, prose.Insert(part.literal))
		capture := m.captures[part.capture]
		if capture.from == capture.to {
			continue
		}
		text, ok := s.evaluate(part, m)
		switch {
		case !ok:
			return prose.Script{}, false
		case part.capture == lemmaCapture:
			// The verb of "make an application" gives only its form to "apply", which stands in for all three words.
			parts = append(parts, prose.Insert(text))
		default:
			parts = append(parts, reworded(prose.Copy(s.text, s.span(capture)), text))
		}
	}
	return prose.Concat(parts...).Aligned(s.span(m.target)), true
}

func reworded(capture prose.Script, text string) prose.Script {
	for _, same := range []prose.Script{capture, capture.LowerFirst(), capture.UpperFirst()} {
		if same.Text() == text {
			return same
		}
	}
	return capture.Reword(text)
}

// evaluate passes a capture through its functions.
func (s *sentence) evaluate(part templatePart, m match) (string, bool) {
	capture := m.captures[part.capture]
	text := s.textOf(capture)
	for _, step := range part.steps {
		args := slices.Clone(step.args)
		for i, arg := range args {
			if name, isCapture := strings.CutPrefix(arg, "$"); isCapture {
				args[i] = s.textOf(m.captures[name])
			}
		}
		var ok bool
		if text, ok = step.function(call{text, args, s.tokens[:capture.from], s.tokens[capture.to:], s.rules}); !ok {
			return "", false
		}
	}
	return text, true
}
