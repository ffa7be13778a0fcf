package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// arrange turns paragraphs into blocks, by what their wording shows in any format: typed markers,
// inline bullets, a section's title in brackets, and headings that have no style.
func arrange(source string, paragraphs []paragraph) ([]prose.Block, []anchor, error) {
	markers := listMarkers(paragraphs)
	findHeadings(paragraphs, markers)
	blocks := make([]prose.Block, 0, len(paragraphs))
	anchors := make([]anchor, 0, len(paragraphs))
	for i := range paragraphs {
		p := &paragraphs[i]
		starts := cuts(&p.Block)
		if len(blocks)+len(starts) >= MaxBlocks {
			return nil, nil, errTooManyBlocks
		}
		spans, kinds := parts(&p.Block, markers[i], starts)
		for j, block := range p.Split(spans) {
			if !holds(&block, unicode.IsLetter) {
				continue
			}
			block.Kind = kinds[j]
			block.TakesList = block.TakesList && block.Kind != prose.Heading && j == len(spans)-1
			if block.TakesList && block.Syntax == textSyntax && j == 0 {
				block.Indent = textIndent(source, &block)
			}
			blocks, anchors = append(blocks, block), append(anchors, p.anchor)
		}
	}
	return blocks, anchors, nil
}

// listMarkers returns each paragraph's marker. One that could be a part of the sentence, like the
// ordinal in "15. napján" or the number in "10 June", counts only as one of a series.
func listMarkers(paragraphs []paragraph) []marker {
	markers := make([]marker, len(paragraphs))
	for i := range paragraphs {
		markers[i] = markerOf(paragraphs[i].Text)
	}
	before, after := make([]int, len(markers)), make([]int, len(markers))
	next := nextOfStyle(len(markers), func(i int) marker { return markers[i] })
	continues := func(i int) bool { return next[i] >= 0 && markers[next[i]].follows(markers[i]) }
	for i := range markers {
		if continues(i) {
			before[next[i]] = before[i] + 1
		}
	}
	for i := len(markers) - 1; i >= 0; i-- {
		if continues(i) {
			after[i] = after[next[i]] + 1
		}
	}
	for i, m := range markers {
		p := &paragraphs[i]
		if m.kind != noMarker && (before[i]+after[i] < seriesNeeded(m, p) || p.Protects(span{End: len(strings.TrimSuffix(p.Text[:m.length], " "))})) {
			markers[i] = marker{}
		}
	}
	return markers
}

// seriesNeeded returns how many neighbours in its series a marker needs to be believed.
func seriesNeeded(m marker, p *paragraph) int {
	// A page can start in the middle of a sentence, but then more than a few words follow its number.
	const never, shortestPage = MaxFileSize, 100
	switch {
	case m.kind == letterO && (p.Syntax != textSyntax || p.Pieces[0].Source.Start == p.anchor.offset):
		return never
	case m.kind == bareNumber && (!p.unstyled || p.Kind != prose.Paragraph || m.lower && len(p.Text) < shortestPage):
		return never
	case m.kind == bareNumber:
		return 3
	case m.kind == section && (m.lower || isReference(p.Text[m.length:])):
		return never
	case m.kind == dotted && (m.lower || m.style == "A." && m.values[1] == 0):
		return 1
	case m.kind == clause && (m.lower || isDigit((p.Text + " ")[m.length])):
		return 1
	default:
		return 0
	}
}

// isReference reports whether the text after "36. §" goes on like "(1) bekezdése".
func isReference(rest string) bool {
	inner := markerOf(rest)
	return inner.kind == bracketed && inner.lower && inner.style == "(1)"
}

// parts divides a paragraph's text into the ranges that become blocks.
func parts(p *prose.Block, first marker, cuts []int) (spans []span, kinds []prose.BlockKind) {
	add := func(start, end int, m marker) {
		kind := p.Kind
		if m.kind != noMarker && m.kind != bareNumber && kind == prose.Paragraph {
			kind = prose.ListItem
		}
		start = min(start+m.length, end)
		if m.kind == section && strings.HasPrefix(p.Text[start:end], "[") {
			if length := strings.IndexByte(p.Text[start:end], ']'); length > 1 {
				spans, kinds = append(spans, trimmed(p.Text, start+1, start+length)), append(kinds, prose.Heading)
				start = trimmed(p.Text, start+length+1, end).Start
			}
		}
		for m.kind != noMarker && m.kind != bareNumber {
			if m = markerOf(p.Text[start:end]); m.kind != bracketed || p.Protects(span{Start: start, End: start + 1}) {
				break
			}
			start += m.length
		}
		if rest := trimmed(p.Text, start, end); rest.Start < rest.End {
			spans, kinds = append(spans, rest), append(kinds, kind)
		}
	}
	start, m := 0, first
	for _, cut := range cuts {
		add(start, cut, m)
		if start, m = cut, markerOf(p.Text[cut:]); m.kind == bareNumber || m.kind == letterO || m.lower && m.kind > bracketed {
			m = marker{}
		}
	}
	add(start, len(p.Text), m)
	return spans, kinds
}

// cuts returns where a paragraph starts anew: at a bullet, and after a forced line break unless the sentence goes on.
func cuts(p *prose.Block) []int {
	var found []int
	for _, piece := range p.Pieces {
		text := piece.Prose.Of(p.Text)
		if piece.Kind == prose.Protected {
			if rest := p.Text[piece.Prose.End:]; text == " " && (!startsLower(rest) || markerOf(rest).kind == bracketed) {
				found = append(found, piece.Prose.End)
			}
			continue
		}
		for i := range len(text) {
			// Every bullet is three bytes long, and so starts with a byte from 0xE0.
			if text[i] < 0xE0 {
				continue
			}
			if r, _ := utf8.DecodeRuneInString(text[i:]); isBullet(r) && piece.Prose.Start+i > 0 && len(found) < MaxBlocks {
				found = append(found, piece.Prose.Start+i)
			}
		}
	}
	return found
}

func trimmed(text string, start, end int) span {
	rest := strings.TrimLeft(text[start:end], " ")
	start = end - len(rest)
	return span{Start: start, End: start + len(strings.TrimRight(rest, " "))}
}
