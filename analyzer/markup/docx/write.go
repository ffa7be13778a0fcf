package docx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	contentTypesName = "[Content_Types].xml"
	commentsType     = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
)

var commentsRelationship = map[string]string{
	transitional: "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments",
	strict:       "http://purl.oclc.org/ooxml/officeDocument/relationships/comments",
}

// note is the text of a comment.
type note struct {
	id    int
	lines []string
}

// addNotes appends the comments' text to the part that holds comments.
func (d *Document) addNotes(name string, notes []note, changed map[string]string) error {
	declaration := `xmlns:w="` + d.main.namespace + `"`
	var out strings.Builder
	for _, n := range notes {
		fmt.Fprintf(&out, `<w:comment %s w:id="%d" w:author="Plainly" w:initials="P">`, declaration, n.id)
		for line := range strings.SplitSeq(strings.Join(n.lines, "\n"), "\n") {
			fmt.Fprintf(&out, `<w:p><w:r><w:t xml:space="preserve">%s</w:t></w:r></w:p>`, escaped(line))
		}
		out.WriteString("</w:comment>")
	}
	return d.archive.appendTo(name, "<w:comments "+declaration+"/>", out.String(), changed)
}

// commentsPart returns the name of the part that holds comments, and takes the identifiers that are used in it.
func (d *Document) commentsPart(ids *identifiers, changed map[string]string) (string, error) {
	name := d.related.target("comments")
	if name == "" {
		return d.declareCommentsPart(changed)
	}
	return name, d.archive.scan(name, func(token xml.Token) {
		if element, ok := token.(xml.StartElement); ok {
			ids.take(element)
		}
	})
}

func (d *Document) declareCommentsPart(changed map[string]string) (string, error) {
	file, id := "comments.xml", "rIdComments"
	for d.archive.file(path.Join(d.related.folder, file)) != nil {
		file = "new-" + file
	}
	for slices.ContainsFunc(d.related.All, func(r relationship) bool { return r.ID == id }) {
		id += "2"
	}
	name := path.Join(d.related.folder, file)
	const (
		relationshipsSpace = `xmlns="http://schemas.openxmlformats.org/package/2006/relationships"`
		typesSpace         = `xmlns="http://schemas.openxmlformats.org/package/2006/content-types"`
	)
	related := fmt.Sprintf(`<Relationship %s Id="%s" Type="%s" Target="%s"/>`, relationshipsSpace, id, commentsRelationship[d.main.namespace], file)
	if err := d.archive.appendTo(relationshipsName(d.main.name), "<Relationships "+relationshipsSpace+"/>", related, changed); err != nil {
		return "", err
	}
	override := fmt.Sprintf(`<Override %s PartName="/%s" ContentType="%s"/>`, typesSpace, escaped(name), commentsType)
	return name, d.archive.appendTo(contentTypesName, "<Types "+typesSpace+"/>", override, changed)
}

// appendTo adds children to the root element of a part, or of the empty root where there is no such part.
func (a *archive) appendTo(name, emptyRoot, children string, changed map[string]string) error {
	content, err := a.read(name)
	if err != nil {
		return err
	}
	if content == "" {
		content = xml.Header + emptyRoot
	}
	decoder := xml.NewDecoder(strings.NewReader(content))
	for depth, rootStart := 0, 0; ; {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return damaged(name, err)
		}
		switch token.(type) {
		case xml.StartElement:
			if depth++; depth == 1 {
				rootStart = start
			}
		case xml.EndElement:
			if depth--; depth > 0 {
				continue
			}
			before := content[:start]
			// A root that closes itself has no end tag to read.
			if int(decoder.InputOffset()) == start {
				before = strings.TrimSuffix(before, "/>") + ">"
				children += "</" + tagName(before[rootStart:]) + ">"
			}
			changed[name] = before + children + content[start:]
			return nil
		}
	}
}

// copyWith returns the archive with some parts replaced or added. The others are copied without being unpacked.
func (a *archive) copyWith(changed map[string]string) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	replaced := map[*zip.File]string{}
	var added []string
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		if file := a.file(name); file != nil {
			replaced[file] = changed[name]
		} else {
			added = append(added, name)
		}
	}
	write := func(name, content string) error {
		part, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: a.zip.File[0].Modified})
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		return err
	}
	// Entries that share their bytes would make a small file's copy huge.
	var copied uint64
	for _, file := range a.zip.File {
		var err error
		if content, ok := replaced[file]; ok {
			err = write(file.Name, content)
		} else if copied += min(file.CompressedSize64, a.size+1); copied > a.size {
			err = zip.ErrFormat
		} else if !file.FileInfo().IsDir() {
			err = writer.Copy(file)
		}
		if err != nil {
			return nil, damaged(file.Name, err)
		}
	}
	for _, name := range added {
		if err := write(name, changed[name]); err != nil {
			return nil, damaged(name, err)
		}
	}
	return closeSealed(writer, &out)
}
