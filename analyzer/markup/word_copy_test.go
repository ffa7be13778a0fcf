package markup

import (
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"plainly/analyzer/prose"
)

// commentsOnEverything returns a comment on each block and on each of its words, so that ranges start and end everywhere.
func commentsOnEverything(d *Document) []DocxComment {
	var comments []DocxComment
	for _, block := range d.Blocks {
		for _, at := range append([]span{{End: len(block.Text)}}, prose.Fields(block.Text)...) {
			if source := block.ToSource(at); source.Start < source.End {
				comments = append(comments, DocxComment{Span: source, Quote: at.Of(block.Text), Lines: []string{"Note"}})
			}
		}
	}
	return comments
}

func allWordFiles(t *testing.T) map[string][]byte {
	files := map[string][]byte{"notice": notice(t)}
	for _, c := range wordCases {
		files[c.name] = c.file(t)
	}
	saved, err := os.ReadDir(filepath.Join("testdata", "word"))
	require.NoError(t, err)
	for _, entry := range saved {
		files["saved "+strings.TrimSuffix(entry.Name(), ".docx")] = savedWordFile(t, entry.Name())
	}
	return files
}

func TestCommentedCopiesAreSound(t *testing.T) {
	for name, original := range allWordFiles(t) {
		t.Run(name, func(t *testing.T) {
			d := readWord(t, original)
			comments := commentsOnEverything(d)
			copied, err := Comment(original, comments)
			require.NoError(t, err)
			assert.Equal(t, shown(d), shown(readWord(t, copied)))
			earlier := strings.Count(partsOf(t, original)["word/document.xml"], "<w:commentReference")
			assert.Equal(t, earlier+len(comments), checkAnchors(t, partsOf(t, copied)["word/document.xml"]))
		})
	}
}

// checkAnchors holds a body's comments and revisions to what Word needs, and counts the comments.
func checkAnchors(t *testing.T, body string) (comments int) {
	var open []string
	fields, seen := 0, map[string][]string{}
	for decoder := xml.NewDecoder(strings.NewReader(body)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		if _, ends := token.(xml.EndElement); ends {
			open = open[:len(open)-1]
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		name := element.Name.Local
		for _, a := range element.Attr {
			if a.Name.Local == "fldCharType" {
				fields += map[string]int{"begin": 1, "end": -1}[a.Value]
			} else if a.Name.Local == "id" && (strings.HasPrefix(name, "comment") || slices.Contains([]string{"moveTo", "moveFrom", "rPrChange"}, name)) {
				seen[a.Value] = append(seen[a.Value], name)
			}
		}
		if strings.HasPrefix(name, "comment") {
			assert.Zero(t, fields, "a comment is inside a field")
			for _, shell := range []string{"fldSimple", "hyperlink", "ruby", "oMath", "AlternateContent", "txbxContent", "del"} {
				assert.NotContains(t, open, shell)
			}
			assert.Equal(t, name == "commentReference", open[len(open)-1] == "r")
			assert.True(t, name == "commentRangeStart" || slices.Contains(open, "p"), "a comment ends outside a paragraph")
		}
		open = append(open, name)
	}
	for id, names := range seen {
		if len(names) > 1 || strings.HasPrefix(names[0], "comment") {
			assert.Equal(t, []string{"commentRangeStart", "commentRangeEnd", "commentReference"}, names, "identifier %s", id)
			comments++
		}
	}
	return comments
}

func TestCommentOnAContentControlGoesAroundItAndQuotes(t *testing.T) {
	file := wordCase{body: control("", par(run("One."))+par(run("Two."))) + par(run("Go "), control("", run("in. Out.")))}.file(t)
	source := readWord(t, file).Source
	var comments []DocxComment
	for _, text := range []string{"One.", "Two.", "Go in.", "Out."} {
		at := strings.Index(source, text)
		comments = append(comments, DocxComment{Span: span{Start: at, End: at + len(text)}, Quote: text, Lines: []string{"On " + text}})
	}
	copied, err := Comment(file, comments)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"“One.”/On One.": "One.", "On Two.": "Two.", "On Go in.": "Go in. Out.", "“Out.”/On Out.": "in. Out."}, commented(t, copied))
}

func TestLibreOfficeShowsTheSameTextInACommentedCopy(t *testing.T) {
	soffice, err := exec.LookPath("soffice")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("LibreOffice is not installed")
	}
	require.NoError(t, err)
	folder, files := t.TempDir(), allWordFiles(t)
	profile := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(folder, "profile"))}
	convert := exec.CommandContext(t.Context(), soffice, "-env:UserInstallation="+profile.String(), "--headless", "--convert-to", "txt:Text (encoded):UTF8")
	convert.Dir = folder
	for name, original := range files {
		copied, err := Comment(original, commentsOnEverything(readWord(t, original)))
		require.NoError(t, err)
		for file, content := range map[string][]byte{name + ".docx": original, name + " copy.docx": copied} {
			require.NoError(t, os.WriteFile(filepath.Join(folder, file), content, 0o600))
			convert.Args = append(convert.Args, file)
		}
	}
	output, err := convert.CombinedOutput()
	require.NoError(t, err, "%s", output)
	for name := range files {
		original, err := os.ReadFile(filepath.Join(folder, name+".txt"))
		assert.NoError(t, err)
		copied, err := os.ReadFile(filepath.Join(folder, name+" copy.txt"))
		assert.NoError(t, err)
		assert.Equal(t, string(original), string(copied), name)
	}
}
