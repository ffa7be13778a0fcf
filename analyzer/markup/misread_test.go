package markup

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"plainly/analyzer/prose"
)

// reads holds for each format pairs of a source and its blocks' texts, with "|" between the blocks.
type reads map[Format][][2]string

func (r reads) check(t *testing.T) {
	t.Helper()
	for format, pairs := range r {
		for _, pair := range pairs {
			for _, source := range []string{pair[0], bom + strings.ReplaceAll(pair[0], "\n", "\r\n")} {
				var texts []string
				for _, block := range parse(t, source, format).Blocks {
					texts = append(texts, block.Text)
				}
				if got := strings.Join(texts, "|"); got != pair[1] {
					t.Errorf("%s %q\n got %s\nwant %s", format, source, got, pair[1])
				}
			}
		}
	}
}

func TestRaisedTextNeverJoinsItsNumber(t *testing.T) {
	const want = "See 38² on CO₂ now."
	reads{
		Text: {{want, want}},
		HTML: {
			{"See 38<sup>2</sup> on CO<sub>2</sub> now<sup>3</sup>.", want},
			{`See 38<span style="VERTICAL-ALIGN: super">2 </span>on CO<span style='vertical-align:sub'>2</span> now.`, want},
			{"<style>.c1{color:red}.c2{vertical-align:super}</style>See 38<span class='c1 c2'>2</span> on CO&#8322; now.", want},
			{`See 38<span style="position:relative;top:-4.0pt;mso-text-raise:4.0pt">2</span> on CO<sub>2</sub> now.`, want},
			{`See 38<b style="vertical-align:top"><i>2</i></b>, 12<b style="vertical-align:4px">1</b> and 7<b style="bottom:-.3em">a</b>.`, "See 38², 12¹ and 7ₐ."},
			{`See 38<span class="small sup">2</span> on CO<sub>2</sub> now.`, want},
			{"<style>p > b.s{vertical-align:super}</style><p>See 38<b class=s>2</b> and <i>1<b class=s>2</b></i>.", "See 38² and 12."},
			{`Pay 3<b style="top:-1px">8</b> <b style="vertical-align:top">euros now</b>.`, "Pay 38 euros now."},
			{`See \(38^2\) on CO\(_2\) now.`, want},
			{`In 2019<sup><a href="#n">1</a></sup> and 2020<a href="#m"><sup>2</sup></a> only.`, "In 2019 and 2020 only."},
			{"See 38<sup><del>1</del>2</sup> and 5<sup>a long aside</sup>.", "See 38² and 5^a long aside."},
		},
		Markdown: {
			{"See 38<sup>2</sup> on CO<sub>2</sub> now.", want},
			{"See 38^2^ on CO~2~ now^[A note.].", want},
			{"See 38$^2$ on $CO_{2}$ now.", want},
			{"Wait 10~20 or 30~40 days.", "Wait 10~20 or 30~40 days."},
		},
		LaTeX: {
			{`See 38\textsuperscript{2} on CO\textsubscript{2} now\textsuperscript{3}.`, want},
			{`See 38$^2$ on CO\(_{2}\) now$^{3}$.`, want},
			{`See 38\raisebox{1ex}{2} and 12\raisebox{1ex}{\small 1} \raisebox{1pt}{on it}.`, "See 38² and 12￼ on it."},
			{`See $38^{2}$ on CO\ensuremath{{}_2} now.`, want},
		},
		Org: {{"See 38^{2} on CO_{2} now.", want}, {`See 38^2 on CO\(_2\) now.`, want}, {`See 38\sup2 on CO_{2} now.`, want}},
	}.check(t)
}

func TestStruckAndHiddenTextIsLeftOut(t *testing.T) {
	const want = "Pay in 5 days."
	all := reads{
		Markdown: {
			{"Pay in ~~3~~5 days.", want}, {"Pay in ~3~ 5 days.", want}, {"Pay in ~~*[3](a~b)* or\n`4`~~ 5 days.", want},
			{"~~Do not pay.~~\n\nPay in **~~3~~ 5** days.", want}, {"<del>\n\nDo not pay.\n\n</del>\n\nPay in 5 days.", want},
		},
		LaTeX: {{`Pay in \sout{3}5 days.`, want}, {`Pay in \st{3 or 4} \added{5} days.`, want}, {`Pay in \replaced[id=a]{5}{3} days.`, want}},
		Org:   {{"Pay in +3+ 5 days.", want}, {"Call +36 1 or +44 2.", "Call +36 1 or +44 2."}},
		HTML: {
			{`<div style="display: none !important"><p>No.</p></div><p>Pay in 5 days.`, want},
			{"<style>DIV.a p,\n.b.c, #d\n>\nb {display:none}</style><div class=a><ul><li><p>No.</ul></div><p class='c b'>No.<p class=b id=d>Pay in <b>3</b>5 days.", want},
			{"<style>div p{display:none}div:hover p{display:block}</style><div><p>Pay in 5 days.", want},
			{"<p style='font-size:0;opacity:0'>Pay in 5 days.<xml><w:View>Normal</w:View></xml>", want},
			{"<body style='display:none'>Pay in 5 days.", want},
			{"<style>.a{display:none}.a.open{display:block}@media print{.b{display:none}}/* .b{display:none} */</style><p class='a open b'>Pay in 5 days.", want},
			{"<style>.a{display:none}</style><p class=a style='display:block'>Pay in 5 days.", want},
			{"<p class=a>No.<p id=b>No.<p>Pay in 5 days.<style><!-- /* } */ p.a, #b {display:none} --></style>", want},
		},
	}
	for _, gone := range []string{
		"<del>3</del>", "<s>3</s>", "<STRIKE>3</STRIKE>", `<span style="text-decoration: underline line-through">3</span>`,
		`<span style="text-decoration-line:line-through">3</span>`, `<span style="display:none">3</span>`,
		`<b style="font-size:0px">3</b>`, `<b style="opacity: 0">3</b>`,
		`<b style="visibility:hidden">3</b>`, `<span style='mso-hide:all'>3</span>`, `<span class="x old">3</span>`,
	} {
		pair := [2]string{"<style>.old { display: none }</style>\n\nPay in " + gone + "<ins>5</ins> days.", want}
		all[HTML], all[Markdown] = append(all[HTML], pair), append(all[Markdown], pair)
	}
	all.check(t)
}

func TestWhatCannotBeReadKeepsItsPlace(t *testing.T) {
	const opaque, sign = "It is ￼ 500.", "It is ≤ 500."
	reads{
		Text: {{"It is \uF0A3 500.", opaque}, {"\uF0A8 Bring it \uF0B7 Sign it", "Bring it|Sign it"}},
		HTML: {
			{"It is <img src=a> 500.", opaque}, {"It is <img alt='≤'> 500.", sign}, {"It is <svg><text>a</text></svg> 500.", opaque},
			{"It is <math><mo>a</mo></math> 500.", opaque}, {"It is <span style='font-family:Symbol'>£</span> 500.", opaque},
			{"It is <font face=Symbol>£</font> 500.", opaque}, {"It is &#xF0A3; 500.", opaque},
			{"It is <i class='icon'></i> 500.", opaque}, {"It is <Sign/> 500.", opaque}, {"It is <x-sign></x-sign> 500.", opaque},
			{"It is <amount> 500.", opaque}, {"It <x-b>is</x-b> 500.<o:p></o:p>", "It is 500."}, {`It is \(\le\) 500.`, sign},
			{"<img src=logo> Pay now. <img src=a>", "Pay now."}, {"<img src=a> 500 is due.", "￼ 500 is due."},
		},
		Markdown: {
			{"It is ![at most](a.png) 500.", opaque}, {`It is $\frac{a}{b} * c_d$ 500.`, opaque}, {`It is $\leq$ 500.`, sign},
			{"Pay $5 or $10, US$5-$10 *or* 5$.", "Pay $5 or $10, US$5-$10 or 5$."}, {`See \(a\) too.`, "See (a) too."},
		},
		LaTeX: {
			{`It is $\sum_i a$ 500.`, opaque}, {`It is $\leq 500$.`, sign}, {`It is \includegraphics[width=1em]{a} 500.`, opaque},
			{`It is \acrshort{utilize} 500.`, opaque}, {`It is \gls{prior to} 500.`, opaque}, {`It is \cref{a,b} 500.`, opaque},
			{`It is \Acl{prior to} 500.`, opaque}, {`It is \glsentrylong{prior to} 500.`, opaque}, {`It is \mine{sec:prior to} 500.`, opaque},
			{`It is \mine[a]{sec:utilize}{b} 500.`, opaque}, {`It is \sign{} 500.`, opaque}, {`It is \mine{at most} \emph{500}.`, "It is at most 500."},
			{"\\layout{a}\nPay now.", "Pay now."}, {`Lásd \aref{a}.~pontot. \Aref{b}.~tábla.`, "Lásd az 1. pontot. Az 1. tábla."},
		},
		Org: {{`It is $a + b$ 500.`, opaque}, {"It is [[file:a.png]] 500.", opaque}, {`It is \(\le\) 500.`, sign}},
	}.check(t)
}

func TestPlaceholdersAreNeitherWordsNorEdited(t *testing.T) {
	everywhere := []string{"{{ remuneration }}", "{{utilize}}", "{{ a_b | c(*d*) }}", "${utilize}", "<%= a<b %>", "«Utilize»", "[[utilize]]", "((due date))", "@utilize@", ":utilize:"}
	outsideLaTeX := []string{"{utilize}", "{0}", "%s", "%1$s", "%(utilize)s", "%UTILIZE%", "$utilize", "#{utilize}", "<?= $a ?>", "{{{utilize}}}",
		"$(utilize)", "#utilize#", "[@utilize]"}
	for _, format := range []Format{Text, Markdown, HTML, LaTeX, Org} {
		for _, placeholder := range slices.Concat(everywhere, outsideLaTeX) {
			if format == LaTeX && slices.Contains(outsideLaTeX, placeholder) || format == Org && placeholder[0] == '[' {
				continue
			}
			source := "Pay " + placeholder + " now."
			block := parse(t, source, format).Blocks[0]
			if block.Text != source || len(prose.Words(source)) != 2 || !block.InProtectedPiece(span{Start: 4, End: 4 + len(placeholder)}) {
				t.Errorf("%s: %q reads as %q, in pieces %v", format, source, block.Text, block.Pieces)
			}
		}
		reads{format: {{"{% if a<b %} Pay now. {% endif %}", "Pay now."}, {"Pay {% if a %}now{% else %}later{% endif %}.", "Pay now later."}}}.check(t)
	}
	for _, text := range []string{"5%-os és 10%os", "50 % of it", "$5 or US$", "a < b > c", "(a) [b] 100%sure", "«két szó»", "at 10:30:00, see:this:one", "#1 or #2", "((1))"} {
		if found := prose.Placeholders(text); found != nil {
			t.Errorf("%q has placeholders %v", text, found)
		}
	}
	if got := Line("{% if a %} Pay. {% endif %}").Blocks[0].Text; got != "{% if a %} Pay. {% endif %}" {
		t.Errorf("a line lost its statements: %q", got)
	}
}

func TestAnAdmonitionIsReadWithoutItsMarkers(t *testing.T) {
	const want = "Pay now.|Next."
	reads{Markdown: {
		{"!!! warning \"Late fees\"\n\n    Pay\n    now.\n\nNext.", want}, {"???+ note\n\tPay now.\nNext.", "Pay now. Next."},
		{"=== \"Tab\"\n\n    !!! note\n\n        Pay now.\n\n    Next.\n\n        code", want}, {"- !!! note\n\n      Pay now.\n\nNext.", want},
		{":::note\nPay now.\n:::\nNext.", want}, {":::tip[A title]\n\nPay now.\n\n:::\n\nNext.", want}, {"::: warning A title\nPay now.\n:::\nNext.", want},
		{"::: {.callout-note}\nPay now.\n:::\n\nNext.", want}, {":::note Pay now.\n:::\nNext.", want}, {"/// note | Title\nPay now.\n///\nNext.", want},
		{"```{note}\nPay now.\n```\nNext.\n```go\ncode\n```", want}, {"Pay now.\n{: .note}\nNext.", want},
		{"```{admonition} Title\n:class: tip\nPay now.\n```\nNext.", want},
		{"{% hint style=\"info\" %}\nPay now.\n{% endhint %}\n\n{{< note >}}\nNext.\n{{< /note >}}", want},
	}}.check(t)
}

func TestQuotationsAreKnown(t *testing.T) {
	for format, sources := range map[Format][]string{
		Text: {
			"own: “law. law. law.” own", `own "law. law (law). law", own`, "own: „law. law »law« law. law.“ own", "own\n\n> law\n\nown",
			"own\n\n„law.\n\nlaw.\n\nlaw.” own", "“law.\n\n“law.\n\n“law.”\n\nown", "“own. own. own.\n\nown “own” own", `own 5" own. own. own 6" own`,
		},
		Markdown: {"own\n\n> law\n>\n> - law\n\nown", "> [!NOTE]\n> own\n\n> law", "own <q>law</q> own"},
		HTML:     {"own<blockquote><p>law<p>law</blockquote>own", "<p>own <q>law <q>law</q> law</q> own", "own<blockquote>law"},
		LaTeX:    {`own \begin{quote}law\end{quote} own`, "own \\enquote{law\n\nlaw} own", `\begin{quotation}law\end{quotation} own`},
		Org:      {"own\n#+BEGIN_QUOTE\nlaw\n#+END_QUOTE\nown"},
	} {
		for _, source := range sources {
			d := parse(t, source, format)
			for _, block := range d.Blocks {
				for _, word := range prose.Words(block.Text) {
					at, want := block.ToSource(word), word.Of(block.Text) == "law"
					if d.Quotes(at) != want || d.ChangesQuotation([]prose.Edit{{Span: at}}) != want {
						t.Errorf("%q: the word at %d is quoted: %v", source, at.Start, !want)
					}
				}
			}
		}
	}
}

func TestNoticesNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		format       Format
		source, want string
	}{
		{Markdown, "One.\n\n<!-- plainly-off -->\nTwo.", "3: plainly-off is never closed"},
		{Markdown, "One.\n\n<!-- plainly on -->\nTwo.", `3: "plainly on" has no effect`},
		{Markdown, "One.\n\n[plainly-ignore]\nTwo.", "3: plainly-ignore has no effect here"},
		{Markdown, "<!-- plainly wrong -->\nUse `plainly-off`.", ""},
		{Markdown, "Look for `\uFFFD` and `Ã©`.", ""},
		{Markdown, "One.\n\n```\ncode\n\nTwo.\n", "3: a code block is never closed"},
		{Markdown, "One.\n\n```\ncode\n```", ""},
		{Markdown, "One.\n\n<!-- draft\n\nTwo.\n", "3: a comment is never closed"},
		{HTML, "<p>One.\n<!-- draft\n<p>Two.", "2: a comment is never closed"},
		{HTML, "<p>One.\n<!-- Plainly-Off -->", `2: "Plainly-Off" has no effect`},
		{HTML, "<p>One.\n<!-- plainly-on -->", "2: plainly-on has no plainly-off"},
		{HTML, "<p>One.</p>\n<svg><p>Two.", "2: <svg> is never closed"},
		{LaTeX, "One.\n% planly-ignore\nTwo.", `2: "planly-ignore" has no effect`},
		{LaTeX, "One.\n\\input{a}\n\\input{b}", "2: an included file"},
		{LaTeX, "One\\footnote{Two.} three.", "1: a footnote"},
		{Org, "One.\n# plainly: off\nTwo.", `2: "plainly: off" has no effect`},
		{Org, "One.\n# plainly-ignore", "2: plainly-ignore has no text"},
		{Text, "One.\n[plainly off]\nTwo.", `2: "plainly off" has no effect`},
		{Text, "One.\n[plainly-off]", "2: plainly-off is never closed"},
		{Text, "[plainly-off]\nOne.\n[plainly-on]\n", ""},
		{Text, "It is set out\nplainly on\nthe form.", ""},
		{Text, strings.Repeat("This is clean. ", 40) + "\n\nA d\uFFFDj m\uFFFDr kész.", "3: this paragraph is not checked"},
	} {
		var got []string
		for _, notice := range parse(t, c.source, c.format).Notices {
			line, _ := prose.NewLines(c.source).Position(notice.Offset, prose.UTF8)
			got = append(got, fmt.Sprintf("%d: %s", line+1, notice.Message))
		}
		if len(got) != min(len(c.want), 1) || !strings.HasPrefix(strings.Join(got, ""), c.want) {
			t.Errorf("%s %q: got %q, want %q", c.format, c.source, got, c.want)
		}
	}
}

func TestBytesAreReadInTheirOwnEncoding(t *testing.T) {
	const declares = "<meta charset=windows-1250>"
	for _, c := range []struct{ data, encoding string }{
		{declares + "\xF5r", ""}, {declares + "őr", ""}, {bom + declares + "őr", ""}, {"<meta charset=windows-1257>\xF5r", "windows-1250"},
		{"<meta charset=utf-8>őr", ""}, {"őr", ""}, {strings.Repeat(" ", 2000) + "őr", ""}, {"őr", "windows-1250"},
	} {
		if d, err := Read(strings.NewReader(c.data), HTML, c.encoding); err != nil || d.Blocks[0].Text != "őr" {
			t.Errorf("%q under %q: %+v, %v", c.data, c.encoding, d, err)
		}
	}
	if _, err := Read(strings.NewReader("<p>\xF5r"), HTML, ""); err == nil || !strings.Contains(err.Error(), "not UTF-8") {
		t.Errorf("a page that declares nothing: %v", err)
	}
}

func TestGarbledTextIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		"A d\uFFFDj befizet\uFFFDse.": errGarbled, "A dĂ\u00ADj befizetĂ©se Ă©s Ĺ‘re.": errGarbled, "MokÄ—jimo praÅ¡ymas.": errGarbled,
		"The tenant\uFFFDs fee.": nil, "ÄÄNI ja ÅÄÖ, MĂSURĂ, SÃO.": nil,
	} {
		_, inDocument := Parse(text, Markdown)
		if _, inLine := ParseLine(text); !errors.Is(inDocument, want) || !errors.Is(inLine, want) {
			t.Errorf("%q: %v and %v, want %v", text, inDocument, inLine, want)
		}
	}
}

func TestColourCodesAreLeftOut(t *testing.T) {
	for format := range readers {
		reads{format: {{"\x1B[1;32mPay\x1B[0m now.", "Pay now."}}}.check(t)
	}
}

func TestAnyMixOfMarkupMapsToItsSource(t *testing.T) {
	parts := rapid.SampledFrom(strings.Split("a|Word|38| | |. |\n|\n\n|    |\t|> |- |~|~~|*|^|^2^|$|$a^2$|_{2}|+|{|}|{{ a }}|{% if a %}|{% else %}|%s|[1]|²|"+
		"<sup>|</sup>|<del>|</del>|<q>|</q>|<p>|<img>|<x>|<x></x>|<svg>|![a](b)|[a](b)|!!! note|:::|```{note}|```|\\x|\\az{|\\enquote{|\\replaced{|\\(|\\)", "|"))
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(parts, 5, 30).Draw(t, "parts"), "")
		for format := range readers {
			parse(t, source, format)
		}
	})
}
