package markup

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"plainly/analyzer/prose"
)

func fuzzFormat(f *testing.F, format Format) {
	for _, r := range examplesOf[format] {
		f.Add(r.source)
	}
	f.Add("{% if a %} b {{ c }}<sup>2</sup> ~~d~~ $e^2$ <q>f</q> <img> \\g{h} +i+ j^{2}\n\n!!! k\n\n    l\n:::m\n> n\n```{note}\n<style>p{display:none}</style>")
	f.Fuzz(func(t *testing.T, source string) {
		d, err := Parse(source, format)
		if errors.Is(err, errTooDeep) || errors.Is(err, errGarbled) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		checkMap(t, d)
		checkEdits(t, d)
	})
}

// checkEdits tries a few edits on each block, and requires that they stay in order and inside the source.
func checkEdits(t *testing.T, d *Document) {
	t.Helper()
	const most = 8
	for i, block := range d.Blocks[:min(len(d.Blocks), most)] {
		var tried [][]prose.Edit
		if edit, ok := d.IgnoreEdit(i); ok {
			tried = append(tried, []prose.Edit{edit})
		}
		fields := prose.Fields(block.Text)
		for j := range min(len(fields), most) {
			words := span{Start: fields[j].Start, End: fields[min(j+1, len(fields)-1)].End}
			for _, text := range []string{"", "a b", ":\n- a"} {
				edits, _ := block.SourceEdits(d.Source, 0, prose.Keep(block.Text).Edit(prose.Edit{Span: words, Text: text}))
				tried = append(tried, edits)
			}
		}
		for _, edits := range tried {
			done := 0
			for _, edit := range edits {
				if edit.Start < done || edit.End < edit.Start || edit.End > len(d.Source) {
					t.Fatalf("%q: edits %v are out of order", d.Source, edits)
				}
				done = edit.End
			}
		}
	}
}

func FuzzText(f *testing.F)     { fuzzFormat(f, Text) }
func FuzzMarkdown(f *testing.F) { fuzzFormat(f, Markdown) }
func FuzzHTML(f *testing.F)     { fuzzFormat(f, HTML) }
func FuzzLaTeX(f *testing.F)    { fuzzFormat(f, LaTeX) }
func FuzzOrg(f *testing.F)      { fuzzFormat(f, Org) }

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"ő", "\xEF\xBB\xBFa", "\xFF\xFEa\x00", "\xFE\xFF\xD8\x00", "\xF5"} {
		f.Add([]byte(seed), "windows-1250")
		f.Add([]byte(seed), "")
	}
	f.Fuzz(func(t *testing.T, data []byte, encoding string) {
		if text, err := Decode(bytes.NewReader(data), encoding); err == nil && (!utf8.ValidString(text) || strings.Contains(text, "\x00")) {
			t.Fatalf("%q decodes to %q", data, text)
		}
	})
}
