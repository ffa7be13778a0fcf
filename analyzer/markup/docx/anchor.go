package docx

import "plainly/analyzer/prose"

// place is a point in the main part where a comment's range can start or end.
type place struct {
	offset int
	// run is set where the point lies in a run, which must be divided there.
	run *run
	// atom is set where it lies inside a text, at the offset split of the document's text.
	atom  *atom
	split int
	// emptyParagraph is the element's name where the point is the "/>" of a paragraph without an end tag.
	emptyParagraph string
	// betweenBlocks is set where a range can start, but no run can stand.
	betweenBlocks bool
}

// place returns the point at an offset beside the element.
func (f *frame) place(offset int) place {
	if f.within == runContent {
		return place{offset: offset, run: f.run}
	}
	return place{offset: offset, betweenBlocks: f.within == blocks}
}

// shell is a stretch of the body that a comment goes around and never into: a field, a link, a content control,
// a drawing with its text boxes, a note's mark with its note, or an imported part.
type shell struct {
	// to is zero where the shell does not end inside a paragraph.
	from, to place
	// cell is as in frame, and berth is the index of the first berth after its start.
	cell, berth int
}

// berth is a paragraph outside any shell.
type berth struct {
	start, end place
	cell       int
}

// shells follows the outermost open shell.
type shells struct {
	current *shell
	// depth counts what holds it shut.
	depth int
	// controls holds the offsets of the content controls around paragraphs that have had no text yet.
	controls []int
}

func (r *reader) hold(from place, cell int) {
	if r.depth++; r.current == nil {
		r.current = &shell{from: from, cell: cell, berth: len(r.berths)}
	}
}

func (r *reader) release(to place) {
	if r.depth--; r.depth > 0 || r.current == nil {
		return
	}
	if !to.betweenBlocks && !r.inNotes {
		r.current.to = to
	}
	r.current, r.depth = nil, 0
}

// seal makes the whole of an element a shell.
func (r *reader) seal(f *frame) {
	f.sealed = true
	r.hold(f.place(f.tag.Start), f.cell)
}

// startControl makes a shell of a content control's first paragraph, whose text LibreOffice 7.4 drops if it holds a comment.
func (r *reader) startControl(f *frame) {
	r.controls = append(r.controls, f.tag.Start)
	r.hold(f.place(f.tag.Start), f.cell)
}

// releaseControls ends the shells of the content controls that start at an offset or after it.
func (r *reader) releaseControls(from int) {
	for len(r.controls) > 0 && r.controls[len(r.controls)-1] >= from {
		r.controls = r.controls[:len(r.controls)-1]
		r.release(place{})
	}
}

func (r *reader) addBerth(paragraph *frame, endTag prose.Span) {
	b := berth{place{offset: r.paragraphStart}, place{offset: endTag.Start}, paragraph.cell}
	if endTag.Start == endTag.End {
		b.start = place{offset: endTag.End - len("/>"), emptyParagraph: tagName(paragraph.tag.Of(r.part.content))}
		b.end = b.start
	}
	r.berths = append(r.berths, b)
}

// around returns where a comment on a shell starts and ends. It is false where the body has no paragraph to take it.
func (d *Document) around(s *shell) (from, to place, ok bool) {
	switch hasNext := s.berth < len(d.berths); {
	case s.to.offset != 0:
		return s.from, s.to, true
	case hasNext && d.berths[s.berth].cell == s.cell && d.berths[s.berth].start.offset > s.from.offset:
		return s.from, d.berths[s.berth].start, true
	case s.berth > 0:
		return d.berths[s.berth-1].end, d.berths[s.berth-1].end, true
	case hasNext:
		return d.berths[0].start, d.berths[0].start, true
	}
	return place{}, place{}, false
}

// at returns the point in or beside an atom for an offset of the text. Only a w:t can be divided.
func (a *atom) at(offset int, starts bool) place {
	switch {
	case a.divisible && a.text.Start < offset && offset < a.text.End:
		return place{offset: a.element.Start, run: a.run, atom: a, split: offset}
	case starts:
		return place{offset: a.element.Start, run: a.run}
	}
	return place{offset: a.element.End, run: a.run}
}

// outsideRun moves a point at either end of a run's content out of the run, which then stays whole.
func (p place) outsideRun() place {
	switch {
	case p.run == nil || p.atom != nil:
	case p.offset == p.run.content.Start:
		return place{offset: p.run.startTag.Start}
	case p.offset == p.run.content.End && p.run.end != 0:
		return place{offset: p.run.end}
	}
	return p
}
