package prose

import (
	"slices"
	"strings"
	"unicode"
)

// A writer turns the atoms of a new sentence into source, and checks that its markup reads as before.
type writer struct {
	block   *Block
	source  string
	window  Span
	outline *outline
	atoms   []atom
	// text is the new prose and a little of the block's on each side, and offsets the place of each atom in it.
	text    string
	offsets []int
}

// context is how much of the text beside a sentence can decide how its markup is read.
const context = 32

func (w *writer) write() (string, bool) {
	var text strings.Builder
	text.WriteString(w.block.Text[max(w.window.Start-context, 0):w.window.Start])
	for _, a := range w.atoms {
		w.offsets = append(w.offsets, text.Len())
		text.WriteString(a.text)
	}
	w.offsets = append(w.offsets, text.Len())
	w.text = text.String() + w.block.Text[w.window.End:min(w.window.End+context, len(w.block.Text))]

	w.encloseLoose()
	if !w.layOutLines() || !w.keepsInlines() {
		return "", false
	}
	return w.spell()
}

// encloseLoose puts each loose atom within the inlines that enclose both its neighbours.
func (w *writer) encloseLoose() {
	before := w.outline.first
	for i, a := range w.atoms {
		if !a.loose {
			before = a.inlines
			continue
		}
		after := w.outline.last
		if next := slices.IndexFunc(w.atoms[i:], func(a atom) bool { return !a.loose }); next >= 0 {
			after = w.atoms[i+next].inlines
		}
		w.atoms[i].inlines = shared(before, after)
		// Org's emphasis spans two lines at most, so none gains a line's end.
		if a.wraps() && !a.protected && len(w.atoms[i].inlines) > len(shared(w.atoms[i].inlines, a.inlines)) {
			w.atoms[i].source = " "
		}
	}
}

// layOutLines writes the starts of lines: those of a list's items, and none that would be read as markup.
func (w *writer) layOutLines() bool {
	if w.block.startsLine(w.source, w.window.Start) && w.opensBlock(0, w.window.Start) {
		return false
	}
	lineStart := LineEnding(w.source, w.outline.source.Start) + w.block.Indent
	inList := false
	for i := range w.atoms {
		switch a := &w.atoms[i]; {
		case a.text == itemBreak:
			if a.source, inList = lineStart+"- ", true; len(a.inlines) > 0 {
				return false
			}
		case !a.wraps():
		case w.opensBlock(i+1, a.at.End) && a.protected:
			return false
		case w.opensBlock(i+1, a.at.End):
			a.source = " "
		case inList && !a.protected:
			a.source = lineStart + "  "
		}
	}
	return true
}

// opensBlock reports whether a line that starts with an atom would be read as markup. A line that looked like markup
// before, from an offset of the old text, is escaped in the source, and stays so while it starts with the same atom.
func (w *writer) opensBlock(i, offset int) bool {
	syntax := w.block.Syntax
	if syntax == nil || !syntax.OpensBlock(w.text[w.offsets[i]:]) {
		return false
	}
	return i == len(w.atoms) || w.atoms[i].written || w.atoms[i].at.Start != offset || !syntax.OpensBlock(w.block.Text[offset:])
}

// keepsInlines reports whether each inline still encloses one run of words, and is still read as markup.
func (w *writer) keepsInlines() bool {
	for _, inline := range w.outline.all {
		within := func(a atom) bool { return slices.Contains(a.inlines, inline) }
		from := slices.IndexFunc(w.atoms, within)
		if from < 0 {
			return false
		}
		to := from
		for to < len(w.atoms) && within(w.atoms[to]) {
			to++
		}
		openBefore, openAfter := slices.Contains(w.outline.first, inline), slices.Contains(w.outline.last, inline)
		span := Span{w.offsets[from], w.offsets[to]}
		if slices.ContainsFunc(w.atoms[to:], within) || openBefore && from > 0 || openAfter && to < len(w.atoms) ||
			strings.TrimSpace(span.Of(w.text)) == "" && span.Of(w.text) != inline.Of(w.block.Text) {
			return false
		}
		wasBefore, wasFirst := around(w.block.Text, inline.Start)
		wasLast, wasAfter := around(w.block.Text, inline.End)
		before, first := around(w.text, span.Start)
		last, after := around(w.text, span.End)
		opens := (first != ' ' || wasFirst == ' ') && (!inline.Flanked || flanks(before, first, wasBefore, wasFirst, `("'`))
		closes := (last != ' ' || wasLast == ' ') && (!inline.Flanked || flanks(after, last, wasAfter, wasLast, `.,;:!?)"'-`))
		if !opens && inline.Start >= w.window.Start || !closes && inline.End <= w.window.End {
			return false
		}
	}
	return true
}

// flanks reports whether a delimiter still works between two characters: because the outer one is
// of a kind that always allows it, or because the neighbours are as they were.
func flanks(outer, inner, wasOuter, wasInner rune, allowed string) bool {
	return unicode.IsSpace(outer) || strings.ContainsRune(allowed, outer) ||
		(outer == wasOuter || !outsideWord(outer) && !outsideWord(wasOuter)) && outsideWord(inner) == outsideWord(wasInner)
}

// spell returns the source. New text is escaped in whole runs, because its parts may be markup only together.
func (w *writer) spell() (string, bool) {
	var out strings.Builder
	open := w.outline.first
	enter := func(inlines []*enclosure) {
		kept := len(shared(open, inlines))
		for _, inline := range slices.Backward(open[kept:]) {
			out.WriteString(inline.closer)
		}
		for _, inline := range inlines[kept:] {
			out.WriteString(inline.opener)
		}
		open = inlines
	}
	for i := 0; i < len(w.atoms); i++ {
		a := w.atoms[i]
		enter(a.inlines)
		if a.written {
			start := w.offsets[i]
			for i+1 < len(w.atoms) && w.atoms[i+1].written && slices.Equal(w.atoms[i+1].inlines, open) {
				i++
			}
			var ok bool
			if a.source, ok = w.block.escape(w.text[start:w.offsets[i+1]]); !ok {
				return "", false
			}
		}
		out.WriteString(a.source)
	}
	enter(w.outline.last)
	return out.String(), true
}

func (b *Block) escape(text string) (string, bool) {
	// An opaque token is only ever copied: written anew, it would stand for nothing.
	if b.Syntax == nil || strings.Contains(text, OpaqueToken) {
		return text, !strings.Contains(text, OpaqueToken)
	}
	return b.Syntax.Escape(text)
}
