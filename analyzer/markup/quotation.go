package markup

import (
	"slices"
	"sort"

	"plainly/analyzer/prose"
)

// quotations gathers the ranges of the source that markup sets as quoted. A nested one is part of the outermost.
type quotations struct {
	quoted            []span
	depth, quoteStart int
}

func (q *quotations) openQuotation(at int) {
	if q.depth++; q.depth == 1 {
		q.quoteStart = at
	}
}

func (q *quotations) closeQuotation(at int) {
	if q.depth == 1 && q.quoteStart < at && len(q.quoted) < MaxPieces {
		q.quoted = append(q.quoted, span{Start: q.quoteStart, End: at})
	}
	q.depth = max(q.depth-1, 0)
}

// Quotes reports whether a range of the source lies inside a quotation, whose words are not the writer's to change.
func (d *Document) Quotes(source span) bool {
	quotation, found := d.quotationAt(source)
	return found && quotation.Start <= source.Start && source.End <= quotation.End
}

// ChangesQuotation reports whether any of these edits of the source would change a quotation.
func (d *Document) ChangesQuotation(edits []prose.Edit) bool {
	return slices.ContainsFunc(edits, func(edit prose.Edit) bool {
		_, found := d.quotationAt(edit.Span)
		return found
	})
}

func (d *Document) quotationAt(source span) (span, bool) {
	i := sort.Search(len(d.quoted), func(i int) bool { return d.quoted[i].End > source.Start })
	if i == len(d.quoted) {
		return span{}, false
	}
	return d.quoted[i], d.quoted[i].Overlaps(source)
}
