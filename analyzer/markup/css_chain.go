package markup

import (
	"regexp"
	"slices"
	"strings"
)

// chainSelector matches names, classes and ids that are joined or nested, as in "div.note > p .a.b".
var chainSelector = regexp.MustCompile(`^(?:[a-zA-Z0-9]+|[.#][\w-]+)(?:(?:\s*>\s*|\s+)?(?:[a-zA-Z0-9]+|[.#][\w-]+))*$`)

// mostChainWork bounds the time that chains take, which else grows with the rules times the elements times their depth.
const mostChainWork = 50_000_000

// identity is what a selector can ask of an element.
type identity struct{ name, id, class string }

type chainRule struct {
	cssRule
	chain []chainStep
}

// chainStep selects one element by all of its parts. A child must be directly inside the step before.
type chainStep struct {
	parts []string
	child bool
}

func chainOf(selector string) []chainStep {
	var chain []chainStep
	child := false
	for step := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " > ")) {
		if step != ">" {
			chain = append(chain, chainStep{selectorName.FindAllString(withLowerName(step), -1), child})
		}
		child = step == ">"
	}
	return chain
}

// selects reports whether a chain ends in an element, inside those that are open.
func (s *styleSheet) selects(chain []chainStep, e identity, open []element) bool {
	const stepCost = 8
	last := chain[len(chain)-1]
	if s.work += len(last.parts) * (stepCost + len(e.class)); s.work > mostChainWork || slices.ContainsFunc(last.parts, e.lacks) {
		return false
	}
	if len(chain) == 1 {
		return true
	}
	for i, outer := range slices.Backward(open) {
		if found := s.selects(chain[:len(chain)-1], outer.identity, open[:i]); found || last.child {
			return found
		}
	}
	return false
}

func (e identity) lacks(part string) bool {
	switch part[0] {
	case '#':
		return e.id != part[1:]
	case '.':
		for class := range strings.FieldsSeq(e.class) {
			if class == part[1:] {
				return false
			}
		}
		return true
	}
	return e.name != part
}
