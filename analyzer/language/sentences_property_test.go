package language_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"plainly/analyzer/language"
)

var codes = []string{"en", "hu", "lt", "de", ""}

func seed(t *testing.T) {
	t.Helper()
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
}

// checkPartition requires that the sentences, if there are any, are trimmed, in order, and leave out only spaces.
func checkPartition(t rapid.TB, text, code string) {
	spans := language.Sentences(text, code)
	done := 0
	for _, span := range spans {
		if span.Start < done || span.End <= span.Start || span.End > len(text) {
			t.Fatalf("%q: spans out of order: %v", text, spans)
		}
		if sentence := span.Of(text); sentence != strings.TrimSpace(sentence) {
			t.Fatalf("%q: untrimmed sentence %q", text, sentence)
		}
		if lost := strings.TrimSpace(text[done:span.Start]); lost != "" {
			t.Fatalf("%q: lost %q", text, lost)
		}
		if language.Sentences(span.Of(text), code) == nil {
			t.Fatalf("%q: %q has no word", text, span.Of(text))
		}
		done = span.End
	}
	if len(spans) > 0 && strings.TrimSpace(text[done:]) != "" {
		t.Fatalf("%q: lost the end, %q", text, text[done:])
	}
}

func TestSentencesPartitionTheText(t *testing.T) {
	seed(t)
	tokens := strings.Fields(`The A fee due. Due. Dr. etc. tv. m. 1. 2. 6.1. (2) a) b) § II. . ... … ? ! ( ) (see it.) " „Ő.” – • due.[1] 😀`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(tokens), 0, 60).Draw(t, "tokens"), " ")
		checkPartition(t, text, rapid.SampledFrom(codes).Draw(t, "code"))
	})
}

func TestJoinedSentencesComeApart(t *testing.T) {
	seed(t)
	sentence := rapid.StringMatching(`(\([1-9]\) )?[A-ZŐŠ][aeiouőė]{3,6}( [aeiouőė]{3,8},?){0,8} [aeiouőė]{4,8}[.?!]`)
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(sentence, 1, 6).Draw(t, "sentences")
		got := sentences(strings.Join(want, " "), rapid.SampledFrom(codes).Draw(t, "code"))
		if !slices.Equal(got, want) {
			t.Fatalf("got %q", got)
		}
	})
}

func FuzzSentences(f *testing.F) {
	for _, code := range codes {
		for _, marked := range boundaries[code] {
			f.Add(strings.ReplaceAll(marked, "|", " "), code)
		}
	}
	f.Add("\xff. \u00a0(\n. [1]", "hu")
	f.Fuzz(func(t *testing.T, text, code string) { checkPartition(t, text, code) })
}
