package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// mostRounds ends rules that undo or feed each other.
const mostRounds = 4

// Rewriting is what a rewrite of one sentence needs.
type Rewriting struct {
	// Parse analyses a sentence that a fix has written.
	Parse func(text string) *syntax.Sentence
	// Admits may refuse a version, which leaves out the fix that led to it.
	Admits func(Version) bool
}

// Version is a sentence after some fixes. Each item of a vertical list follows "\n- ".
type Version struct {
	prose.Script
	// Swapped is the sentence with only the team's swaps that the version makes.
	Swapped prose.Script
}

// Alone returns the version that makes only this hint's fix.
func (h Hint) Alone() Version {
	if h.Rule == teamSwap {
		return Version{h.Fix, h.Fix}
	}
	return Version{h.Fix, prose.Keep(h.Fix.Old())}
}

// Rewrite returns up to two versions of a parsed sentence: with every fix, and with those that only reword it.
func (f *Finder) Rewrite(s *syntax.Sentence, r Rewriting) []Version {
	reworded := f.reword(s, r)
	whole := f.restructure(reworded.Script, mostRounds, r.Parse, func(script prose.Script) bool {
		return r.Admits(Version{script, reworded.Swapped})
	})
	versions := []Version{{whole, reworded.Swapped}, reworded}
	versions = slices.CompactFunc(versions, func(a, b Version) bool { return a.Text() == b.Text() })
	return slices.DeleteFunc(versions, func(version Version) bool { return version.Text() == s.Text })
}

func (f *Finder) reword(original *syntax.Sentence, r Rewriting) Version {
	version := Version{prose.Keep(original.Text), prose.Keep(original.Text)}
	// The team's own wording is final: later rounds treat it as a term, and make no more swaps.
	var teamWording []string
	for round, s := 0, f.prepare(original); round < mostRounds; round++ {
		changes := prose.Keep(s.Text)
		for _, h := range f.find(s, func(e *pattern.Entry) bool { return !structural(e.Rule) && (round == 0 || e.Rule != teamSwap) }) {
			if h.Structural() || !h.HasFix() || !changes.Keeps(h.Span) || len(halves(h.Fix)) > 1 {
				continue
			}
			more, ok := changes.With(h.Fix)
			swapped := version.Swapped
			if ok && h.Rule == teamSwap {
				swapped, ok = swapped.With(h.Fix)
			}
			if ok && r.Admits(Version{version.Then(more), swapped}) {
				if changes, version.Swapped = more, swapped; h.Rule == teamSwap {
					teamWording = append(teamWording, h.plain)
				}
			}
		}
		if changes.Text() == s.Text {
			break
		}
		version.Script = version.Then(changes)
		s = f.prepare(r.Parse(version.Text()))
		if teamWording != nil {
			s.terms = New(Options{Terms: teamWording}).TermSpans(s.Sentence)
		}
	}
	return version
}

// restructure makes a list of a part of a version or splits it, and then does the same for each half.
func (f *Finder) restructure(part prose.Script, rounds int, parse func(string) *syntax.Sentence, admits func(prose.Script) bool) prose.Script {
	if rounds == 0 {
		return part
	}
	hints := f.find(f.prepare(parse(part.Text())), func(e *pattern.Entry) bool { return structural(e.Rule) })
	slices.SortStableFunc(hints, func(a, b Hint) int {
		return slices.Index(structuralRules, a.Rule) - slices.Index(structuralRules, b.Rule)
	})
	for _, h := range hints {
		if !h.HasFix() {
			continue
		}
		parts := halves(part.Then(h.Fix))
		if !admits(spaced(parts)) {
			continue
		}
		if strings.Contains(h.Fix.Text(), "\n") {
			return spaced(parts)
		}
		for i, half := range parts {
			parts[i] = f.restructure(half, rounds-1, parse, func(changed prose.Script) bool {
				return admits(spaced(slices.Concat(parts[:i], []prose.Script{changed}, parts[i+1:])))
			})
		}
		return spaced(parts)
	}
	return part
}
