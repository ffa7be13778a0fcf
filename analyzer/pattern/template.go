package pattern

import (
	"fmt"
	"slices"
	"strings"

	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// A template is a replacement: literal text and captures that pass through functions.
type template []templatePart

type templatePart struct {
	literal, capture string
	steps            []step
}

type step struct {
	function func(Call) (string, bool)
	args     []string
}

var builtInFunctions = map[string]func(Call) (string, bool){
	"lower": func(c Call) (string, bool) { return syntax.LowerFirst(c.Text), true },
	"upper": func(c Call) (string, bool) { return syntax.UpperFirst(c.Text), true },
}

func (r *Rules) parseTemplate(source string, p pattern) (template, error) {
	parts := template{}
	source = strings.ReplaceAll(source, "//", Break)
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

func (r *Rules) parseCapture(source string, p pattern) (templatePart, error) {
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

func (r *Rules) function(name string) func(Call) (string, bool) {
	if r.classes[name] != nil {
		return func(c Call) (string, bool) { return r.LookUp(name, syntax.Fold(c.Text)) }
	}
	if function := r.Functions[name]; function != nil {
		return function
	}
	return builtInFunctions[name]
}

// Recast returns the whole sentence as the entry's recast writes it, or false.
func (m Match) Recast() (prose.Script, bool) { return m.Entry.recast(m) }

// Replacement fills in the entry's replacement, and fails where a function does. A capture moves, the result of
// a function stands in for its capture, and the template's own words stand in for the rest of the target.
func (m Match) Replacement() (prose.Script, bool) {
	s := m.Sentence
	parts := []prose.Script{s.Copy(syntax.Run{})}
	for _, part := range m.Entry.replacement {
		parts = append(parts, prose.Insert(part.literal))
		capture := m.Captures[part.capture]
		if capture.Empty() {
			continue
		}
		text, ok := m.evaluate(part)
		switch {
		case !ok:
			return prose.Script{}, false
		case part.capture == lemmaCapture:
			// The verb of "make an application" gives only its form to "apply", which stands in for all three words.
			parts = append(parts, prose.Insert(text))
		default:
			parts = append(parts, reworded(s.Copy(capture), text))
		}
	}
	return prose.Concat(parts...).Aligned(s.Span(m.Target)), true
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
func (m Match) evaluate(part templatePart) (string, bool) {
	text := m.Text(part.capture)
	for _, step := range part.steps {
		args := slices.Clone(step.args)
		for i, arg := range args {
			if name, isCapture := strings.CutPrefix(arg, "$"); isCapture {
				args[i] = m.Text(name)
			}
		}
		var ok bool
		if text, ok = step.function(Call{m, m.Captures[part.capture], text, args}); !ok {
			return "", false
		}
	}
	return text, true
}
