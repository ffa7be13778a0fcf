package markup

import (
	"slices"
	"strings"
	"testing"
)

var markdownExamples = []example{
	{"list under a lead-in", "You must bring:\n\n- your passport\n- a recent bill\n  1. gas\n  2. water\n", "P You must bring:|L your passport|L a recent bill|L gas|L water"},
	{"inline markup", "Read **the [rules](https://example.org/a.b?c=1.2\n\"title\")** before you\nsign ~~a~~ the *form*.\n", "P Read the rules before you sign the form."},
	{"front matter and code", "---\ntitle: Not this\nlang: lt-LT\n---\n\n```\nNor this.\n```\n\n    Nor this.\n\nYou can pay online.\n", "Plt You can pay online."},
	{"TOML front matter", "+++\nlanguage = \"hu\"\n+++\nIgen.", "Phu Igen."},
	{"rules are not front matter", "---\n\nOne.\n\n---\n\nTwo.", "P One.|P Two."},
	{"table", "| Service | Time |\n| --- | --- |\n| New \\| old | Ten *working* days |\n| 12 | `x` |\n", "C Service|C Time|C New | old|C Ten working days"},
	{"nested quotation", "> > You can appeal\n> > within a month.\n", "P You can appeal within a month."},
	{"only code", "`Call us today.`\n\n<https://example.org>\n\n![Logo](a.png)\n\n$$\nx = y\n$$\n\nCall us today.\n", "P Call us today."},
	{"code and addresses", "Run `a  b` or see <https://example.org> ![x](y) now.", "P Run a b or see https://example.org ￼ now."},
	{"headings", "# One #\n\nTwo\nlines\n---\n\n> ## 6.1. Three", "H One|H Two lines|H Three"},
	{"alert and tasks", "> [!NOTE]\n> Pay now.\n\n- [x] Sign it\n- [ ] Post it", "P Pay now.|L Sign it|L Post it"},
	{"footnotes", "The fee[^1] is due.[^note]\n\n[^1]: It is small.\n\nNext.\n\n[^note]: Ask us.\n    We know.\n", "P The fee is due.|P It is small.|P Next.|P Ask us. We know."},
	{"references", "See [the rules][r], [r] and [this].\n\n[r]: https://example.org\n", "P See the rules, r and [this]."},
	{"escapes and entities", "5 \\* 3 &amp; 2&nbsp;m &eacute;s &copy \\a", "P 5 * 3 & 2 m és &copy \\a"},
	{"line breaks", "Dear Sir\\\nWe have  \nyour form<br>and fee.", "P Dear Sir|P We have your form and fee."},
	{"inline HTML", "Press <kbd>Enter *now*</kbd> <b>twice</b><sup>1</sup> <!-- a\nnote --> to pay.", "P Press Enter now twice to pay."},
	{"HTML block", "<div lang=\"de\">\n<p>Eins &amp;\nzwei.</p>\n\nDrei.\n\n</div>\n\n> <p>Four\n> five.</p>\n\n<script>\nvar a\n</script>\n", "Pde Eins & zwei.|Pde Drei.|P Four five."},
	{"legal markers", "2\\. § [A díj] (1) Nincs díj.\n\n(a) the first;\n", "H A díj|L Nincs díj.|L the first;"},
	{"directives", "<!-- plainly-ignore -->\nOne.\n\nTwo.\n\n<!-- plainly-off -->\n# Three\n\n- Four\n\n<!-- plainly-on -->\n\n- Five <!-- plainly-ignore: a quotation -->\n- Six\n\n`<!-- plainly-off -->` seven",
		"P! One.|P Two.|H! Three|L! Four|L! Five|L Six|P <!-- plainly-off --> seven"},
}

func TestLongMarkdownParagraphsKeepTheirMarkup(t *testing.T) {
	const sentence, plain = "Read **the [long rules](a.b) now. Then** sign `the. form` and _post it_.", "Read the long rules now. Then sign the. form and post it."
	image := "![a](data:image/png;base64," + strings.Repeat("A", 3*chunkSize) + ")"
	for _, separator := range []string{" ", "\n", "  ", " " + image + " "} {
		source := strings.Repeat(sentence+separator, 200)
		want := []string{"P " + strings.TrimSpace(strings.Repeat(plain+" ", 200))}
		if got := outline(parse(t, source, Markdown)); !slices.Equal(got, want) {
			t.Errorf("with %.9q between sentences, markup is left in the text", separator)
		}
	}
}

func TestEveryOneOfManyLinkDefinitionsCounts(t *testing.T) {
	source := "See [it][last].\n\n" + strings.Repeat("[a]: https://example.org\n", 1000) + "[last]: b\n"
	if got := outline(parse(t, source, Markdown)); !slices.Equal(got, []string{"P See it."}) {
		t.Errorf("got %q", got)
	}
}

func TestTableOfMostlyMissingCellsIsText(t *testing.T) {
	source := strings.Repeat("|a", 3000) + "\n" + strings.Repeat("|-", 3000) + "\n" + strings.Repeat("a\n", 3000)
	if d := parse(t, source, Markdown); len(d.Blocks) != 1 {
		t.Errorf("got %d blocks", len(d.Blocks))
	}
}
