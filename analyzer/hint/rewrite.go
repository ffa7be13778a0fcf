package hint

import (
	"slices"
	"strings"

	"plainly/analyzer/language"
	"plainly/analyzer/prose"
)

// mostRounds ends rules that undo or feed each other.
const mostRounds = 4

// Rewrite returns up to two versions of a sentence: with every fix, and with those that only reword it.
// Each item of a vertical list follows "\n- ". A fix is left out where admits refuses the version that has it.
func (f *Finder) Rewrite(text, code string, admits func(prose.Script) bool) []prose.Script {
	if !language.Supported(code) {
		return nil
	}
	reworded := f.reword(text, code, admits)
	versions := []prose.Script{f.restructure(reworded, code, mostRounds, admits), reworded}
	versions = slices.CompactFunc(versions, func(a, b prose.Script) bool { return a.Text() == b.Text() })
	return slices.DeleteFunc(versions, func(version prose.Script) bool { return version.Text() == text })
}

func (f *Finder) reword(original, code string, admits func(prose.Script) bool) prose.Script {
	// The team's own wording is final: later rounds treat it as a term.
	var teamWording []string
	finder, version := *f, prose.Keep(original)
	for range mostRounds {
		text := version.Text()
		round := prose.Keep(text)
		for _, h := range finder.find(newSentence(text, code, ruleSets(code)), func(e *entry) bool { return !structural(e.rule) }) {
			if h.Structural() || !h.HasFix() || !round.Keeps(h.Span) {
				continue
			}
			if more, ok := round.With(h.Fix); ok && admits(version.Then(more)) {
				if round = more; h.Rule == teamSwap {
					teamWording = append(teamWording, h.plain)
				}
			}
		}
		if round.Text() == text {
			break
		}
		version, finder.terms = version.Then(round), f.terms.with(teamWording)
	}
	return version
}

// restructure makes a list of a part of a version or splits it, and then does the same for each half.
func (f *Finder) restructure(part prose.Script, code string, rounds int, admits func(prose.Script) bool) prose.Script {
	if rounds == 0 {
		return part
	}
	hints := f.find(newSentence(part.Text(), code, ruleSets(code)), func(e *entry) bool { return structural(e.rule) })
	for _, rule := range []string{inlineList, citationFirst, longSentence} {
		at := slices.IndexFunc(hints, func(h Hint) bool { return h.Rule == rule && h.HasFix() })
		if at < 0 {
			continue
		}
		parts := halves(part.Then(hints[at].Fix))
		if !admits(spaced(parts)) {
			continue
		}
		if strings.Contains(hints[at].Fix.Text(), "\n") {
			return spaced(parts)
		}
		for i, half := range parts {
			parts[i] = f.restructure(half, code, rounds-1, func(changed prose.Script) bool {
				return admits(spaced(slices.Concat(parts[:i], []prose.Script{changed}, parts[i+1:])))
			})
		}
		return spaced(parts)
	}
	return part
}
