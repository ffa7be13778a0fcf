package prose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

type atomKind uint8

const (
	// textAtom is visible text, which holds spaces only where it is protected.
	textAtom atomKind = iota
	spaceAtom
	// silentAtom is a soft hyphen or surplus white space, which may be dropped.
	silentAtom
	// markAtom is not read aloud and belongs to the word before it, as a footnote mark does.
	markAtom
	// fixedAtom is a mark whose effect is not known, such as LaTeX's \bf, so that no text may move past it.
	fixedAtom
)

// reachesOn matches the marks that may act on what follows them: a LaTeX command without an argument, and a
// comment that takes its line's end with it.
var reachesOn = regexp.MustCompile(`^\s*\\[a-zA-Z]+\s*$|[\r\n][ \t]*$`)

func isFixed(mark string) bool {
	return reachesOn.MatchString(mark) || statement.MatchString(strings.TrimSpace(mark))
}

// An atom is a part of a sentence's source that is written whole, and the inlines around it.
type atom struct {
	kind atomKind
	// at is its place in the old text. It is empty for new text.
	at           Span
	text, source string
	protected    bool
	// inlines lists those around it, the outermost first.
	inlines []*enclosure
	// written text is new, and has no source until it is escaped.
	written bool
	// loose text is within the inlines that enclose both its neighbours.
	loose bool
}

func (a atom) wraps() bool { return a.kind == spaceAtom && strings.ContainsAny(a.source, "\r\n") }

// An enclosure is an inline with its markup. The markup is empty where it lies outside the sentence.
type enclosure struct {
	Inline
	opener, closer string
}

// An outline is the source of one sentence, taken apart.
type outline struct {
	source Span
	atoms  []atom
	// first and last are the inlines that are open where the source starts and ends.
	first, last []*enclosure
	all         []*enclosure
}

// outline takes apart the source of a span of the text, cutting its atoms at the given offsets, which are in order.
// The result is nil where markup and text cannot be told apart, as where emphasis ends inside an address.
func (b *Block) outline(source string, window Span, cuts []int) *outline {
	o := &outline{source: b.ToSource(window)}
	pieces := slices.Collect(b.within(window))
	// A mark after the last word is that word's. One after the full stop is the sentence's, and stays outside.
	if last, _ := around(b.Text, window.End); !outsideWord(last) {
		pieces = append(pieces, b.marksAfter(window)...)
		o.source.End = pieces[len(pieces)-1].Source.End
	}
	for _, inline := range b.Inlines {
		if !inline.Overlaps(window) {
			continue
		}
		o.all = append(o.all, &enclosure{Inline: inline})
		if inline.Start >= window.Start && inline.Source.Start != beforeBlock {
			o.source.Start = min(o.source.Start, inline.Source.Start)
		}
		if inline.End <= window.End && inline.Source.End != afterBlock {
			o.source.End = max(o.source.End, inline.Source.End)
		}
	}
	slices.SortFunc(o.all, func(p, q *enclosure) int {
		return cmp.Or(cmp.Compare(p.Source.Start, q.Source.Start), cmp.Compare(q.Source.End, p.Source.End))
	})

	r := outliner{outline: o, whole: source, ahead: o.all, done: o.source.Start}
	for len(r.ahead) > 0 && r.ahead[0].Source.Start < r.done {
		r.open, r.ahead = append(r.open, r.ahead[0]), r.ahead[1:]
	}
	o.first = slices.Clone(r.open)
	for _, piece := range pieces {
		// A mark at the start of a link is the link's, and goes with its opening markup.
		opens := func(e *enclosure) bool { return e.Start == piece.Prose.End && e.Source.Start <= piece.Source.Start }
		if piece.Prose.Start == piece.Prose.End && slices.ContainsFunc(r.ahead, opens) && !isFixed(piece.Source.Of(source)) {
			continue
		}
		if !r.markupUntil(piece.Source.Start, piece.Prose.Start) {
			return nil
		}
		for _, part := range parted(piece, b.Text, cuts) {
			r.add(part, b.Text)
		}
		r.done = piece.Source.End
	}
	if !r.markupUntil(o.source.End, window.End) || len(r.ahead) > 0 {
		return nil
	}
	o.last = r.open
	return o
}

// parted cuts a verbatim piece into its words and spaces, and at the given offsets.
func parted(piece Piece, text string, cuts []int) []Piece {
	if piece.Kind != Verbatim {
		return []Piece{piece}
	}
	var parts []Piece
	start := piece.Prose.Start
	for at := start + 1; at <= piece.Prose.End; at++ {
		if _, cut := slices.BinarySearch(cuts, at); cut || at == piece.Prose.End || text[at] == ' ' || text[at-1] == ' ' {
			parts, start = append(parts, piece.cut(Span{start, at})), at
		}
	}
	return parts
}

// An outliner walks through a sentence's source.
type outliner struct {
	*outline
	whole       string
	open, ahead []*enclosure
	done        int
}

// markupUntil passes the source between two pieces, which stands at an offset of the text.
func (r *outliner) markupUntil(end, offset int) bool {
	var opening *enclosure
	pass := func(to int) bool {
		if to < r.done {
			return false
		}
		if markup := r.whole[r.done:to]; opening != nil {
			opening.opener = markup
		} else if markup != "" {
			r.atoms = append(r.atoms, atom{kind: fixedAtom, at: Span{offset, offset}, source: markup, inlines: slices.Clone(r.open)})
		}
		r.done = to
		return true
	}
	for len(r.open) > 0 && r.open[len(r.open)-1].Source.End <= end {
		closing := r.open[len(r.open)-1]
		if closing.Source.End < r.done {
			return false
		}
		closing.closer = r.whole[r.done:closing.Source.End]
		r.open, r.done = r.open[:len(r.open)-1], closing.Source.End
	}
	for len(r.ahead) > 0 && r.ahead[0].Source.Start <= end {
		if !pass(r.ahead[0].Source.Start) {
			return false
		}
		opening = r.ahead[0]
		r.open, r.ahead = append(r.open, opening), r.ahead[1:]
	}
	return pass(end)
}

func (r *outliner) add(piece Piece, text string) {
	a := atom{
		at: piece.Prose, text: piece.Prose.Of(text), source: piece.Source.Of(r.whole),
		protected: piece.Kind == Protected, inlines: slices.Clone(r.open),
	}
	switch {
	case a.text == " ":
		a.kind = spaceAtom
	case a.text != "":
	case !a.protected:
		a.kind = silentAtom
	case isFixed(a.source):
		a.kind = fixedAtom
	default:
		a.kind = markAtom
	}
	r.atoms = append(r.atoms, a)
}

// covering returns the range of the atoms from the first to the last visible one of a span of the text.
// It is false where the span starts or ends inside an atom.
func (o *outline) covering(span Span) (from, to int, whole bool) {
	from = slices.IndexFunc(o.atoms, func(a atom) bool { return a.text != "" && a.at.End > span.Start })
	to = from
	for o.atoms[to].at.End < span.End {
		to++
	}
	return from, to + 1, o.atoms[from].at.Start == span.Start && o.atoms[to].at.End == span.End
}

// shared returns the inlines that two lists both start with.
func shared(a, b []*enclosure) []*enclosure {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return a[:n]
}
