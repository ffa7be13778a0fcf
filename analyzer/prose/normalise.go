package prose

import (
	"regexp"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// change turns a range of a block's text into one piece.
type change struct {
	Edit
	Kind PieceKind
}

// apply makes the changes, which are in order and not empty, and keeps the map true.
func (b *Block) apply(changes []change) {
	if len(changes) == 0 {
		return
	}
	var pieces []Piece
	edits := make([]Edit, len(changes))
	shifts := make([]int, len(changes)+1)
	done, next := 0, 0
	keepUntil := func(end, shift int) {
		for ; next < len(b.Pieces) && b.Pieces[next].Prose.Start <= end; next++ {
			piece := b.Pieces[next]
			if piece.Prose.Overlaps(Span{done, end}) && done < end || piece.Prose.Start == piece.Prose.End && piece.Prose.Start >= done {
				kept := piece.cut(Span{done, end})
				kept.Prose = kept.Prose.Shift(shift)
				pieces = append(pieces, kept)
			}
			if piece.Prose.End > end {
				return
			}
		}
	}
	for i, c := range changes {
		keepUntil(c.Start, shifts[i])
		piece := b.merged(c)
		piece.Prose = Span{c.Start, c.Start + len(c.Text)}.Shift(shifts[i])
		pieces = append(pieces, piece)
		edits[i], shifts[i+1], done = c.Edit, piece.Prose.End-c.End, c.End
	}
	keepUntil(len(b.Text), shifts[len(changes)])

	moved := func(offset int) int {
		i := sort.Search(len(changes), func(i int) bool { return changes[i].End > offset })
		if i < len(changes) {
			offset = min(offset, changes[i].Start)
		}
		return offset + shifts[i]
	}
	inlines := b.Inlines[:0]
	for _, inline := range b.Inlines {
		if inline.Span = (Span{moved(inline.Start), moved(inline.End)}); inline.Start < inline.End {
			inlines = append(inlines, inline)
		}
	}
	b.Text, b.Pieces, b.Inlines = Apply(b.Text, edits), pieces, inlines
}

// merged returns the source and the kind of the piece that a change makes. One that swallows markup is protected.
func (b *Block) merged(c change) Piece {
	merged := Piece{Kind: c.Kind}
	for piece := range b.within(c.Span) {
		if piece.Prose.Start == c.Start {
			merged.Source = Span{piece.Source.Start, piece.Source.Start}
		}
		if piece.Kind == Protected || piece.Source.Start != merged.Source.End {
			merged.Kind = Protected
		}
		merged.Source.End = piece.Source.End
	}
	return merged
}

func compose(text string) string { return norm.NFC.String(text) }

// compositions returns the changes that put a text in NFC.
func compositions(text string) []change {
	// Below U+0300, whose first byte is 0xCC, everything is already composed.
	first := 0
	for first < len(text) && text[first] < 0xCC {
		first++
	}
	if first == len(text) {
		return nil
	}
	var changes []change
	for at := 0; at < len(text) && len(changes) <= MaxPieces/2; {
		if at += norm.NFC.QuickSpanString(text[at:]); at == len(text) {
			break
		}
		// A space is kept out of the change, so that it stays a piece of its own.
		if text[at] == ' ' {
			at++
		}
		span := Span{at, at + max(norm.NFC.NextBoundaryInString(text[at:], true), 0)}
		if span.End == at {
			_, size := utf8.DecodeRuneInString(text[at:])
			span.End += size
		}
		if composed := compose(span.Of(text)); composed != span.Of(text) {
			changes = append(changes, change{Edit{span, composed}, Replaced})
		}
		at = span.End
	}
	return changes
}

var (
	footnoteMarks = regexp.MustCompile(`^(?:\[(?:\d{1,3}(?:(?:, ?|[-–])\d{1,3})*|\^[^\[\] ]{1,64})\])+`)
	address       = regexp.MustCompile(`(?i)(?:\b(?:[a-z]{2,10}://|www\.)[^<>"“”„]*|(?:mailto:)?[\pL\pM\pN][\pL\pM\pN._%+-]*@[\pL\pM\pN-]+(?:\.[\pL\pM\pN-]+)*\.[\pL\pM]+)`)
)

// marksAndAddresses returns the changes that hide footnote marks and a template's statements,
// and that protect placeholders, raised and lowered digits, and web and e-mail addresses.
func (b *Block) marksAndAddresses(keepsStatements bool) []change {
	text := b.Text
	var changes []change
	fieldEnd, done := 0, 0
	var addresses []Span
	addressed := mayHoldAddress(text)
	for i := 0; i < len(text) && len(changes) <= MaxPieces/2; i++ {
		if c := text[i]; !addressed && (c >= 'a' && c <= 'z' || c == ' ') {
			continue
		}
		if addressed && i >= fieldEnd && text[i] != ' ' {
			field, _, _ := strings.Cut(text[i:], " ")
			fieldEnd, addresses = i+len(field), addressesIn(field, i)
		}
		for len(addresses) > 0 && addresses[0].Start < i {
			addresses = addresses[1:]
		}
		var found change
		if len(addresses) > 0 && addresses[0].Start == i {
			found.Edit = Edit{addresses[0], addresses[0].Of(text)}
		} else if length := markLength(text, i); length > 0 {
			found.Span = Span{i, i + length}
		} else if length := max(PlaceholderAt(text, i), shiftedLength(text[i:])); length > 0 {
			found.Span = Span{i, i + length}
			if found.Text = found.Of(text); !keepsStatements {
				found.Text = printed(text, found.Span, changes)
			}
		} else {
			continue
		}
		i = found.End - 1
		if b.Protects(found.Span) {
			continue
		}
		if found.Text == "" && found.Start > 0 && text[found.Start-1] == ' ' && found.Start > done &&
			(found.End == len(text) || text[found.End] == ' ' || closesClause(text[found.End])) {
			found.Start--
		} else if found.Text == "" && found.Start == done && len(changes) > 0 && changes[len(changes)-1].Text == "" {
			// Marks that touch are one mark, so that the space before the first is judged by what follows the last.
			previous := changes[len(changes)-1]
			changes, found.Start = changes[:len(changes)-1], previous.Start
			if found.Start > 0 && text[found.Start-1] == ' ' && found.End < len(text) && text[found.End] == ' ' {
				found.Start--
			}
		}
		found.Kind, done = Protected, found.End
		changes = append(changes, found)
	}
	return changes
}

// longestAddress is the length of the longest sentence, so no address that can be checked is missed.
const longestAddress = 32 << 10

func mayHoldAddress(text string) bool {
	return strings.Contains(text, "@") || strings.Contains(text, "://") || strings.Contains(text, "www.")
}

// addressesIn finds the addresses in a run of text without spaces, less the sentence's punctuation after them.
func addressesIn(field string, at int) []Span {
	if len(field) > longestAddress || !mayHoldAddress(field) {
		return nil
	}
	var spans []Span
	for _, match := range address.FindAllStringIndex(field, -1) {
		found := field[match[0]:match[1]]
		if mark := strings.LastIndexByte(found, '['); mark > 0 && footnoteMarks.MatchString(found[mark:]) {
			found = found[:mark]
		}
		const trailing = ".,;:!?'’»]*"
		found = strings.TrimRight(found, trailing)
		for excess := strings.Count(found, ")") - strings.Count(found, "("); excess > 0 && strings.HasSuffix(found, ")"); excess-- {
			found = strings.TrimRight(found[:len(found)-1], trailing)
		}
		spans = append(spans, Span{match[0], match[0] + len(found)}.Shift(at))
	}
	return spans
}

// shiftedLength returns the length of the raised or lowered digits that a text starts with.
func shiftedLength(text string) int {
	if text[0] != 0xC2 && text[0] != 0xE2 {
		return 0
	}
	return len(text) - len(strings.TrimLeftFunc(text, isShiftedDigit))
}

// markLength returns the length of the footnote marks at an offset, or 0.
func markLength(text string, at int) int {
	switch text[at] {
	case '[':
		if at+1 < len(text) && strings.IndexByte("0123456789^", text[at+1]) >= 0 {
			return len(footnoteMarks.FindString(text[at:min(at+longestTag, len(text))]))
		}
	case 0xC2, 0xE2:
		if r, _ := utf8.DecodeRuneInString(text[at:]); strings.ContainsRune(superscripts, r) && TakesFootnote(text[:at]) {
			return len(text[at:]) - len(strings.TrimLeft(text[at:], superscripts))
		}
	}
	return 0
}
