package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// closingMarks holds the marks that end a quotation, by the one that starts it.
var closingMarks = map[rune]string{'"': `"”`, '“': `”"`, '„': `”“"`, '«': "»", '»': "«"}

// markedQuotation is a quotation whose closing mark has not been met yet.
type markedQuotation struct {
	mark  rune
	start int
	// stops counts the ends of sentences inside it. Only one that opens its block may run on into the next.
	stops  int
	runsOn bool
}

// addTypedQuotations adds the quotations that no single sentence shows: those in quotation marks that are long enough
// to hold a sentence with neither mark, and a plain text's paragraphs that start with ">".
func (d *Document) addTypedQuotations() {
	var open markedQuotation
	for i := range d.Blocks {
		block := &d.Blocks[i]
		if rest, ok := strings.CutPrefix(block.Text, "> "); ok && d.Format == Text && strings.IndexFunc(rest, unicode.IsLetter) == 0 {
			d.quoted = append(d.quoted, block.ToSource(span{End: len(block.Text)}))
		}
		d.quoted = open.read(block, d.quoted)
	}
	slices.SortFunc(d.quoted, func(a, b span) int { return a.Start - b.Start })
	merged := d.quoted[:0]
	for _, quotation := range d.quoted {
		if last := len(merged) - 1; last >= 0 && quotation.Start < merged[last].End {
			merged[last].End = max(merged[last].End, quotation.End)
		} else {
			merged = append(merged, quotation)
		}
	}
	d.quoted = merged
}

// read adds the long quotations that end in a block.
func (q *markedQuotation) read(block *prose.Block, found []span) []span {
	const leastStops = 2
	previous := ' '
	for i, r := range block.Text {
		opens := previous == ' ' || previous == '(' || previous == '['
		if r == ' ' && (previous == '.' || previous == '!' || previous == '?') {
			q.stops++
		}
		if previous = r; r != '"' && (r < '«' || closingMarks[r] == "" && r != '”') {
			continue
		}
		at := span{Start: i, End: i + utf8.RuneLen(r)}
		switch {
		case block.InProtectedPiece(at):
		case !opens && strings.ContainsRune(closingMarks[q.mark], r):
			if q.stops >= leastStops && len(found) < MaxPieces {
				found = append(found, span{Start: q.start, End: block.ToSource(at).End})
			}
			q.mark = 0
		// English repeats the opening mark at each paragraph of a quotation.
		case opens && r != '”' && (q.mark == 0 || q.mark == r && i > 0):
			*q = markedQuotation{mark: r, start: block.ToSource(at).Start, runsOn: i == 0 && r != '"'}
		}
	}
	if q.stops++; !q.runsOn {
		q.mark = 0
	}
	return found
}
