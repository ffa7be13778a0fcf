package lsp

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"plainly/analyzer/prose"
	"plainly/lsp/lsptest"
)

// BenchmarkDidChange decodes and applies a "replace all". The text grows with the edits, so ten times the edits
// should take at most twelve times as long.
func BenchmarkDidChange(b *testing.B) {
	const sentence = "Az ügyfél részére értesítés kerül megküldésre."
	for _, shape := range []string{"bottom-up", "shuffled", "one-line"} {
		for _, count := range []int{2_000, 20_000} {
			text, order := strings.Repeat(sentence+"\n", count), rand.New(rand.NewPCG(1, 2)).Perm(count)
			var edits []object
			for i := range count {
				at := lsptest.Position{Line: count - 1 - i}
				switch shape {
				case "shuffled":
					at.Line = order[i]
				case "one-line":
					at = lsptest.Position{Character: at.Line * width(sentence+" ", "utf-16")}
				}
				edits = append(edits, object{"range": lsptest.Range{Start: at, End: lsptest.Position{Line: at.Line, Character: at.Character + 2}}, "text": "Minden"})
			}
			if shape == "one-line" {
				text = strings.ReplaceAll(text, "\n", " ")
			}
			raw, err := json.Marshal(object{"textDocument": object{"uri": "untitled:1", "version": 1}, "contentChanges": edits})
			require.NoError(b, err)
			b.Run(fmt.Sprintf("%s/%d", shape, count), func(b *testing.B) {
				var after string
				for b.Loop() {
					params, err := decode[protocol.DidChangeTextDocumentParams](raw)
					require.NoError(b, err)
					after = changed(text, params.ContentChanges, prose.UTF16)
				}
				require.Equal(b, count, strings.Count(after, "Minden ügyfél"))
			})
		}
	}
}
