package hint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"plainly/analyzer/pattern"
	"plainly/analyzer/prose"
	"plainly/analyzer/syntax"
)

// Options are a team's settings.
type Options struct {
	// Disabled holds the names of rules that are off.
	Disabled map[string]bool
	// Terms are accepted as they are: no hint or fix touches one.
	Terms []string
	// Swaps maps the team's own phrases to their replacements, which may be empty.
	Swaps map[string]string
}

// Finder finds hints in sentences of the supported languages. It is safe for concurrent use.
type Finder struct {
	disabled     map[string]bool
	terms, swaps func(code string) *pattern.Rules
	replacements map[string]string
	// rules is a field so that tests can bring their own.
	rules func(code string) *pattern.Rules
}

// New returns a finder for a team's settings.
func New(options Options) *Finder {
	return &Finder{
		disabled: maps.Clone(options.Disabled), rules: ruleSets, replacements: maps.Clone(options.Swaps),
		terms: phraseRules("", options.Terms), swaps: phraseRules(teamSwap, slices.Sorted(maps.Keys(options.Swaps))),
	}
}

func shownEntry(e *pattern.Entry) bool { return !e.RewriteOnly }

func provenEntry(e *pattern.Entry) bool { return e.Proven }

// Sentence returns every hint for one sentence, in the order of the text. Those about grammar need a parsed one.
func (f *Finder) Sentence(read *syntax.Sentence) []Hint {
	hints := f.find(f.prepare(read), shownEntry)
	for i, h := range hints {
		if h.HasFix() {
			hints[i].Fix = spaced(halves(h.Fix))
		}
	}
	return hints
}

// Proven returns the hints of Sentence that are shown even where the sentence is not flagged.
func (f *Finder) Proven(read *syntax.Sentence) []Hint {
	if s := f.prepare(read); s.words <= provenSentenceWords && f.search(s, provenEntry) == nil {
		return nil
	}
	return slices.DeleteFunc(f.Sentence(read), func(h Hint) bool { return !h.Proven })
}

// Reach says which of a sentence's hints are wanted.
type Reach uint8

// The reaches. Wording is the proven hints and those that are not about the shape of the whole sentence.
const (
	Proven Reach = iota
	Wording
	Every
)

// Within returns the hints of Sentence that are within a reach.
func (f *Finder) Within(read *syntax.Sentence, reach Reach) []Hint {
	if reach == Proven {
		return f.Proven(read)
	}
	return slices.DeleteFunc(f.Sentence(read), func(h Hint) bool { return reach == Wording && h.Structural() && !h.Proven })
}

// WantsParse reports whether parsing a sentence could change its hints within a reach.
func (f *Finder) WantsParse(read *syntax.Sentence, reach Reach) bool {
	s := f.prepare(read)
	wanted := func(e *pattern.Entry) bool {
		return shownEntry(e) && (reach == Every || e.Proven || reach == Wording && !structural(e.Rule))
	}
	return !read.Parsed && (f.swaps(s.Language).Search(read, provenEntry) != nil || s.rules.WantsParse(read, f.among(s, wanted)))
}

func (f *Finder) among(s *sentence, wanted func(*pattern.Entry) bool) func(*pattern.Entry) bool {
	long := s.words > longSentenceWords
	return func(e *pattern.Entry) bool {
		return wanted(e) && (long || e.Rule != longSentence) && !f.disabled[e.Rule]
	}
}

func (f *Finder) search(s *sentence, wanted func(*pattern.Entry) bool) []pattern.Match {
	return append(f.swaps(s.Language).Search(s.Sentence, wanted), s.rules.Search(s.Sentence, wanted)...)
}

func (f *Finder) find(s *sentence, wanted func(*pattern.Entry) bool) []Hint {
	wanted = f.among(s, wanted)
	matches := f.search(s, func(e *pattern.Entry) bool { return e.Rule == keepRule || wanted(e) })
	s.terms = append(s.terms, f.TermSpans(s.Sentence)...)
	s.findVerbatim()

	var kept []prose.Span
	for _, m := range matches {
		if m.Entry.Rule == keepRule {
			kept = append(kept, s.Span(m.Mark))
		}
	}
	claimed := f.swapSpans(s)
	var joints []pattern.Match
	var hints []Hint
	for _, m := range matches {
		switch rule := m.Entry.Rule; {
		case rule == keepRule || m.Target.Empty():
		case rule == longSentence:
			joints = append(joints, m)
		case s.isVerbatim(m.Mark) || !structural(rule) && s.inTerm(m):
		case rule == teamSwap:
			hints = append(hints, s.swapHint(m, f.replacements[m.Entry.Source]))
		case slices.ContainsFunc(claimed, func(span prose.Span) bool { return span.Contains(s.Span(m.Mark)) }):
		case structural(rule) || !slices.ContainsFunc(kept, s.Span(m.Mark).Overlaps):
			if h, found := s.hint(m); found {
				hints = append(hints, h)
			}
		}
	}
	hints = slices.Concat(s.longSentence(joints), dropRivals(append(s.inlineList(), hints...)), s.longBrackets())
	hints = slices.DeleteFunc(hints, func(h Hint) bool { return f.disabled[h.Rule] })
	slices.SortStableFunc(hints, func(a, b Hint) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return hints
}

func (s *sentence) inTerm(m pattern.Match) bool {
	return slices.ContainsFunc(s.terms, s.Span(m.Mark).Overlaps)
}

func (s *sentence) newHint(rule string, span prose.Span) Hint {
	return Hint{Rule: rule, Span: span, code: s.Language, text: span.Of(s.Text)}
}

func (s *sentence) matchHint(m pattern.Match) Hint {
	h := s.newHint(m.Entry.Rule, s.Span(m.Mark))
	h.Proven, h.entry, h.count = m.Entry.Proven, m.Entry, s.Words(m.Mark)
	for _, name := range []string{"first", "second"} {
		if text := m.Text(name); text != "" {
			h.quoted = append(h.quoted, "{"+name+"}", text)
		}
	}
	if first, second := m.Captures["first"], m.Captures["second"]; !first.Empty() && !second.Empty() && first.To <= second.From {
		h.count = s.Words(syntax.Run{From: first.To, To: second.From})
	}
	return h
}

func (s *sentence) hint(m pattern.Match) (Hint, bool) {
	h := s.matchHint(m)
	if m.Entry.Recasts() {
		h.Fix = s.recast(m)
		return h, h.HasFix() || !m.Entry.NeedsFix
	}
	if !m.Entry.Replaces() {
		return h, true
	}
	replacement, ok := m.Replacement()
	if !ok {
		h.Proven = false
		return h, !m.Entry.NeedsFix
	}
	if fits := s.rules.Fits; fits != nil && !fits(pattern.Call{Match: m, Run: m.Target, Text: replacement.Text()}) {
		return h, false
	}
	if !m.Entry.Advice {
		if h.Fix = s.fix(m.Target, replacement); !h.HasFix() {
			// The words belong to a name or a term, so their plain equivalent would be bad advice.
			return h, m.Mark != m.Target
		}
	}
	if !h.Structural() {
		plain := strings.Join(strings.Fields(replacement.Text()), " ")
		h.plain = strings.Trim(prose.Apply(plain, s.mendArticles(nil, plain)), " ,")
		h.omit = h.plain == ""
	}
	return h, true
}

// Features counts the surface marks of official style in a sentence.
func Features(s *syntax.Sentence) (formalMarkers, relativeMarkers, nominalisations int) {
	rules := ruleSets(s.Language)
	return rules.Count(s, "$formal"), rules.Count(s, "$relative"), rules.Count(s, "$nominal")
}
