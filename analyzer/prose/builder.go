package prose

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	softHyphen        = '\u00AD'
	nonBreakingHyphen = '\u2011'
)

// OpaqueToken is the text of what Builder.Opaque adds: Unicode's object replacement character.
const OpaqueToken = "\uFFFC"

// Builder makes a block from the parts of its source, given in order. The zero value is ready to use.
type Builder struct {
	// Conjunctions are the words after which a hyphen at the end of a line keeps its space, as in "pre- and post-".
	Conjunctions map[string]bool
	// KeepsStatements leaves a template's "{% if %}" in the text, for a caller that shows the text in place of the source.
	KeepsStatements bool

	text    []byte
	pieces  []Piece
	inlines []Inline
	open    []Inline
	// spaces lists the spaces whose part is settled by what comes after them.
	spaces []change
	// afterSoftHyphen and afterHidden describe what came since the last visible character.
	afterSoftHyphen, afterHidden bool
	// overflowed is set once a block has had more than MaxPieces. Nothing is added after that.
	overflowed bool
}

// Overflowed reports whether a block was cut short because it had too many pieces.
func (b *Builder) Overflowed() bool { return b.overflowed }

// Empty reports whether the block has no text yet.
func (b *Builder) Empty() bool { return len(b.text) == 0 }

// Last returns the last character so far that is not a space.
func (b *Builder) Last() rune {
	r, _ := utf8.DecodeLastRune(bytes.TrimSuffix(b.text, []byte(" ")))
	return r
}

// Text adds running text that stands at an offset of the source.
func (b *Builder) Text(text string, at int) {
	start := 0
	for i := 0; i < len(text) && !b.overflowed; {
		if c := text[i]; c > ' ' && c < 0x7F || c == ' ' && i > start && text[i-1] != ' ' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isSpace(r) && !IsInvisible(r) && r != nonBreakingHyphen && r != utf8.RuneError && !b.isUnknownSymbol(r, i > start) {
			i += size
			continue
		}
		b.visible(text[start:i], Span{start, i}.Shift(at), Verbatim)
		if code := colourCode(text[i:]); code > 0 {
			r, size = '\u200B', code
		}
		b.Replace(string(r), Span{i, i + size}.Shift(at))
		i += size
		start = i
	}
	b.visible(text[start:], Span{start, len(text)}.Shift(at), Verbatim)
}

// Replace adds the text that a range of the source stands for: an entity, an escape, or "\n" for a line wrap.
func (b *Builder) Replace(text string, source Span) {
	switch r, size := utf8.DecodeRuneInString(text); {
	case size < len(text):
		b.visible(tidy(text), source, Replaced)
	case isSpace(r):
		b.space(source, r == '\n' || r == '\r')
	case IsInvisible(r):
		b.add("", source, Replaced)
		b.afterSoftHyphen = r == softHyphen
	case b.isUnknownSymbol(r, false):
		b.Opaque(source)
	case r == nonBreakingHyphen:
		b.visible("-", source, Replaced)
	default:
		b.visible(text, source, Replaced)
	}
}

// isUnknownSymbol reports whether a character is private to some font, as a ≤ copied from Word's Symbol is.
// One that starts a block is a bullet, and so are Word's usual bullets anywhere.
func (b *Builder) isUnknownSymbol(r rune, followsText bool) bool {
	const wordBullets = "\uF0B7\uF0A7\uF0D8\uF076\uF0FC"
	return r >= '\uE000' && unicode.Is(unicode.Co, r) && (followsText || !b.Empty()) && !strings.ContainsRune(wordBullets, r)
}

// Protect adds text that is read but never edited, such as inline code.
func (b *Builder) Protect(text string, source Span) {
	if text = tidy(text); text == "" {
		b.Hide(source)
		return
	}
	b.visible(text, source, Protected)
}

// Opaque adds something that the reader sees and that cannot be read as words: a formula, a picture, an unknown symbol.
// It stands in the text as OpaqueToken, which is protected and is no word.
func (b *Builder) Opaque(source Span) { b.visible(OpaqueToken, source, Protected) }

// Hide adds a range of the source that is neither read nor edited, such as a footnote mark or an image.
func (b *Builder) Hide(source Span) {
	b.add("", source, Protected)
	b.afterHidden = true
}

// Break adds a forced line break, which becomes a protected space.
func (b *Builder) Break(source Span) {
	b.space(source, false)
	b.settleSpace(" ", Protected)
}

// Open starts emphasis or a link, whose opening markup starts at an offset of the source.
func (b *Builder) Open(flanked bool, start int) {
	b.open = append(b.open, Inline{Span{Start: len(b.text)}, flanked, Span{Start: start}})
}

// Close ends the latest emphasis or link, which may have begun in an earlier block.
// Its closing markup ends at an offset of the source.
func (b *Builder) Close(end int) {
	inline := Inline{Source: Span{Start: beforeBlock}}
	if last := len(b.open) - 1; last >= 0 {
		inline, b.open = b.open[last], b.open[:last]
	}
	inline.End, inline.Source.End = len(b.text), end
	// Markup nested around the same words needs one record, which keeps their number linear.
	if last := len(b.inlines) - 1; last >= 0 && b.inlines[last].Span == inline.Span {
		b.inlines[last].Flanked = b.inlines[last].Flanked || inline.Flanked
		b.inlines[last].Source = inline.Source
	} else if inline.Start < inline.End {
		b.inlines = append(b.inlines, inline)
	}
}

// Block returns the normalised block, and leaves the builder ready for the next.
func (b *Builder) Block() Block {
	for len(b.open) > 0 {
		b.Close(afterBlock)
	}
	// A mark after the last space would be trimmed away with it.
	if b.afterHidden && b.endsInSpace() {
		b.settleSpace("", Replaced)
	}
	block := Block{Text: string(b.text), Pieces: b.pieces, Inlines: b.inlines}
	apply := func(changes []change) {
		// A change inside a piece makes three of it.
		if b.overflowed = b.overflowed || len(block.Pieces)+2*len(changes) > MaxPieces; !b.overflowed {
			block.apply(changes)
		}
	}
	apply(b.settledSpaces(block.Text))
	apply(looseTokens(block.Text))
	apply(block.marksAndAddresses(b.KeepsStatements))
	apply(compositions(block.Text))
	*b = Builder{Conjunctions: b.Conjunctions, KeepsStatements: b.KeepsStatements, overflowed: b.overflowed, text: b.text[:0], spaces: b.spaces[:0]}
	if b.overflowed {
		return Block{}
	}
	end := len(strings.TrimRight(block.Text, " "))
	return block.Split([]Span{{end - len(strings.TrimLeft(block.Text[:end], " ")), end}})[0]
}

// settledSpaces drops the joins that turn out to follow a suspended hyphen.
func (b *Builder) settledSpaces(text string) []change {
	settled := b.spaces[:0]
	for _, space := range b.spaces {
		if space.Kind == Replaced && text[space.Start-1] == '-' {
			next, _, _ := strings.Cut(text[space.End:], " ")
			if b.Conjunctions[strings.ToLower(compose(strings.TrimRight(next, ",")))] {
				continue
			}
		}
		settled = append(settled, space)
	}
	return settled
}

func (b *Builder) visible(text string, source Span, kind PieceKind) {
	if text == "" {
		return
	}
	if b.afterHidden && b.endsInSpace() && closesClause(text[0]) {
		b.settleSpace("", Replaced)
	}
	b.afterSoftHyphen, b.afterHidden = false, false
	b.add(text, source, kind)
}

func (b *Builder) space(source Span, wrap bool) {
	if b.Empty() || b.overflowed {
		return
	}
	if !b.endsInSpace() {
		joins := wrap && (b.afterSoftHyphen || b.endsInHyphenatedWord())
		b.add(" ", source, Replaced)
		if joins {
			b.settleSpace("", Replaced)
		}
		return
	}
	last := &b.pieces[len(b.pieces)-1]
	if last.Source.End != source.Start || last.Kind == Protected {
		b.add("", source, Replaced)
		return
	}
	// A run of white space is one piece, so that no edit lands between a line's end and the next one's indent.
	if last.Kind == Verbatim {
		run := Piece{Span{last.Prose.End - 1, last.Prose.End}, Span{source.Start - 1, source.End}, Replaced}
		last.Prose.End--
		last.Source.End--
		b.pieces = append(b.pieces, run)
		return
	}
	last.Source.End = source.End
}

// settleSpace decides what the space at the end of the text becomes.
func (b *Builder) settleSpace(text string, kind PieceKind) {
	space := Span{len(b.text) - 1, len(b.text)}
	if !b.Empty() && (len(b.spaces) == 0 || b.spaces[len(b.spaces)-1].Span != space) {
		b.spaces = append(b.spaces, change{Edit{space, text}, kind})
	}
}

func (b *Builder) add(text string, source Span, kind PieceKind) {
	if b.overflowed = b.overflowed || len(b.pieces) > MaxPieces; b.overflowed || text == "" && b.Empty() {
		return
	}
	start := len(b.text)
	b.text = append(b.text, text...)
	if last := len(b.pieces) - 1; kind == Verbatim && last >= 0 && b.pieces[last].Kind == Verbatim && b.pieces[last].Source.End == source.Start {
		b.pieces[last].Prose.End, b.pieces[last].Source.End = len(b.text), source.End
		return
	}
	b.pieces = append(b.pieces, Piece{Span{start, len(b.text)}, source, kind})
}

func (b *Builder) endsInSpace() bool { return !b.Empty() && b.text[len(b.text)-1] == ' ' }

func (b *Builder) endsInHyphenatedWord() bool {
	word, found := bytes.CutSuffix(b.text, []byte("-"))
	r, _ := utf8.DecodeLastRune(word)
	return found && (!outsideWord(r) || r == '§' || r == '%')
}

// colourCode returns the length of the terminal's colour code that a text starts with, or 0.
func colourCode(text string) int {
	parameters, escaped := strings.CutPrefix(text, "\x1B[")
	if rest, ended := strings.CutPrefix(strings.TrimLeft(parameters, "0123456789;"), "m"); escaped && ended {
		return len(text) - len(rest)
	}
	return 0
}

func closesClause(c byte) bool { return strings.IndexByte(".,;:!?)", c) >= 0 }

func isSpace(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// IsInvisible reports whether prose leaves a character out: a soft hyphen, a zero-width space, a BOM or a direction mark.
func IsInvisible(r rune) bool {
	return r == softHyphen || r >= '\u200B' && (r == '\u200B' || r == '\u2060' || r == '\uFEFF' || unicode.Is(unicode.Bidi_Control, r))
}

// tidy normalises text that is mapped as a whole.
func tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		if IsInvisible(r) {
			return -1
		}
		return r
	}, text)
	return compose(strings.Join(strings.FieldsFunc(visible, isSpace), " "))
}
