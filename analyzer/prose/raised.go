package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

var (
	raisedForms  = forms("0123456789+-−–=()abcdefghijklmnoprstuvwxyz", superscripts+"⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
	loweredForms = forms("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
)

func forms(plain, shifted string) map[rune]rune {
	table, targets := map[rune]rune{}, []rune(shifted)
	for i, r := range []rune(plain) {
		table[r] = targets[i]
	}
	return table
}

// isShiftedDigit reports whether a character is a raised or lowered digit, which belongs to the word before it.
func isShiftedDigit(r rune) bool {
	return r == '¹' || r == '²' || r == '³' || r == '⁰' || r >= '⁴' && r <= '⁹' || r >= '₀' && r <= '₉'
}

// Raise adds superscript text. A footnote mark is left out. Anything else, such as the end of "38²" or "m²",
// is protected and written in raised characters, so that it never joins the number before it.
func (b *Builder) Raise(text string, source Span) {
	switch raised := tidy(text); {
	case raised == "" && text != "":
		b.Replace(" ", source)
		return
	case b.isNoteMark(raised):
		b.Hide(source)
	case raised == "st" || raised == "nd" || raised == "rd" || raised == "th":
		b.Protect(raised, source)
	default:
		b.Protect(shifted(raised, raisedForms, "^"), source)
	}
	b.keepTrailingSpace(text, source)
}

// Lower adds subscript text, as in "H₂O". It is protected, and written in lowered characters.
func (b *Builder) Lower(text string, source Span) {
	b.Protect(shifted(tidy(text), loweredForms, "_"), source)
	b.keepTrailingSpace(text, source)
}

// keepTrailingSpace parts the next word from raised or lowered text that took in the space after it.
func (b *Builder) keepTrailingSpace(text string, source Span) {
	if last, _ := utf8.DecodeLastRuneInString(text); isSpace(last) {
		b.Replace(" ", Span{source.End, source.End})
	}
}

// shifted writes a text in raised or lowered characters or, where Unicode lacks one, after a sign.
func shifted(text string, forms map[rune]rune, sign string) string {
	const longestRaisedWord = 3
	complete := len(text) <= longestRaisedWord || !strings.ContainsFunc(text, unicode.IsLetter)
	written := strings.Map(func(r rune) rune {
		if form, ok := forms[r]; ok {
			return form
		}
		complete = complete && !unicode.IsLetter(r)
		return r
	}, text)
	if complete {
		return written
	}
	return sign + text
}

// isNoteMark reports whether raised text at the end of the block so far is a footnote mark.
func (b *Builder) isNoteMark(raised string) bool {
	if strings.Trim(raised, "0123456789[](),–-*†‡ ") != "" {
		return false
	}
	const reach = 16
	before := string(b.text[max(len(b.text)-reach, 0):])
	return strings.ContainsAny(raised, "[*†‡") || before == "" || TakesFootnote(before) || strings.Contains(raised, "(") && !unicode.IsDigit(b.Last())
}

// TakesFootnote reports whether a raised number after this text is a footnote mark. After a number
// or a unit, as in "10³" and "km²", it is a power.
func TakesFootnote(before string) bool {
	const longestUnit = 2
	for letters := 0; letters <= longestUnit; {
		r, size := utf8.DecodeLastRuneInString(before)
		switch {
		case unicode.IsLetter(r):
			letters++
		case !unicode.IsMark(r):
			return letters == 0 && unicode.IsPunct(r)
		}
		before = before[:len(before)-size]
	}
	return true
}
