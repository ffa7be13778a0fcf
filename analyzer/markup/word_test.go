package markup

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"plainly/analyzer/markup/docx"
)

const wordNamespaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" ` +
	`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" ` +
	`xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" ` +
	`xmlns:v="urn:schemas-microsoft-com:vml" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" xmlns:new="urn:example:new"`

func zipOf(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := writer.Create(name)
		if err == nil {
			_, err = io.WriteString(part, parts[name])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func partsOf(t testing.TB, file []byte) map[string]string {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, entry := range reader.File {
		part, err := entry.Open()
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(part)
		if err != nil {
			t.Fatal(err)
		}
		parts[entry.Name] = string(content)
	}
	return parts
}

func wordFile(t testing.TB, body string) []byte {
	t.Helper()
	return zipOf(t, map[string]string{"word/document.xml": "<w:document " + wordNamespaces + "><w:body>" + body + "</w:body></w:document>"})
}

func readWord(t testing.TB, file []byte) *Document {
	t.Helper()
	d, err := Read(bytes.NewReader(file), DOCX, "")
	if err != nil {
		t.Fatal(err)
	}
	checkMap(t, d)
	return d
}

func notice(t testing.TB) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/notice.docx")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

var wordExamples = []example{
	{"runs", `<w:p><w:r><w:t>Pay the f</w:t></w:r><w:proofErr/><w:r><w:rPr><w:b/></w:rPr><w:t>ee &amp;</w:t><w:tab/><w:t>e</w:t><w:noBreakHyphen/><w:t>ma</w:t><w:softHyphen/><w:t>il us.</w:t></w:r></w:p>`,
		"P Pay the fee & e-mail us."},
	{"tracked changes", `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>Pay </w:t></w:r><w:del><w:r><w:delText>late</w:delText><w:tab/></w:r></w:del></w:p>` +
		`<w:p><w:moveFrom><w:r><w:t>then</w:t></w:r></w:moveFrom><w:ins><w:r><w:t>now.</w:t></w:r></w:ins></w:p>`, "P Pay now."},
	{"fields and hidden text", `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:instrText>REF a</w:instrText></w:r><w:hyperlink><w:r><w:t>See it.</w:t></w:r></w:hyperlink><w:r><w:rPr><w:vanish/></w:rPr><w:t>No.</w:t></w:r></w:p>`,
		"P See it."},
	{"kinds", `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Why pay?</w:t></w:r></w:p><w:p/><w:p><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr><w:r><w:t>one</w:t></w:r></w:p>` +
		`<w:p><w:r><w:t>(2) Two.</w:t><w:br/><w:t>Three</w:t><w:br/><w:t>more.</w:t></w:r></w:p><w:tbl><w:tr><w:tc><w:p><w:r><w:t>Fee</w:t></w:r></w:p></w:tc></w:tr></w:tbl>`,
		"H Why pay?|L one|L Two.|P Three more.|C Fee"},
	{"text box", `<w:p><w:r><w:t>Pay </w:t><mc:AlternateContent><mc:Choice><w:drawing><w:txbxContent><w:p><w:r><w:t>A box.</w:t></w:r></w:p></w:txbxContent></w:drawing></mc:Choice>` +
		`<mc:Fallback><w:p><w:r><w:t>A box.</w:t></w:r></w:p></mc:Fallback></mc:AlternateContent><w:t>now.</w:t></w:r></w:p>`, "P Pay now.|P A box."},
}

func TestWordExamples(t *testing.T) {
	for _, e := range wordExamples {
		if got := strings.Join(outline(readWord(t, wordFile(t, e.source))), "|"); got != e.want {
			t.Errorf("%s:\n got %s\nwant %s", e.name, got, e.want)
		}
	}
}

func TestFileSavedByLibreOffice(t *testing.T) {
	d := readWord(t, notice(t))
	want := []string{
		"H Help with your rent",
		"P Notwithstanding the aforementioned provisions, the applicant shall furnish the documentation. You can apply online.",
		"P You must bring:", "L your passport", "L a recent bill",
		"C Service", "C Time", "C New claim", "C Ten working days",
		"P A kérelmet az ügyfélszolgálaton kell benyújtani. Prašymą galite pateikti internetu.",
		"P The form is free of charge.",
	}
	if got := outline(d); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if line := strings.Split(d.Source, "\n")[3]; line != "your passport" {
		t.Errorf("the fourth paragraph is %q", line)
	}
}

// commented returns for each comment of a file its note and the text that it is on.
func commented(t testing.TB, file []byte) map[string]string {
	t.Helper()
	parts := partsOf(t, file)
	covered, open := map[string]string{}, map[string]bool{}
	decoder := xml.NewDecoder(strings.NewReader(parts["word/document.xml"]))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token := token.(type) {
		case xml.StartElement:
			if strings.HasPrefix(token.Name.Local, "commentRange") {
				open[token.Attr[len(token.Attr)-1].Value] = token.Name.Local == "commentRangeStart"
			}
		case xml.CharData:
			for id, isOpen := range open {
				if isOpen {
					covered[id] += string(token)
				}
			}
		}
	}
	var notes struct {
		Comments []struct {
			ID    string   `xml:"id,attr"`
			Lines []string `xml:"p>r>t"`
		} `xml:"comment"`
	}
	if err := xml.Unmarshal([]byte(parts["word/comments.xml"]), &notes); err != nil {
		t.Fatal(err)
	}
	byNote := map[string]string{}
	for _, note := range notes.Comments {
		byNote[strings.Join(note.Lines, "/")] = covered[note.ID]
	}
	return byNote
}

func TestCommentsLandOnTheirTextAndChangeNothingElse(t *testing.T) {
	original := notice(t)
	d := readWord(t, original)
	want := map[string]string{
		"Hard <b> & long/Try this": "Notwithstanding the aforementioned provisions, the applicant shall furnish the documentation.",
		"Within":                   "mentioned prov",
		"Cell":                     "Ten working days",
		"Accents":                  "Prašymą galite pateikti internetu.",
		"Footnote":                 "The form is free of charge.",
	}
	var comments []DocxComment
	for _, note := range slices.Sorted(maps.Keys(want)) {
		at := strings.Index(d.Source, want[note])
		comments = append(comments, DocxComment{Span: span{Start: at, End: at + len(want[note])}, Quote: want[note], Lines: strings.Split(note, "/")})
	}
	copied, err := Comment(original, comments)
	if err != nil {
		t.Fatal(err)
	}
	want["Is this right?"] = "recent"
	// A footnote's comment is on its mark, which has no text.
	delete(want, "Footnote")
	want["“The form is free of charge.”/Footnote"] = ""
	if got := commented(t, copied); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if again := readWord(t, copied); again.Source != d.Source || !slices.Equal(outline(again), outline(d)) {
		t.Errorf("the copy reads %q", again.Source)
	}
	after := partsOf(t, copied)
	if !regexp.MustCompile(`commentRangeStart w:id="\d+"/><w:r><w:rPr>(<w:rStyle [^>]*>)?</w:rPr><w:footnoteReference`).MatchString(after["word/document.xml"]) {
		t.Error("no comment starts at the footnote's mark")
	}
	for name, content := range partsOf(t, original) {
		if changes := name == "word/document.xml" || name == "word/comments.xml"; changes == (after[name] == content) {
			t.Errorf("%s: changed is %v", name, !changes)
		}
	}
}

func TestFirstCommentDeclaresItsPartAndKeepsFormatting(t *testing.T) {
	copied, err := Comment(wordFile(t, `<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>One. Two.</w:t></w:r></w:p>`), []DocxComment{{Span: span{Start: 5, End: 9}, Lines: []string{"Note"}}})
	if err != nil {
		t.Fatal(err)
	}
	parts := partsOf(t, copied)
	for name, want := range map[string]string{
		"word/document.xml":            `<w:t xml:space="preserve">One. </w:t></w:r><w:commentRangeStart w:id="0"/><w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">Two.</w:t>`,
		"word/_rels/document.xml.rels": `Target="comments.xml"`,
		"[Content_Types].xml":          `PartName="/word/comments.xml"`,
		"word/comments.xml":            `>Note<`,
	} {
		if !strings.Contains(parts[name], want) {
			t.Errorf("%s is %s", name, parts[name])
		}
	}
}

func TestOnlyAnUntouchedCopyIsRecognised(t *testing.T) {
	original := notice(t)
	for _, comments := range [][]DocxComment{nil, {{Span: span{End: 4}, Lines: []string{"Note"}}}} {
		copied, err := Comment(original, comments)
		if err != nil || !docx.IsUntouchedCopy(copied) {
			t.Fatalf("a copy with %d comments is not recognised: %v", len(comments), err)
		}
		changed := slices.Clone(copied)
		changed[len(changed)/2]++
		for name, file := range map[string][]byte{"empty": nil, "original": original, "changed": changed, "saved again": zipOf(t, partsOf(t, copied))} {
			if docx.IsUntouchedCopy(file) {
				t.Errorf("%s passes as an untouched copy", name)
			}
		}
	}
}

func TestCommentOutsideTheTextIsAnError(t *testing.T) {
	file := wordFile(t, `<w:p><w:r><w:t>őr</w:t></w:r></w:p>`)
	for _, at := range []span{{Start: -1, End: 2}, {Start: 0, End: 9}, {Start: 2, End: 2}, {Start: 1, End: 3}} {
		if _, err := Comment(file, []DocxComment{{Span: at}}); err == nil {
			t.Errorf("%v is accepted", at)
		}
	}
}

func TestBadWordFilesAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	if _, err := writer.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: MaxUnpackedSize + 1}); err != nil {
		t.Fatal(err)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	for advice, file := range map[string][]byte{
		"128 MiB":             bomb.Bytes(),
		"nested":              wordFile(t, strings.Repeat("<w:sdt>", 1000)),
		"damaged":             wordFile(t, "<w:p>"),
		"not a Word document": zipOf(t, map[string]string{"content.xml": "<a/>"}),
	} {
		if _, err := Read(bytes.NewReader(file), DOCX, ""); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q", err, advice)
		}
	}
}

// FuzzDOCX varies the XML of the body, because a changed ZIP file rarely passes its checksum.
func FuzzDOCX(f *testing.F) {
	for _, e := range wordExamples {
		f.Add(e.source)
	}
	for _, c := range wordCases {
		f.Add(c.body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		file := wordFile(t, body)
		d, err := Read(bytes.NewReader(file), DOCX, "")
		if err != nil {
			return
		}
		checkMap(t, d)
		copied, err := Comment(file, commentsOnEverything(d))
		if err != nil {
			t.Fatal(err)
		}
		// A copy can gain an empty paragraph, and lose spaces that Word does not show.
		if again := readWord(t, copied); strings.Join(strings.Fields(again.Source), "") != strings.Join(strings.Fields(d.Source), "") {
			t.Fatalf("%q became %q", d.Source, again.Source)
		}
	})
}
