package prose

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func build(source string) Block {
	b := Builder{Conjunctions: map[string]bool{"és": true}}
	b.Text(source, 0)
	return b.Block()
}

func TestBuilderNormalises(t *testing.T) {
	for source, want := range map[string]string{
		"\uFEFF  two \t\u00A0 words\r\n  here ": "two words here",
		"ke\u0301re\u00ADlem\u200B":             "kérelem",
		"kére\u00AD\nlem":                       "kérelem",
		"e-\nmail, adó-\nés vám, e\u2011mail":   "e-mail, adó- és vám, e-mail",
		"fee[33] is due [1][2, 3] now [^a].":    "fee is due now.",
		"[4] Smith [2019] UKSC 1":               "Smith [2019] UKSC 1",
		"the fee.¹² For 10³ m² of land²":        "the fee. For 10³ m² of land",
		"bad \xFF byte":                         "bad \uFFFD byte",
	} {
		if got := build(source).Text; got != want {
			t.Errorf("%q reads as %q, want %q", source, got, want)
		}
	}
}

func TestAddressesAreProtected(t *testing.T) {
	for source, want := range map[string]string{
		"See https://example.org/a_(b).":     "https://example.org/a_(b)",
		"See (www.example.org/a), then pay.": "www.example.org/a",
		"Write to ügyfél@example.org.":       "ügyfél@example.org",
		"See http://example.org/a[3] too":    "http://example.org/a",
		"Buy 3 @ 5 each":                     "",
	} {
		block, got := build(source), ""
		for _, piece := range block.Pieces {
			if piece.Kind == Protected {
				got += piece.Prose.Of(block.Text)
			}
		}
		if got != want {
			t.Errorf("%q protects %q, want %q", source, got, want)
		}
	}
}

func TestEveryWordMapsToItsSource(t *testing.T) {
	words := rapid.SampledFrom([]string{"a", "őrző", "o\u030Brzo\u030B", "ke\u0301\u00ADre", "😀", "e\u2011mail", "https://example.org/a", "12."})
	gaps := rapid.SampledFrom([]string{" ", "  ", "\u00A0", "\n", " \r\n\t", "[3] ", " [3] ", " \u200B ", " [1] [2] "})
	rapid.Check(t, func(t *rapid.T) {
		source := gaps.Draw(t, "lead")
		var want []Span
		for range rapid.IntRange(1, 12).Draw(t, "count") {
			word := words.Draw(t, "word")
			want = append(want, Span{len(source), len(source) + len(word)})
			source += word + gaps.Draw(t, "gap")
		}
		block := build(source)
		fields := Fields(block.Text)
		if len(fields) != len(want) || !norm.NFC.IsNormalString(block.Text) || strings.Contains(block.Text, "  ") {
			t.Fatalf("%q reads as %q", source, block.Text)
		}
		for i, field := range fields {
			if got := block.ToSource(field); got != want[i] {
				t.Fatalf("%q maps to %q, want %q", field.Of(block.Text), got.Of(source), want[i].Of(source))
			}
		}
	})
}

func TestRaisedAndLoweredTextNeverJoinsItsNumber(t *testing.T) {
	for _, c := range []struct {
		before, shifted string
		add             func(*Builder, string, Span)
		want            string
	}{
		{"article 38", "2", (*Builder).Raise, "article 38²"},
		{"article 12", "(1)", (*Builder).Raise, "article 12⁽¹⁾"},
		{"article 12", "a", (*Builder).Raise, "article 12ᵃ"},
		{"article 12", "Q", (*Builder).Raise, "article 12^Q"},
		{"5 m", "2", (*Builder).Raise, "5 m²"},
		{"the 1", "st", (*Builder).Raise, "the 1st"},
		{"the fee", "2", (*Builder).Raise, "the fee"},
		{"in 2019", "[2]", (*Builder).Raise, "in 2019"},
		{"CO", "2", (*Builder).Lower, "CO₂"},
	} {
		var b Builder
		b.Text(c.before, 0)
		c.add(&b, c.shifted, Span{0, len(c.shifted)}.Shift(len(c.before)))
		b.Text(" on", len(c.before+c.shifted))
		if block := b.Block(); block.Text != c.want+" on" || !block.Protects(Span{0, len(block.Text)}) {
			t.Errorf("%q and %q read as %q, want %q protected", c.before, c.shifted, block.Text, c.want)
		}
	}
}

func TestAnOpaqueTokenIsProtectedAndIsNoWord(t *testing.T) {
	var b Builder
	b.Text("be ", 0)
	b.Opaque(Span{3, 9})
	b.Text(" 500", 9)
	if block := b.Block(); block.Text != "be "+OpaqueToken+" 500" || len(Words(block.Text)) != 2 || !block.Protects(Span{3, 4}) {
		t.Errorf("got %+v", block)
	}
}
