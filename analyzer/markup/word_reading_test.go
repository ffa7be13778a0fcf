package markup

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/prose"
)

func run(text string) string { return runWith("", text) }

func runWith(properties, text string) string {
	return `<w:r><w:rPr>` + properties + `</w:rPr><w:t xml:space="preserve">` + text + `</w:t></w:r>`
}

func par(content ...string) string { return "<w:p>" + strings.Join(content, "") + "</w:p>" }

func styled(id string) string { return `<w:pPr><w:pStyle w:val="` + id + `"/></w:pPr>` }

func inRun(content string) string { return "<w:r>" + content + "</w:r>" }

func fieldMark(kind string) string { return inRun(`<w:fldChar w:fldCharType="` + kind + `"/>`) }

func fieldCode(code string) string {
	return fieldMark("begin") + inRun(`<w:instrText xml:space="preserve">`+code+`</w:instrText>`)
}

func field(code, result string) string {
	return fieldCode(code) + fieldMark("separate") + result + fieldMark("end")
}

func control(properties, content string) string {
	return `<w:sdt><w:sdtPr>` + properties + `</w:sdtPr><w:sdtContent>` + content + `</w:sdtContent></w:sdt>`
}

func table(rows string) string {
	return `<w:tbl><w:tblPr/><w:tblGrid><w:gridCol w:w="3000"/><w:gridCol w:w="3000"/></w:tblGrid>` + rows + `</w:tbl>`
}

func row(cells string) string  { return "<w:tr>" + cells + "</w:tr>" }
func cell(text string) string  { return "<w:tc>" + par(run(text)) + "</w:tc>" }
func maths(text string) string { return "<m:r><m:t>" + text + "</m:t></m:r>" }

func graphicOf(placing, kind string) string {
	return inRun(`<w:drawing><wp:` + placing + `><wp:extent cx="9" cy="9"/><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/` + kind +
		`"/></a:graphic></wp:` + placing + `></w:drawing>`)
}

const (
	raised       = `<w:vertAlign w:val="superscript"/>`
	inSymbolFont = `<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>`
	wordStyles   = `<w:style w:type="character" w:styleId="Up"><w:rPr>` + raised + `</w:rPr></w:style>` +
		`<w:style w:type="character" w:styleId="Higher"><w:basedOn w:val="Up"/></w:style>` +
		`<w:style w:type="character" w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style>` +
		`<w:style w:type="character" w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Guide"><w:rPr><w:vanish/></w:rPr></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Tip"><w:basedOn w:val="Guide"/></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Shown"><w:basedOn w:val="Guide"/><w:rPr><w:vanish w:val="0"/></w:rPr></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Once"><w:rPr><w:rPrChange w:id="1" w:author="A"><w:rPr><w:vanish/></w:rPr></w:rPrChange></w:rPr></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>` +
		`<w:style w:type="table" w:styleId="Notes"><w:rPr><w:vanish/></w:rPr></w:style>`
	wordTypes = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

// wordCase is a body, and its blocks with what is protected in braces, followed by its notices.
type wordCase struct {
	name, body, want string
	// extra holds more parts by their kind of relationship and their file's name, as in "header h.xml".
	extra map[string]string
}

func (c wordCase) file(t testing.TB) []byte {
	const links = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%s</Relationships>`
	const link = `<Relationship Id="%[2]s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%[1]s" Target="%[2]s"/>`
	parts := map[string]string{
		"_rels/.rels":       fmt.Sprintf(links, strings.Replace(fmt.Sprintf(link, "officeDocument", "word/document.xml"), "word/", "", 1)),
		"word/document.xml": "<w:document " + wordNamespaces + "><w:body>" + c.body + "<w:sectPr/></w:body></w:document>",
		"word/styles.xml":   wordPart("styles", wordStyles),
		"[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>` +
			`<Default Extension="htm" ContentType="text/html"/><Default Extension="rtf" ContentType="application/rtf"/>` +
			`<Default Extension="docx" ContentType="` + wordTypes + `document.main+xml"/><Override PartName="/word/a.dat" ContentType="text/plain"/>` +
			`<Override PartName="/word/document.xml" ContentType="` + wordTypes + `document.main+xml"/></Types>`,
	}
	related := fmt.Sprintf(link, "styles", "styles.xml")
	for key, content := range c.extra {
		kind, name, _ := strings.Cut(key, " ")
		if parts["word/"+name] = content; kind != "styles" {
			related += fmt.Sprintf(link, kind, name)
		}
	}
	parts["word/_rels/document.xml.rels"] = fmt.Sprintf(links, related)
	return zipOf(t, parts)
}

func wordPart(root, content string) string {
	return "<w:" + root + " " + wordNamespaces + ">" + content + "</w:" + root + ">"
}

var wordCases = []wordCase{
	{name: "raised", want: "See 38{²}, 12{¹²}, 7{ᵃ}, 9{³} and 5 m{²} of H{₂}O.", body: par(run("See 38"), runWith(raised, "2"), run(", 12"),
		runWith(`<w:rStyle w:val="Higher"/>`, "1"), runWith(raised, "2"), run(", 7"), runWith(raised, "a"), run(", 9"), runWith(`<w:position w:val="6"/>`, "3 "),
		run("and 5 m"), runWith(`<w:position w:val="3pt"/>`, "2"), run(" of H"), runWith(`<w:vertAlign w:val="subscript"/>`, "2"), run("O."))},
	{name: "ordinal and mark", want: "Pay on the 1{st} of the month{} at once.",
		body: par(run("Pay on the 1"), runWith(raised, "st"), run(" of the month"), runWith(raised, "4"), run(" at once."))},
	{name: "raised for looks", want: "Pay 382 euros under 38{²} of this law.", body: par(runWith(`<w:position w:val="4"/>`, "Pay "), run("3"),
		runWith(`<w:position w:val="1"/>`, "8"), runWith(`<w:rStyle w:val="Up"/><w:vertAlign w:val="baseline"/>`, "2"), runWith(raised, " euros under "), run("38"), runWith(raised, "2 of this law."))},
	{name: "symbols", want: "It is {≤} 5, {≥} 2, ±1, {≠} 7, {§} 3, {￼} or {￼}.", body: par(run("It is "), inRun(`<w:sym w:font="Symbol" w:char="F0A3"/>`), run(" 5, "),
		runWith(inSymbolFont, "\uF0B3"), run(" 2, "), runWith(inSymbolFont, "±"), runWith(inSymbolFont, "1, "), runWith(inSymbolFont, "¹"), run(" 7, "), inRun(`<w:sym w:font="Arial" w:char="00A7"/>`), run(" 3, "),
		runWith(`<w:rFonts w:ascii="Wingdings"/>`, "J"), run(" or \uF0A3."))},
	{name: "symbol as a bullet", want: "Bring it.", body: par(inRun(`<w:sym w:font="Wingdings" w:char="F0FC"/>`), run(" Bring it."))},
	{name: "equations", want: "Pay {x≤5}, {1 (a+b)/2}, {10^3} or {￼} euros.", body: par(run("Pay "), "<m:oMath>", maths("x≤5"), "</m:oMath>", run(", "),
		"<m:oMath>", maths("1"), "<m:f><m:num>", maths("a+b"), "</m:num><m:den>", maths("2"), "</m:den></m:f></m:oMath>", run(", "),
		"<m:oMath><m:sSup><m:e>", maths("10"), "</m:e><m:sup>", maths("3"), "</m:sup></m:sSup></m:oMath>", run(" or "),
		"<m:oMath><m:rad><m:deg/><m:e>", maths("2"), "</m:e></m:rad></m:oMath>", run(" euros."))},
	{name: "struck", want: "Pay in 5 days.", body: par(run("Pay in "), runWith("<w:strike/>", "1"), runWith("<w:dstrike/>", "2"), runWith(`<w:rStyle w:val="Gone"/>`, "3"),
		runWith(`<w:rStyle w:val="Gone"/><w:strike w:val="0"/>`, "5"), runWith(`<w:rPrChange w:id="2" w:author="A"><w:rPr><w:strike/></w:rPr></w:rPrChange>`, " days."))},
	{name: "hidden by styles", want: "Two.|Three.|Four.|Five.|Six.", body: par(styled("Tip"), run("One.")) + par(styled("Shown"), run("Two.")) +
		par(styled("Guide"), runWith(`<w:vanish w:val="false"/>`, "Three.")) + par(styled("Guide"), runWith(`<w:rStyle w:val="Secret"/>`, "Four.")) +
		par(styled("Once"), run("Five."), runWith(`<w:rStyle w:val="Secret"/>`, "No.")) + `<w:tbl><w:tblPr><w:tblStyle w:val="Notes"/></w:tblPr>` + row(cell("No.")) + "</w:tbl>" + par(styled("Loop"), run("Six."))},
	{name: "hidden by default", want: "Yes.", body: par(run("No.")) + par(runWith(`<w:vanish w:val="0"/>`, "Yes.")),
		extra: map[string]string{"styles styles.xml": wordPart("styles", `<w:docDefaults><w:rPrDefault><w:rPr><w:vanish/></w:rPr></w:rPrDefault></w:docDefaults>`)}},
	{name: "hidden by the standard style", want: "Yes.", body: par(run("No.")) + par(styled("B"), run("Yes.")), extra: map[string]string{"styles styles.xml": wordPart("styles",
		`<w:style w:type="paragraph" w:default="1" w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:type="paragraph" w:styleId="B"/>`)}},
	{name: "hidden paragraph end", want: "Pay it now.", body: par("<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>", run("Pay it ")) + par(run("now."))},
	{name: "tracked changes", want: "Pay it now. Then go.|Kept.", body: par(`<w:moveFrom w:id="0" w:author="A">`, run("Then go. "), `</w:moveFrom><w:ins w:id="1" w:author="A">`,
		runWith(`<w:b/><w:rPrChange w:id="3" w:author="A"><w:rPr/></w:rPrChange>`, "Pay it now. "), `</w:ins><w:moveTo w:id="4" w:author="A">`, run("Then go."), "</w:moveTo>") +
		table(row(`<w:trPr><w:del w:id="5" w:author="A"/></w:trPr>`+cell("Deleted."))+row(cell("Kept.")+`<w:tc><w:tcPr><w:cellDel w:id="6" w:author="A"/></w:tcPr>`+par(run("No."))+"</w:tc>")) + "<w:p/>"},
	{name: "fields", want: "Dear {Ms}, see {Annex B} and our site for {≤} 5 or {￼}.", body: par(run("Dear "),
		fieldCode(" IF "), field(" MERGEFIELD Sex ", run("F")), `<w:fldSimple w:instr="MERGEFIELD X">`, run("G"), "</w:fldSimple>", fieldMark("separate"), run("Ms"), fieldMark("end"),
		run(", see "), `<w:fldSimple w:instr=" REF b ">`, run("Annex B"), "</w:fldSimple>", run(" and "), field(`HYPERLINK \l "b"`, run("our site")), fieldCode(`XE "site"`), fieldMark("end"),
		run(" for "), fieldCode(`SYMBOL 163 \f "Symbol" \s 10`), fieldMark("end"), run(" 5 or "), fieldCode(`EQ \f(1,2)`), fieldMark("end"), run("."))},
	{name: "field over paragraphs", want: "First.|You must pay the fee.|We will then write to you.|Last.", body: par(run("First.")) +
		par(fieldCode(`INCLUDETEXT "a"`), fieldMark("separate"), run("You must pay the fee.")) + par(run("We will then write to you."), fieldMark("end")) + par(run("Last."))},
	{name: "field in one run", want: "Go. Pay the whole fee by post. Stop.", body: par(inRun(`<w:t xml:space="preserve">Go. </w:t><w:fldChar w:fldCharType="begin"/><w:instrText>QUOTE a</w:instrText>` +
		`<w:fldChar w:fldCharType="separate"/><w:t>Pay the whole fee by post.</w:t><w:fldChar w:fldCharType="end"/><w:t xml:space="preserve"> Stop.</w:t>`))},
	{name: "field never closed", want: "One.|2: a field's code is never closed", body: par(run("One.")) + par(fieldCode("REF a"), run("Two."))},
	{name: "wrappers", want: "Go to Vilnius by train or by bus.", body: par(run("Go to "), `<w:smartTag w:element="place"><w:smartTagPr/>`, run("Vilnius"), `</w:smartTag><w:bookmarkStart w:id="0" w:name="b"/>`,
		`<w:customXml w:element="x">`, run(" by "), `</w:customXml><w:bookmarkEnd w:id="0"/><w:hyperlink w:anchor="b">`, run("train or by"), "</w:hyperlink>", inRun("<w:lastRenderedPageBreak/>"), run(" bus."))},
	{name: "ruby", want: "Visit the city today.", body: par(run("Visit the "), inRun("<w:ruby><w:rubyPr/><w:rt>"+run("siti")+"</w:rt><w:rubyBase>"+run("city")+"</w:rubyBase></w:ruby>"), run(" today."))},
	{name: "alternatives", want: "Take this one, not {￼}.|Once.", body: par(run("Take "),
		inRun(`<mc:AlternateContent><mc:Choice Requires="new"><new:word/></mc:Choice><mc:Fallback><w:t>this</w:t></mc:Fallback></mc:AlternateContent>`),
		`<mc:AlternateContent><mc:Choice Requires="w14">`, run(" one,"), `</mc:Choice><mc:Choice Requires="w14">`, run(" two,"), "</mc:Choice><mc:Fallback>", run(" three,"), "</mc:Fallback></mc:AlternateContent>",
		run(" not "), inRun(`<mc:AlternateContent><mc:Choice Requires="new"><new:word/></mc:Choice></mc:AlternateContent>`), run(".")) +
		`<mc:AlternateContent><mc:Choice Requires="w14">` + par(run("Once.")) + "</mc:Choice><mc:Fallback>" + par(run("Once.")) + "</mc:Fallback></mc:AlternateContent>"},
	{name: "unknown elements", want: "Pay {￼} by {￼} on page {￼}.", body: par(run("Pay "), inRun("<new:amount>5</new:amount>"), run(" by "), "<new:date/>", run(" on page "), inRun("<w:pgNum/>"), run("."))},
	{name: "pictures", want: "Press {￼} to{} pay.", body: par(run("Press "), graphicOf("inline", "picture"), run(" to"), graphicOf("anchor", "picture"), run(" pay."))},
	{name: "unread graphics", want: "It is {￼} euros.|1: the text of a chart|2: the text of a SmartArt|3: an embedded object|4: the text of a drawing",
		body: par(graphicOf("inline", "chart")) + par(graphicOf("anchor", "diagram")) + par(run("It is "), inRun("<w:object/>"), run(" euros.")) +
			par(inRun(`<w:pict><v:shape><v:textpath string="Draft"/></v:shape></w:pict>`))},
	{name: "text box", want: "Pay {}now.|In a box.", body: par(run("Pay "), inRun(`<w:pict><v:shape style="width:99pt;height:99pt"><v:textbox><w:txbxContent>`+par(run("In a box."))+"</w:txbxContent></v:textbox></v:shape></w:pict>"), run("now."))},
	{name: "footnote in a control", want: "Pay{} it.|By post.", body: par(control("", run("Pay")+inRun(`<w:footnoteReference w:id="2"/>`)), run(" it.")),
		extra: map[string]string{"footnotes footnotes.xml": wordPart("footnotes", `<w:footnote w:id="2">`+par(inRun("<w:footnoteRef/>"), run("By post."))+"</w:footnote>")}},
	{name: "margins", want: "Pay.|1: the page header", body: par(run("Pay.")),
		extra: map[string]string{"header h.xml": wordPart("hdr", par(run("Do not reply."))), "footer f.xml": wordPart("ftr", par(run("Pa"), run("ge 1 of 2")))}},
	{name: "imports", want: "First.|See 38{²} and {a b}.|From a text.|Last.|3: an imported part was not read (its format is \"application/rtf\")|4: an imported part was not read (it is missing)",
		body:  par(run("First.")) + `<w:altChunk r:id="a.htm"/><w:altChunk r:id="a.dat"/><w:altChunk r:id="a.rtf"/>` + par(run("Last.")) + `<w:altChunk r:id="none"/>`,
		extra: map[string]string{"aFChunk a.htm": "<p>See 38<code>²</code> and <code>a b</code>.", "aFChunk a.dat": "From a text.", "aFChunk a.rtf": `{\rtf1 No.}`}},
	{name: "inline controls", want: "Dear {Enter a name}, pay the fee. Then go.", body: par(run("Dear "), control("<w:showingPlcHdr/>", run("Enter a name")), run(", "), control("<w:text/>", run("pay the fee. Then go.")))},
	{name: "block controls", want: "One.|Two.|Three.|Four.|Five.|Six.|Seven.", body: control("", par(run("One."))+par(run("Two."))) + control("", control("", par(run("Three.")))+par(run("Four."))) +
		control("<w:text/>", par(run("Five."))) + control("", "<w:p/>"+par(run("Six."))) + par(run("Seven."))},
	{name: "last control", want: "One.|Two.", body: par(run("One.")) + control("", par(run("Two.")))},
	{name: "controls in tables", want: "Fees.|One.|Two.|Three.|Four.|Five.|Six.|Seven.|Eight.", body: par(run("Fees.")) + table(row(control("", cell("One."))+cell("Two."))+control("", row(cell("Three.")+cell("Four.")))+
		row(cell("Five.")+"<w:tc>"+control("", par(run("Six.")))+"</w:tc>")) + "<w:p/>" + control("", table(row(cell("Seven.")+cell("Eight.")))) + "<w:p/>"},
	{name: "spaces that Word drops", want: "Pay the fee.", body: par(inRun("<w:t> Pay the fee. </w:t>"))},
}

func shown(d *Document) string {
	var found []string
	for _, block := range d.Blocks {
		var text strings.Builder
		for _, piece := range block.Pieces {
			if piece.Kind == prose.Protected {
				text.WriteString("{" + piece.Prose.Of(block.Text) + "}")
			} else {
				text.WriteString(piece.Prose.Of(block.Text))
			}
		}
		found = append(found, text.String())
	}
	for _, notice := range d.Notices {
		found = append(found, fmt.Sprintf("%d: %s", strings.Count(d.Source[:notice.Offset], "\n")+1, notice.Message))
	}
	return strings.Join(found, "|")
}

func TestWordReadsAsItIsSeen(t *testing.T) {
	for _, c := range wordCases {
		t.Run(c.name, func(t *testing.T) {
			d := readWord(t, c.file(t))
			got, want := strings.Split(shown(d), "|"), strings.Split(c.want, "|")
			for i := len(d.Blocks); i < min(len(got), len(want)); i++ {
				got[i] = got[i][:min(len(got[i]), len(want[i]))]
			}
			assert.Equal(t, want, got)
		})
	}
}

func TestImportedWordFileIsRead(t *testing.T) {
	inner := wordCase{body: par(run("See 38"), runWith(raised, "2"), run(".")) + `<w:altChunk r:id="a.htm"/>`, extra: map[string]string{"aFChunk a.htm": "Deeper."}}
	outer := wordCase{body: `<w:altChunk r:id="a.docx"/>`, extra: map[string]string{"aFChunk a.docx": string(inner.file(t))}}.file(t)
	d := readWord(t, outer)
	assert.Contains(t, shown(d), "See 38{²}.|1: an imported part was not read")

	copied, err := Comment(outer, commentsOnEverything(d)[:1])
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"“See 38².”/Note": ""}, commented(t, copied))
}

func TestWordQuotationsAndContents(t *testing.T) {
	d := readWord(t, wordCase{
		body: par(styled("TOC1"), run("Rent 1")) + par(styled("Idzet"), run("Rent shall be paid.")) + par(run("So pay.")) + `<w:altChunk r:id="a.htm"/>`,
		extra: map[string]string{
			"styles styles.xml": wordPart("styles", `<w:style w:styleId="Idzet"><w:name w:val="Quote"/></w:style>`),
			"aFChunk a.htm":     "<blockquote>Fees are due.</blockquote>",
		},
	}.file(t))
	require.Equal(t, []string{"H! Rent 1", "P Rent shall be paid.", "P So pay.", "P Fees are due."}, outline(d))
	for i, want := range []bool{false, true, false, true} {
		assert.Equal(t, want, d.Quotes(d.Blocks[i].ToSource(span{End: 2})), d.Blocks[i].Text)
	}
}

func savedWordFile(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", "word", name))
	require.NoError(t, err)
	return file
}

func TestSavedWordFiles(t *testing.T) {
	for name, want := range map[string]string{
		"raised-article.docx": "pagal įstatymo 38{²} straipsnį",
		"symbol.docx":         "must be {≤} 500 euros",
		"struck.docx":         "within 5 days",
		"nested-field.docx":   "Dear {Ms} Example, we have your form.",
		"imported-part.docx":  "Dear resident,|In the event that",
	} {
		assert.Contains(t, shown(readWord(t, savedWordFile(t, name))), want, name)
	}
	assert.Equal(t, "We will write to you next week.", shown(readWord(t, savedWordFile(t, "hidden-style.docx"))))
}

func TestWordFilesPastALimitAreRefused(t *testing.T) {
	// The XML is never closed, so only a refusal that comes before reading names the limit.
	for things, body := range map[string]string{
		"lines with text":   strings.Repeat("<w:p><w:r><w:t>a</w:t></w:r></w:p>", MaxBlocks+1),
		"sentences":         "<w:t>" + strings.Repeat("Go. ", MaxSentences+1) + "</w:t>",
		"300000 paragraphs": strings.Repeat("<w:p/>", 300_001),
		"table cells":       strings.Repeat("<w:tc/>", MaxCells+1),
		"runs of text":      "<w:r>" + strings.Repeat("<w:tab/>", MaxPieces+1),
		"XML elements":      strings.Repeat("<a/>", 4_000_001),
		"attributes":        "<a " + strings.Repeat(`b=">" `, 1001) + "/>",
		"MiB of text":       strings.Repeat("<w:t>"+strings.Repeat("a", 1<<20)+"</w:t>", 17),
		"nested":            strings.Repeat(`<a b="/>"><!-- </a> --><![CDATA[</a>]]>`, MaxNesting),
	} {
		_, err := Read(bytes.NewReader(wordFile(t, "<w:p></w:tbl>"+body+"<a><a>")), DOCX, "")
		assert.ErrorIs(t, err, prose.ErrPastLimit, things)
		assert.ErrorContains(t, err, things)
	}
	assert.Len(t, readWord(t, wordFile(t, par(run("Pay.")+"<!--"+strings.Repeat("<a>", 2*MaxNesting)+"-->"))).Blocks, 1)
}
