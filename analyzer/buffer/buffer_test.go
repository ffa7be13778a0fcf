package buffer

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"plainly/analyzer/prose"
)

func TestChangesGiveWhatSplicingTheWholeTextGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 150 {
		// Some texts are nearly all line ends, and some have lines longer than a chunk.
		pieces := [][]string{{"\r", "\n", "😀"}, {"a", "ő", "😀", "\r", "\n", "\r\n"}, {"\r", "\n", strings.Repeat("ő😀a", 60)}}[round/3%3]
		some := func(most int) string {
			var text strings.Builder
			for range random.IntN(most) {
				text.WriteString(pieces[random.IntN(len(pieces))])
			}
			return text.String()
		}
		unit, want := prose.Unit(round%3), some(60_000/len(strings.Join(pieces, ""))/6)
		b := New(want, unit)
		for range 200 {
			lines := prose.NewLines(want)
			line, column := lines.Position(random.IntN(len(want)+1), unit)
			start := Position{line + random.IntN(2), column + random.IntN(3)}
			end := Position{start.Line + random.IntN(2), []int{0, column, column + 2, 9999}[random.IntN(4)]}
			from, to, text := lines.Offset(start.Line, start.Column, unit), lines.Offset(end.Line, end.Column, unit), some(6)
			want = want[:min(from, to)] + text + want[max(from, to):]
			b.Replace(start, end, text)
		}
		require.Equal(t, want, b.String(), "round %d", round)
	}
}
