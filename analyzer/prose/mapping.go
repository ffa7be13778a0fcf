package prose

import (
	"iter"
	"slices"
	"sort"
)

// ToSource returns the range of the source that covers exactly a range of the text.
// A replaced or protected piece is covered whole.
func (b *Block) ToSource(span Span) Span {
	if len(b.Pieces) == 0 {
		return Span{}
	}
	if span.Start >= len(b.Text) {
		end := b.Pieces[len(b.Pieces)-1].Source.End
		return Span{end, end}
	}
	start := b.sourceOfByte(span.Start).Start
	if span.End <= span.Start {
		return Span{start, start}
	}
	return Span{start, b.sourceOfByte(min(span.End, len(b.Text)) - 1).End}
}

func (b *Block) sourceOfByte(offset int) Span {
	piece := b.Pieces[b.pieceAt(offset)]
	if piece.Kind != Verbatim {
		return piece.Source
	}
	return Span{offset, offset + 1}.Shift(piece.Source.Start - piece.Prose.Start)
}

// pieceAt returns the index of the piece that holds a byte of the text.
func (b *Block) pieceAt(offset int) int {
	return sort.Search(len(b.Pieces), func(i int) bool { return b.Pieces[i].Prose.End > offset })
}

// Protects reports whether a range holds protected text or crosses a protected mark.
func (b *Block) Protects(span Span) bool {
	for piece := range b.within(span) {
		if piece.Kind == Protected {
			return true
		}
	}
	return false
}

// InProtectedPiece reports whether all of a range lies in one protected piece.
func (b *Block) InProtectedPiece(span Span) bool {
	i := b.pieceAt(span.Start)
	return i < len(b.Pieces) && b.Pieces[i].Kind == Protected && span.End <= b.Pieces[i].Prose.End
}

// within yields the pieces that overlap a range, cut to it.
func (b *Block) within(span Span) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for _, piece := range b.Pieces[b.pieceAt(span.Start):] {
			if piece.Prose.Start >= span.End || !yield(piece.cut(span)) {
				return
			}
		}
	}
}

// marksAfter returns the pieces without prose that follow a range of the text, up to the last that is protected.
func (b *Block) marksAfter(span Span) []Piece {
	if span.Start == span.End {
		return nil
	}
	marks := b.Pieces[min(b.pieceAt(span.End-1)+1, b.pieceAt(span.End)):b.pieceAt(span.End)]
	for len(marks) > 0 && marks[len(marks)-1].Kind != Protected {
		marks = marks[:len(marks)-1]
	}
	return marks
}

// cut narrows a piece to a range of the text. Only a verbatim piece can be divided: the first part
// of any other takes all of its source, and no part may be edited.
func (p Piece) cut(span Span) Piece {
	part := Span{max(p.Prose.Start, span.Start), min(p.Prose.End, span.End)}
	switch {
	case part == p.Prose:
		return p
	case p.Kind == Verbatim:
		return Piece{part, part.Shift(p.Source.Start - p.Prose.Start), Verbatim}
	case part.Start == p.Prose.Start:
		return Piece{part, p.Source, Protected}
	default:
		return Piece{part, Span{p.Source.End, p.Source.End}, Protected}
	}
}

// Split returns a block for each range of the text. The ranges are in order and do not overlap.
func (b *Block) Split(spans []Span) []Block {
	parts := make([]Block, len(spans))
	for i, span := range spans {
		parts[i] = *b
		if span == (Span{0, len(b.Text)}) {
			continue
		}
		parts[i].Text, parts[i].Pieces, parts[i].Inlines = span.Of(b.Text), nil, nil
		for _, piece := range append(slices.Collect(b.within(span)), b.marksAfter(span)...) {
			piece.Prose = piece.Prose.Shift(-span.Start)
			parts[i].Pieces = append(parts[i].Pieces, piece)
		}
	}
	for _, inline := range b.Inlines {
		i := sort.Search(len(spans), func(i int) bool { return spans[i].End > inline.Start })
		for ; i < len(spans) && spans[i].Start < inline.End && len(spans[i].Of(b.Text)) < len(b.Text); i++ {
			shared := Span{max(inline.Start, spans[i].Start), min(inline.End, spans[i].End)}
			part := Inline{shared.Shift(-spans[i].Start), inline.Flanked, inline.Source}
			if shared.Start > inline.Start {
				part.Source.Start = beforeBlock
			}
			if shared.End < inline.End {
				part.Source.End = afterBlock
			}
			parts[i].Inlines = append(parts[i].Inlines, part)
		}
	}
	return parts
}
