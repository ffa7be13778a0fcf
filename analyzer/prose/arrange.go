package prose

import (
	"slices"
	"strings"
)

// An arranger puts a sentence's atoms in the order of a script.
type arranger struct {
	*outline
	// taken marks the old atoms that a phrase copies or stands in for, and placed those that are written.
	taken, placed []bool
	out           []atom
}

// A placing is a phrase and the range of the old atoms whose markup it takes, which may be empty.
type placing struct {
	phrase
	from, to int
	atoms    []atom
}

func (p placing) hasOrigin() bool { return p.from < p.to }

// arrange returns the atoms of the new text. It is false where something that must stay would be lost.
func (o *outline) arrange(phrases []phrase) ([]atom, bool) {
	a := arranger{outline: o, taken: make([]bool, len(o.atoms)), placed: make([]bool, len(o.atoms))}
	placings := make([]placing, len(phrases))
	for i, p := range phrases {
		var ok bool
		if placings[i], ok = a.take(p); !ok {
			return nil, false
		}
	}
	var previous placing
	for i, p := range placings {
		if i > 0 {
			a.join(previous, p)
		}
		a.out, previous = append(a.out, p.atoms...), p
	}
	a.addMarks(previous)
	for i, old := range o.atoms {
		if (old.protected || old.kind == fixedAtom) && !a.placed[i] {
			return nil, false
		}
	}
	return a.out, !a.movesPastFixed(placings)
}

// take finds the atoms of a phrase. Words that are written twice have their markup the first time only.
func (a *arranger) take(p phrase) (placing, bool) {
	written := atom{text: p.Text, written: true, loose: true}
	if p.inserted() {
		return placing{phrase: p, atoms: []atom{written}}, true
	}
	from, to, whole := a.covering(p.From)
	if slices.Contains(a.taken[from:to], true) {
		return placing{phrase: p, atoms: repeated(a.atoms[from:to], p, written)}, whole
	}
	for i := from; i < to; i++ {
		a.taken[i], a.placed[i] = true, p.copied
	}
	if p.copied {
		return placing{p, from, to, a.atoms[from:to]}, whole
	}
	inlines, ok := inherited(a.atoms[from:to], p)
	written.inlines, written.loose = inlines, false
	return placing{p, from, to, []atom{written}}, whole && ok
}

func repeated(old []atom, p phrase, written atom) []atom {
	if !p.copied {
		return []atom{written}
	}
	var atoms []atom
	for _, a := range old {
		if a.kind == spaceAtom {
			a.source = " "
		}
		if a.text != "" {
			atoms = append(atoms, atom{kind: a.kind, text: a.text, source: a.source, loose: true})
		}
	}
	return atoms
}

// inherited returns the inlines of a phrase that stands in for some atoms: those around them all. A single word
// also takes those around only some, because it says what they said; which of several words should, nothing tells.
func inherited(old []atom, p phrase) ([]*enclosure, bool) {
	common := old[0].inlines
	for _, a := range old {
		common = shared(common, a.inlines)
	}
	inlines := common
	for _, a := range old {
		own := a.inlines[:len(common)]
		for len(own) < len(a.inlines) && p.From.Contains(a.inlines[len(own)].Span) {
			own = a.inlines[:len(own)+1]
		}
		if len(own) > len(inlines) {
			inlines = own
		}
	}
	return inlines, len(inlines) == len(common) || !strings.Contains(p.Text, " ")
}

// join writes what stands between two phrases.
func (a *arranger) join(left, right placing) {
	if between, ok := a.between(left, right); ok {
		// The space beside a word that left its neighbour's emphasis must leave it too.
		loose := len(left.atoms[len(left.atoms)-1].inlines) != len(a.atoms[left.to-1].inlines) ||
			len(right.atoms[0].inlines) != len(a.atoms[right.from].inlines)
		for i, old := range between {
			old.loose = loose && (old.kind == spaceAtom || old.kind == silentAtom)
			a.out, a.placed[left.to+i] = append(a.out, old), true
		}
		return
	}
	marked := a.addMarks(left)
	switch right.gap {
	case itemBreak:
		a.out = append(a.out, atom{kind: spaceAtom, text: itemBreak, loose: true})
	case " ":
		a.out = append(a.out, a.space(left, right, marked))
	}
}

// between returns the old atoms between two phrases that were neighbours before, and parted in the same way.
func (a *arranger) between(left, right placing) ([]atom, bool) {
	if !left.hasOrigin() || !right.hasOrigin() || left.to > right.from {
		return nil, false
	}
	gap := ""
	for _, old := range a.atoms[left.to:right.from] {
		if gap += old.text; len(gap) > len(right.gap) {
			return nil, false
		}
	}
	return a.atoms[left.to:right.from], gap == right.gap
}

// addMarks writes the marks that follow a phrase's last word, even after punctuation that is deleted,
// and reports whether the last of them ends its line.
func (a *arranger) addMarks(p placing) (endsLine bool) {
	if !p.hasOrigin() {
		return false
	}
	end := p.to
	for i := p.to; i < len(a.atoms) && !a.taken[i] && !strings.ContainsFunc(a.atoms[i].text, func(r rune) bool { return !outsideWord(r) }); i++ {
		if kind := a.atoms[i].kind; kind == markAtom || kind == fixedAtom {
			end = i + 1
		}
	}
	for i := p.to; i < end; i++ {
		if old := a.atoms[i]; old.kind != textAtom {
			// A mark after a swapped word is no deeper in emphasis than the word.
			old.inlines = shared(old.inlines, a.out[len(a.out)-1].inlines)
			a.out, a.placed[i], endsLine = append(a.out, old), true, strings.ContainsAny(old.source, "\r\n")
		}
	}
	return endsLine
}

// space returns the space between new neighbours. A line that ended beside one of them ends between them.
func (a *arranger) space(left, right placing, lineEnded bool) atom {
	var beside []int
	if left.hasOrigin() {
		beside = append(beside, a.spaceFrom(left.to, 1))
	}
	if right.hasOrigin() {
		beside = append(beside, a.spaceFrom(right.from-1, -1))
	}
	for _, i := range beside {
		if i >= 0 && !a.placed[i] && !lineEnded && (a.atoms[i].wraps() || a.atoms[i].protected) {
			a.placed[i] = true
			kept := a.atoms[i]
			kept.loose = true
			return kept
		}
	}
	return atom{kind: spaceAtom, text: " ", written: true, loose: true}
}

// spaceFrom returns the index of the first visible atom in a direction if that is a space, or -1.
func (a *arranger) spaceFrom(i, direction int) int {
	for ; i >= 0 && i < len(a.atoms) && a.atoms[i].kind != textAtom; i += direction {
		if a.atoms[i].kind == spaceAtom {
			return i
		}
	}
	return -1
}

// movesPastFixed reports whether words change places across, or beside, a fixed mark or a forced line break.
func (a *arranger) movesPastFixed(placings []placing) bool {
	reached := 0
	for _, p := range placings {
		if !p.hasOrigin() {
			continue
		}
		crossed := Span{p.From.Start, reached}
		if crossed.Start < crossed.End && slices.ContainsFunc(a.atoms, func(old atom) bool {
			return (old.kind == fixedAtom || old.kind == spaceAtom && old.protected) && old.at.Touches(crossed)
		}) {
			return true
		}
		reached = max(reached, p.From.End)
	}
	return false
}
