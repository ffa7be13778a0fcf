package markup

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"plainly/analyzer/prose"
)

const refused = "refused"

// rewrite replaces words in the first block, each old one after the last, and returns the new source.
func rewrite(t *testing.T, format Format, source string, oldAndNew ...string) string {
	t.Helper()
	block := parse(t, source, format).Blocks[0]
	script, done := prose.Copy(block.Text, span{}), 0
	for i := 0; i < len(oldAndNew); i += 2 {
		at := strings.Index(block.Text[done:], oldAndNew[i])
		if at < 0 {
			t.Fatalf("%q is not in %q", oldAndNew[i], block.Text)
		}
		start := done + at
		old := span{Start: start, End: start + len(oldAndNew[i])}
		script = prose.Concat(script, prose.Copy(block.Text, span{Start: done, End: start}), prose.Copy(block.Text, old).Reword(oldAndNew[i+1]))
		done = old.End
	}
	return carryOut(source, &block, 0, prose.Concat(script, prose.Copy(block.Text, span{Start: done, End: len(block.Text)})))
}

func carryOut(source string, block *prose.Block, offset int, script prose.Script) string {
	edits, ok := block.SourceEdits(source, offset, script)
	if !ok {
		return refused
	}
	return prose.Apply(source, edits)
}

func TestSourceEdits(t *testing.T) {
	list := []string{" a,", ":\n- a", " b and ", "\n- b\n- "}
	for _, c := range []struct {
		format    Format
		source    string
		oldAndNew []string
		want      string
	}{
		{Text, "Pay prior to\r\nthe end.", []string{"prior to", "before"}, "Pay before\r\nthe end."},
		{Text, "Pay it very\nsoon.", []string{"very ", ""}, "Pay it\nsoon."},
		{Text, "Pay it,\nand go.", []string{", and", ". Then"}, "Pay it.\nThen go."},
		{Text, "A ke\u0301\u00ADrelem[3] kész.", []string{"kérelem", "kérés"}, "A kérés[3] kész."},
		{Text, "Pay prior[3] to May.", []string{"prior to", "before"}, refused},
		{Text, "See www.example.org now.", []string{"example", "sample"}, refused},
		{Text, "Pay now.", []string{"now", "a\nb"}, refused},
		{Markdown, "Pay **prior to** May.", []string{"prior to", "before"}, "Pay **before** May."},
		{Markdown, "Pay prior **to May**.", []string{"prior to", "before"}, "Pay before **May**."},
		{Markdown, "The [requisite](u) documentation.", []string{"requisite documentation", "required documents"}, "The [required](u) documents."},
		{Markdown, "The [requisite](u) documentation.", []string{"requisite documentation", "needed papers"}, "The [needed](u) papers."},
		{Markdown, "The [requisite](u) documentation.", []string{"requisite documentation", "papers we need"}, refused},
		{Markdown, "Go in order [to pay](a).", []string{"in order to", "to"}, "Go [to pay](a)."},
		{Markdown, "A **very big** fee.", []string{" very", ""}, "A **big** fee."},
		{Markdown, "A **very** big fee.", []string{"very ", ""}, refused},
		{Markdown, "See [here](a) now.", []string{" here", ""}, refused},
		{Markdown, "See [rules] now.\n\n[rules]: a", []string{"rules", "laws"}, refused},
		{Markdown, "Use `a b` now.", []string{"a b", "c"}, refused},
		{Markdown, "Use `a` now.", []string{"a", "a, then b,"}, "Use `a`, then b, now."},
		{Markdown, "The _fee_ is due.", []string{"The ", "pre"}, refused},
		{Markdown, "> Pay prior\n> to May &amp; June.", []string{"prior to", "before"}, "> Pay before May &amp; June."},
		{Markdown, "Pay now.", []string{"now", "*a* <b> [c] &amp; R&D"}, `Pay \*a\* \<b> \[c\] \&amp; R&D.`},
		{Markdown, "Kelt 2024. január 1.", []string{"Kelt ", ""}, refused},
		{HTML, "<p>Pay <b>prior</b> to May.", []string{"prior to", "<by> &"}, "<p>Pay <b>&lt;by&gt;</b> &amp; May."},
		{LaTeX, `Pay \emph{one half}~now.`, []string{"one half", "50% & $1"}, `Pay \emph{50\% \& \$1}~now.`},
		{Org, "Pay /prior to/ May.", []string{"prior to", "before"}, "Pay /before/ May."},
		{Org, "Pay now.", []string{"now", "*now*"}, refused},

		{Text, "Bring a, b and c.\r\n", list, "Bring:\r\n- a\r\n- b\r\n- c.\r\n"},
		{Text, "(1) Bring a, b and c.", list, "(1) Bring:\n    - a\n    - b\n    - c."},
		{Markdown, "> 1. Bring a, b and c\n>    too.", list, "> 1. Bring:\n>    - a\n>    - b\n>    - c\n>      too."},
		{Markdown, "- [ ] Bring a, b and *c*.", list, "- [ ] Bring:\n  - a\n  - b\n  - *c*."},
		{Markdown, "[^1]: Bring a, b and c.", list, "[^1]: Bring:\n    - a\n    - b\n    - c."},
		{Org, "- Bring a, b and c\n  too.", list, "- Bring:\n  - a\n  - b\n  - c\n    too."},
		{Markdown, "Bring a, b and c. Then go.", list, refused},
		{Markdown, "*Bring a, b and c.*", list, refused},
		{Markdown, "# Bring a, b and c", list, refused},
		{Markdown, "| Bring a, b and c |\n| - |", list, refused},
		{Text, "Bring a, b and c • or d", list, refused},
		{HTML, "<p>Bring a, b and c.", list, refused},
		{LaTeX, "Bring a, b and c.", list, refused},
	} {
		if got := rewrite(t, c.format, c.source, c.oldAndNew...); got != c.want {
			t.Errorf("%s %q with %q:\n got %q\nwant %q", c.format, c.source, c.oldAndNew, got, c.want)
		}
	}
}

func TestSourceEditsRefuseAScriptForAnotherText(t *testing.T) {
	d := Line("Egy kérdés")
	for offset, script := range map[int]prose.Script{
		-1: prose.Align("Egy", "Két"), 1: prose.Align("Egy", "Két"), 99: prose.Align("Egy", "Két"),
		4: prose.Copy("kérdés", span{End: 2}),
	} {
		if _, ok := d.Blocks[0].SourceEdits(d.Source, offset, script); ok {
			t.Errorf("%q at %d is accepted", script.Text(), offset)
		}
	}
}

func TestMovedWordsTakeTheirMarkup(t *testing.T) {
	const old = "Under the Act, you pay it."
	moved := prose.Concat(prose.Copy(old, span{Start: 15, End: 25}).UpperFirst(), prose.Insert(" "),
		prose.Copy(old, span{End: 13}).LowerFirst(), prose.Copy(old, span{Start: 25, End: 26}))
	for _, c := range []struct {
		format       Format
		source, want string
	}{
		{Text, "Under the Act,[3] you pay it.[4] Go.", "You pay it under the Act[3].[4] Go."},
		{Markdown, "Under the [Act](u), **you _pay_** `it`.", "**You _pay_** `it` under the [Act](u)."},
		{Markdown, "*Go. Under the [Act](u), you pay it. Go.*", "*Go. You pay it under the [Act](u). Go.*"},
		{Markdown, "[Under the Act](u), you\npay it.", "You\npay it [under the Act](u)."},
		{Markdown, "Under the Act, [<!-- c -->you](u) pay it.", "[<!-- c -->You](u) pay it under the Act."},
		{Markdown, "Under the **Act, you** pay it.", refused},
		{Markdown, "*Go. Under the Act*, you pay it.", refused},
		{Markdown, "Under the Act, `you` pay it.", refused},
		{Markdown, "Under the Act,\\\nyou pay it.", refused},
		{HTML, `<p>Under&nbsp;the <a href="u"><i>Act</i></a><sup>2</sup>, you <b>pay</b> it.`, `<p>You <b>pay</b> it under&nbsp;the <a href="u"><i>Act</i></a><sup>2</sup>.`},
		{HTML, `<p>Under the Act, <a id="x"></a>you pay it.`, refused},
		{LaTeX, `Under the \href{u}{Act}~\cite{a}, {\bf you} pay it.`, `{\bf You} pay it under the \href{u}{Act}~\cite{a}.`},
		{LaTeX, `{Under the Act, \bf you pay it.}`, refused},
		{LaTeX, `Under the Act, you \textit {pay} it.`, refused},
		{Markdown, "Under the Act, you pay{% if a %} it{% endif %}.", refused},
		{Org, "Under the [[u][Act]][fn:1], /you pay/ it.", "/You pay/ it under the [[u][Act]][fn:1]."},
	} {
		block := parse(t, c.source, c.format).Blocks[0]
		offset := strings.Index(block.Text, old)
		if offset < 0 {
			t.Fatalf("%q reads as %q", c.source, block.Text)
		}
		if got := carryOut(c.source, &block, offset, moved); got != c.want {
			t.Errorf("%s %q:\n got %q\nwant %q", c.format, c.source, got, c.want)
		}
	}
}

func TestEditedSourceReadsAsTheEditedText(t *testing.T) {
	type style struct{ words, gaps []string }
	common := []string{"pay", "the", "díj", "o\u030Br", "ki\u00ADad", "May,", "fee[3]", "www.example.org"}
	for format, s := range map[Format]style{
		Text:     {nil, []string{"\u00A0", "  "}},
		Markdown: {[]string{"**a b**", "_c_", "*d, e*,", "[f g](h)", "**[i](j) k**", "`l m`", "&amp;", `\*`, "![n](o)", "<b>p q</b>", "~~r~~"}, []string{"\n", "\r\n  ", "  "}},
		HTML:     {[]string{"<b>a b</b>", "<a href=c> d <i>e</i></a>", "&lt;", "<code>f</code>", "<img>", "<!-- g -->"}, []string{"\n", "&nbsp;", " \n "}},
		LaTeX:    {[]string{`\emph{a b}`, `{\bf c}`, `\H{o}`, `\%`, "$d$", `\cite{e}`, `\ldots`}, []string{"\n", "~", " % f\n"}},
		Org:      {[]string{"*a b*", "/c/,", "[[d][e f]]", "~g~", "h[fn:1]"}, []string{"\n", "  "}},
	} {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			source := "Start"
			for range rapid.IntRange(2, 10).Draw(t, "count") {
				source += rapid.SampledFrom(append(s.gaps, " ", " ")).Draw(t, "gap") + rapid.SampledFrom(append(s.words, common...)).Draw(t, "word")
			}
			source += " end."
			block := parse(t, source, format).Blocks[0]
			fields := prose.Fields(block.Text)
			var edits []prose.Edit
			for i := 1; i < len(fields)-1; i += 2 {
				last := min(i+rapid.IntRange(0, 2).Draw(t, "extra"), len(fields)-2)
				words := span{Start: fields[i].Start, End: fields[last].End}
				text := rapid.SampledFrom([]string{"new", "two words", "(so)", "5% *x* <y> &amp; _z_", "- 1."}).Draw(t, "text")
				edits = append(edits, rapid.SampledFrom([]prose.Edit{
					{Span: words, Text: text},
					{Span: words, Text: words.Of(block.Text)},
					{Span: span{Start: words.Start, End: words.End + 1}},
					{Span: span{Start: words.Start - 1, End: words.End}},
					{Span: span{Start: words.Start, End: words.Start}, Text: text + " "},
					{Span: span{Start: words.End, End: words.End}, Text: " " + text},
				}).Draw(t, "edit"))
				i = last
			}
			sourceEdits, ok := block.SourceEdits(source, 0, prose.Keep(block.Text).Edit(edits...))
			if !ok {
				return
			}
			edited := prose.Apply(source, sourceEdits)
			if got, want := outline(parse(t, edited, format)), "P "+prose.Apply(block.Text, edits); len(got) != 1 || got[0] != want {
				t.Fatalf("%q became %q\n got %q\nwant %q", source, edited, got, want)
			}
		}))
	}
}
