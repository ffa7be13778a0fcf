package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Align returns a script for a new text that was written whole, as a model writes it. See Script.Aligned.
func Align(old, text string) Script {
	return NewScript(old, Step{Text: text}).Aligned(Span{0, len(old)})
}

// Reword returns the script that writes a text in place of all that s writes, aligning their words.
func (s Script) Reword(text string) Script { return s.Then(Align(s.Text(), text)) }

// Aligned returns the script with its inserted words traced to the words that it deletes within a span of the old
// text: to the same words first, then to words with the same stem. Where no word has moved, the rest stand in
// for the words whose place they take. A word that is not traced stays inserted.
func (s Script) Aligned(within Span) Script {
	a := newAlignment(s, within)
	a.matchRuns()
	a.matchStems()
	a.matchMarks()
	if a.inOrder() {
		a.matchPlaces()
	}
	return a.script()
}

// A unit is a word or one other character, or a whole step whose origin is known already.
type unit struct {
	Step
	// space is the white space before it.
	space  string
	folded string
	// word is false for punctuation, which says too little to be traced on its own.
	word bool
	// free says that a new unit has no origin yet, or that an old one is not written yet.
	free bool
}

type alignment struct {
	base     string
	within   Span
	old, new []unit
}

var spacedUnit = regexp.MustCompile(`(?s)((?:\n- |[\s\x{2029}])*)(` + wordPattern + `|.|$)`)

func units(text string, at int) []unit {
	var all []unit
	for _, match := range spacedUnit.FindAllStringSubmatchIndex(text, -1) {
		surface := text[match[4]:match[5]]
		first, _ := utf8.DecodeRuneInString(surface)
		all = append(all, unit{
			Step: Step{Span{match[4], match[5]}.Shift(at), surface}, space: text[match[2]:match[3]],
			folded: strings.ToLower(surface), word: surface != "" && !unicode.IsPunct(first), free: surface != "",
		})
	}
	return all
}

func newAlignment(s Script, within Span) *alignment {
	a := &alignment{base: s.old, within: within, old: units(within.Of(s.old), within.Start)}
	for _, step := range s.steps {
		if step.inserted() {
			for _, u := range units(step.Text, 0) {
				u.From = Span{}
				a.new = append(a.new, u)
			}
			continue
		}
		a.new = append(a.new, unit{Step: step, word: true})
		for i := range a.old {
			a.old[i].free = a.old[i].free && !a.old[i].From.Overlaps(step.From)
		}
	}
	return a
}

func (a *alignment) match(i, j int) {
	a.new[i].From, a.new[i].free, a.old[j].free = a.old[j].From, false, false
}

// matchRuns takes the longest run of equal units again and again, so that a repeated word is told by its neighbours.
func (a *alignment) matchRuns() {
	for {
		var best struct{ length, i, j int }
		// The run that ends at each old unit, for the new unit before and for this one.
		type run struct{ length, words int }
		before, runs := make([]run, len(a.old)+1), make([]run, len(a.old)+1)
		for i, u := range a.new {
			before, runs = runs, before
			for j := range a.old {
				runs[j+1] = run{}
				if !u.free || !a.old[j].free || u.folded != a.old[j].folded {
					continue
				}
				if runs[j+1] = (run{before[j].length + 1, before[j].words}); u.word {
					runs[j+1].words++
				}
				if runs[j+1].words > 0 && runs[j+1].length > best.length {
					best.length, best.i, best.j = runs[j+1].length, i, j
				}
			}
		}
		if best.length == 0 {
			return
		}
		for back := range best.length {
			a.match(best.i-back, best.j-back)
		}
	}
}

// matchStems pairs words that start alike, the likest first.
func (a *alignment) matchStems() {
	for {
		var best struct{ length, i, j int }
		for i, u := range a.new {
			for j := 0; u.free && j < len(a.old); j++ {
				if length := sharedStem(u.folded, a.old[j].folded); a.old[j].free && length > best.length {
					best.length, best.i, best.j = length, i, j
				}
			}
		}
		if best.length == 0 {
			return
		}
		a.match(best.i, best.j)
	}
}

// sharedStem returns how many letters two words start with, or 0 where that is too few to make them one word's forms.
func sharedStem(a, b string) int {
	const shortestWord, shortestStem = 3, 4
	shared := 0
	for i, r := range a {
		if !strings.HasPrefix(b[i:], string(r)) {
			break
		}
		shared++
	}
	shorter := min(utf8.RuneCountInString(a), utf8.RuneCountInString(b))
	if shared == shorter && shared >= shortestWord || shared >= shortestStem && 2*shared >= shorter {
		return shared
	}
	return 0
}

// place returns the span of the old text between the origins of the units around a new one.
func (a *alignment) place(i int) Span {
	place := a.within
	for _, u := range slices.Backward(a.new[:i]) {
		if !u.inserted() {
			place.Start = u.From.End
			break
		}
	}
	if next := slices.IndexFunc(a.new[i:], func(u unit) bool { return !u.inserted() }); next >= 0 {
		place.End = a.new[i+next].From.Start
	}
	return place
}

// matchMarks pairs the punctuation that stays between the same words.
func (a *alignment) matchMarks() {
	for i, u := range a.new {
		if !u.free || u.word {
			continue
		}
		place := a.place(i)
		if j := slices.IndexFunc(a.old, func(o unit) bool { return o.free && o.Text == u.Text && place.Contains(o.From) }); j >= 0 {
			a.match(i, j)
		}
	}
}

func (a *alignment) inOrder() bool {
	done := 0
	for _, u := range a.new {
		if u.inserted() {
			continue
		}
		if u.From.End < done {
			return false
		}
		done = u.From.End
	}
	return true
}

// matchPlaces lets each run of new words stand in for the old words in its place: one for one where they are as
// many, and else all for all.
func (a *alignment) matchPlaces() {
	for first := 0; first < len(a.new); first++ {
		if !a.new[first].free || !a.new[first].word {
			continue
		}
		var words, replaced []int
		for i := first; i < len(a.new) && a.new[i].inserted() && (i == first || strings.Trim(a.new[i].space, " ") == ""); i++ {
			if a.new[i].word {
				words = append(words, i)
			}
		}
		place := a.place(first)
		for j, o := range a.old {
			if o.free && o.word && place.Contains(o.From) {
				replaced = append(replaced, j)
			}
		}
		last := words[len(words)-1]
		switch {
		case len(words) == len(replaced):
			for n, i := range words {
				a.match(i, replaced[n])
			}
		case replaced != nil:
			from := Span{a.old[replaced[0]].From.Start, a.old[replaced[len(replaced)-1]].From.End}
			for i := first; i <= last; i++ {
				a.new[i].From = from
			}
		}
		first = last
	}
}

func (a *alignment) script() Script {
	s, previous := Script{old: a.base}, Span{a.within.Start, a.within.Start}
	space := ""
	for _, u := range a.new {
		if space += u.space; u.Text == "" {
			continue
		}
		between := Span{previous.End, u.From.Start}
		switch {
		case u.From == previous:
			between = previous
		case u.inserted() || previous == Span{} || between.End < between.Start || between.Of(a.base) != space:
			between = Span{}
		}
		s.add(Step{between, space})
		s.add(u.Step)
		previous, space = u.From, ""
	}
	s.add(Step{Text: space})
	return s
}
