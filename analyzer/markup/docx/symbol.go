package docx

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

// font says what a font draws for a character. The zero value is inherited.
type font uint8

const (
	letters font = iota + 1
	// greek is the font named Symbol, and pictures are Wingdings and its like.
	greek
	pictures
)

// fonts holds a run's font for ASCII, and for other characters.
type fonts struct{ ascii, other font }

func fontNamed(name string) font {
	switch name = strings.ToLower(strings.ReplaceAll(name, " ", "")); strings.TrimRight(name, "123") {
	case "":
		return 0
	case "symbol", "symbolmt":
		return greek
	case "wingdings", "webdings", "zapfdingbats", "itczapfdingbats", "monotypesorts", "marlett", "mtextra", "msreferencespecialty", "bookshelfsymbol7":
		return pictures
	}
	return letters
}

const opaque = '\uFFFC'

// greekCharacters is what the Symbol font draws from 0x20 to 0xF1. The rest are pieces of large brackets.
var greekCharacters = []rune(" !∀#∃%&∋()∗+,−./0123456789:;<=>?" + "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_" + "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼" +
	strings.Repeat(prose.OpaqueToken, 0xA0-0x7F) +
	"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵" + "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓" + "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\uFFFC⟩")

// drawn returns the character that a font shows for a code. Word keeps symbols in a private range from U+F000.
func (f font) drawn(code rune) rune {
	if code>>8 == 0xF0 && f >= greek {
		code &= 0xFF
	}
	switch {
	case unicode.Is(unicode.Co, code) || !utf8.ValidRune(code):
		return opaque
	case f < greek || code <= ' ' || code > 0xFF:
		return code
	case f == greek && int(code-' ') < len(greekCharacters):
		return greekCharacters[code-' ']
	}
	return opaque
}

// drawn returns a text as it is shown, with one opaque token for each stretch of unknown characters.
func (f fonts) drawn(text string) string {
	if max(f.ascii, f.other) < greek && !strings.ContainsFunc(text, isPrivate) {
		return text
	}
	var last rune
	return strings.Map(func(r rune) rune {
		in := f.other
		if r < utf8.RuneSelf {
			in = f.ascii
		} else if isPrivate(r) {
			in = max(f.ascii, f.other)
		}
		if r = in.drawn(r); r == opaque && last == opaque {
			return -1
		}
		last = r
		return r
	}, text)
}

func isPrivate(r rune) bool { return r >= 0xE000 && unicode.Is(unicode.Co, r) }
