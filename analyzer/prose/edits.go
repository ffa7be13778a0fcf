package prose

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// SourceEdits returns the edits of the source that carry out a script, whose old text stands at an offset of the
// block's. Moved words take their links, emphasis and footnote marks along, a word that stands in for others takes
// theirs, and new text is escaped for the format. "\n- " in new text starts an item of a vertical list.
// The result is false where the script changes or drops protected text, empties or divides an inline, would break
// markup, or starts a list where none can stand.
func (b *Block) SourceEdits(source string, offset int, script Script) ([]Edit, bool) {
	window := Span{offset, offset + len(script.old)}
	if offset < 0 || window.End > len(b.Text) || window.Of(b.Text) != script.old {
		return nil, false
	}
	text := script.Text()
	if text == script.old {
		return nil, true
	}
	phrases := phrasesOf(script, offset)
	if script.old == "" || phrases == nil || !b.admitsList(window, text) {
		return nil, false
	}
	var cuts []int
	for _, p := range phrases {
		if !b.isBoundary(p.From.Start) || !b.isBoundary(p.From.End) {
			return nil, false
		}
		cuts = append(cuts, p.From.Start, p.From.End)
	}
	slices.Sort(cuts)
	o := b.outline(source, window, cuts)
	if o == nil {
		return nil, false
	}
	atoms, ok := o.arrange(phrases)
	if !ok {
		return nil, false
	}
	w := writer{block: b, source: source, window: window, outline: o, atoms: atoms}
	written, ok := w.write()
	if !ok {
		return nil, false
	}
	edits := Diff(o.source.Of(source), written)
	for i := range edits {
		edits[i].Span = edits[i].Shift(o.source.Start)
	}
	return edits, true
}

// Markup describes what, besides its words, decides which scripts can be carried out on a span of the text.
func (b *Block) Markup(source string, window Span) string {
	var shape strings.Builder
	fmt.Fprint(&shape, b.TakesList && window.End == len(b.Text), b.startsLine(source, window.Start), b.ToSource(window).Of(source))
	for _, inline := range b.Inlines {
		if inline.Overlaps(window) {
			fmt.Fprint(&shape, inline.Shift(-window.Start), inline.Flanked)
		}
	}
	return shape.String()
}

func (b *Block) startsLine(source string, offset int) bool {
	return offset == 0 || strings.ContainsAny(b.sourceOfByte(offset-1).Of(source), "\r\n")
}

func (b *Block) isBoundary(offset int) bool {
	return offset == len(b.Text) || utf8.RuneStart(b.Text[offset])
}

// A phrase is a step without the white space at its ends, placed in the block's text.
type phrase struct {
	Step
	// gap is what parts it from the phrase before: nothing, a space or an item break.
	gap    string
	copied bool
}

// phrasesOf returns nil where the new text is empty, or has a line end that starts no item.
func phrasesOf(script Script, offset int) []phrase {
	var phrases []phrase
	gap := ""
	for _, step := range script.steps {
		copied := script.copies(step)
		from := trimmed(step.From.Of(script.old), " ").Shift(step.From.Start + offset)
		for i, item := range strings.Split(step.Text, itemBreak) {
			words := strings.Trim(item, " ")
			if strings.ContainsAny(words, "\r\n") {
				return nil
			}
			if i > 0 {
				gap = itemBreak
			} else if gap == "" && strings.HasPrefix(item, " ") {
				gap = " "
			}
			if words == "" {
				continue
			}
			if last := len(phrases) - 1; last >= 0 && !copied && !phrases[last].copied && phrases[last].From == from && gap != itemBreak {
				phrases[last].Text += gap + words
			} else {
				phrases = append(phrases, phrase{Step{from, words}, gap, from.Shift(-offset).Of(script.old) == words})
			}
			if gap = ""; strings.HasSuffix(item, " ") {
				gap = " "
			}
		}
	}
	return phrases
}

// around returns the characters on either side of an offset, with a space past either end.
func around(text string, offset int) (before, after rune) {
	before, after = ' ', ' '
	if offset > 0 {
		before, _ = utf8.DecodeLastRuneInString(text[:offset])
	}
	if offset < len(text) {
		after, _ = utf8.DecodeRuneInString(text[offset:])
	}
	return before, after
}
