package prose

import (
	"slices"
	"strings"
)

// Step is a part of a script's new text, and the span of the old text that it comes from.
// Where Text equals that span, the step keeps or moves it. Other text stands in for the span and takes its
// markup, as a swapped or inflected word does. Text with an empty span is inserted.
type Step struct {
	From Span
	Text string
}

func (s Step) inserted() bool { return s.From.Start == s.From.End }

// Script makes a new text from an old one, and knows where each part of it comes from. What no step takes is
// deleted. A script is never changed: its methods return new ones. The zero value is no script.
type Script struct {
	old   string
	steps []Step
}

// NewScript returns the script that writes the steps in order.
func NewScript(old string, steps ...Step) Script {
	s := Script{old: old}
	for _, step := range steps {
		s.add(step)
	}
	return s
}

// Keep returns the script that changes nothing.
func Keep(old string) Script { return Copy(old, Span{0, len(old)}) }

// Copy returns the script that writes one span of the old text.
func Copy(old string, span Span) Script { return NewScript(old, Step{span, span.Of(old)}) }

// Insert returns a script that writes new text, for use in Concat.
func Insert(text string) Script { return NewScript("", Step{Text: text}) }

// Concat writes one script after another. Those that are not from Insert have the same old text.
func Concat(scripts ...Script) Script {
	var whole Script
	for _, s := range scripts {
		if s.old != "" {
			whole.old = s.old
		}
		for _, step := range s.steps {
			whole.add(step)
		}
	}
	return whole
}

// add joins a step to the last one where they are two halves of one.
func (s *Script) add(step Step) {
	if step.Text == "" {
		return
	}
	if step.inserted() {
		step.From = Span{}
	}
	if len(s.steps) > 0 {
		last := &s.steps[len(s.steps)-1]
		switch {
		case s.copies(*last) && s.copies(step) && last.From.End == step.From.Start:
			last.From.End = step.From.End
			last.Text = last.From.Of(s.old)
			return
		case last.From == step.From && !s.copies(*last) && !s.copies(step):
			last.Text += step.Text
			return
		}
	}
	s.steps = append(s.steps, step)
}

func (s Script) copies(step Step) bool { return step.From.Of(s.old) == step.Text }

// IsZero reports whether there is no script.
func (s Script) IsZero() bool { return s.old == "" && s.steps == nil }

// Old returns the text that the script starts from.
func (s Script) Old() string { return s.old }

// Steps returns the steps in the order of the new text.
func (s Script) Steps() []Step { return slices.Clone(s.steps) }

// Text returns the new text.
func (s Script) Text() string {
	if len(s.steps) == 1 {
		return s.steps[0].Text
	}
	var text strings.Builder
	for _, step := range s.steps {
		text.WriteString(step.Text)
	}
	return text.String()
}

// Keeps reports whether a span of the old text is kept or moved, whole and unchanged.
func (s Script) Keeps(span Span) bool {
	return slices.ContainsFunc(s.steps, func(step Step) bool { return step.From.Contains(span) && s.copies(step) })
}

// Slice returns the script that writes a span of the new text.
func (s Script) Slice(span Span) Script {
	part, at := Script{old: s.old}, 0
	for _, step := range s.steps {
		shared := Span{max(span.Start-at, 0), min(span.End-at, len(step.Text))}
		at += len(step.Text)
		if shared.Start >= shared.End {
			continue
		}
		if s.copies(step) {
			step.From = shared.Shift(step.From.Start)
		}
		part.add(Step{step.From, shared.Of(step.Text)})
	}
	return part
}

// Then returns one script for s followed by next, whose old text is the new text of s.
func (s Script) Then(next Script) Script {
	whole := Script{old: s.old}
	for _, step := range next.steps {
		if !next.copies(step) {
			whole.add(Step{s.origin(step.From), step.Text})
			continue
		}
		for _, earlier := range s.Slice(step.From).steps {
			whole.add(earlier)
		}
	}
	return whole
}

// origin returns the span of the old text that a span of the new one comes from. It is empty where the
// words come from several places, with others between them that are written elsewhere.
func (s Script) origin(span Span) Span {
	var origin Span
	for _, step := range s.Slice(span).steps {
		switch between := (Span{origin.End, step.From.Start}); {
		case step.inserted() || step.From == origin:
		case origin == Span{}:
			origin = step.From
		case between.End < between.Start || slices.ContainsFunc(s.steps, func(other Step) bool { return other.From.Overlaps(between) && between.Start < between.End }):
			return Span{}
		default:
			origin.End = step.From.End
		}
	}
	return origin
}

// Edit returns the script with edits made to its new text. They are in order and do not overlap, and each
// one's text stands in for the words that it replaces.
func (s Script) Edit(edits ...Edit) Script {
	if len(edits) == 0 {
		return s
	}
	text := s.Text()
	next, done := Script{old: text}, 0
	for _, edit := range edits {
		next.add(Step{Span{done, edit.Start}, text[done:edit.Start]})
		next.add(Step{edit.Span, edit.Text})
		done = edit.End
	}
	next.add(Step{Span{done, len(text)}, text[done:]})
	return s.Then(next)
}

// With returns one script that makes the changes of two with the same old text, or false where they touch.
// A change may lie within a phrase that the other script moves.
func (s Script) With(other Script) (Script, bool) {
	if both, ok := s.with(other.changes()); ok {
		return both, true
	}
	return other.with(s.changes())
}

func (s Script) with(changes []stretch) (Script, bool) {
	both, made := Script{old: s.old}, make([]bool, len(changes))
	for _, step := range s.steps {
		if !s.copies(step) {
			both.add(step)
			continue
		}
		rest := step.From
		for i, c := range changes {
			if !step.From.Contains(Span{max(c.Start-1, 0), min(c.End+1, len(s.old))}) || !s.leavesEnds(c.Span) {
				continue
			}
			both.add(Step{Span{rest.Start, c.Start}, s.old[rest.Start:c.Start]})
			for _, own := range c.steps {
				both.add(own)
			}
			rest.Start, made[i] = c.End, true
		}
		both.add(Step{rest, rest.Of(s.old)})
	}
	return both, !slices.Contains(made, false)
}

// leavesEnds reports whether the old text still starts and ends the new one, where a span reaches its ends.
func (s Script) leavesEnds(span Span) bool {
	first, last := s.steps[0], s.steps[len(s.steps)-1]
	return (span.Start > 0 || first.From.Start == 0 && !first.inserted()) && (span.End < len(s.old) || last.From.End == len(s.old))
}

// A stretch is a span of the old text, and the steps that replace it, which take nothing from outside it.
type stretch struct {
	Span
	steps []Step
}

// changes returns the stretches between the steps that keep their text in its place.
func (s Script) changes() []stretch {
	laterStart := make([]int, len(s.steps)+1)
	laterStart[len(s.steps)] = len(s.old)
	for i, step := range slices.Backward(s.steps) {
		if laterStart[i] = laterStart[i+1]; !step.inserted() {
			laterStart[i] = min(laterStart[i], step.From.Start)
		}
	}
	var changes []stretch
	var open stretch
	closeAt := func(end int) {
		if open.End = end; open.Start < end || open.steps != nil {
			changes = append(changes, open)
		}
	}
	earlierEnd := 0
	for i, step := range s.steps {
		if s.copies(step) && earlierEnd <= step.From.Start && step.From.End <= laterStart[i+1] {
			closeAt(step.From.Start)
			open = stretch{Span: Span{Start: step.From.End}}
		} else {
			open.steps = append(open.steps, step)
		}
		earlierEnd = max(earlierEnd, step.From.End)
	}
	closeAt(len(s.old))
	return changes
}
