package markup

import (
	"bytes"

	"plainly/analyzer/markup/docx"
)

// DocxComment is a note on a range of a DOCX document's Source. Each line is a paragraph of the note.
type DocxComment = docx.Comment

// Comment returns a copy of a DOCX file with the comments added. Its text, formatting and earlier comments stay as they are.
func Comment(original []byte, comments []DocxComment) ([]byte, error) {
	file, err := openDOCX(original)
	if err != nil {
		return nil, err
	}
	return file.WithComments(comments)
}

func openDOCX(data []byte) (*docx.Document, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	if err := foreignFormat(data); err != nil && !bytes.HasPrefix(data, []byte(zipSignature)) {
		return nil, err
	}
	return docx.Read(data, docx.Limits{Unpacked: MaxUnpackedSize, Nesting: MaxNesting})
}

func readDOCX(data []byte) (*Document, error) {
	file, err := openDOCX(data)
	if err != nil {
		return nil, err
	}
	c := newCollector(file.Text)
	c.unstyled = true
	for _, p := range file.Paragraphs {
		done := p.Start
		for _, mark := range p.Marks {
			c.text(done, mark.Start)
			if done = mark.End; mark.Start < mark.End {
				c.Break(mark)
			} else {
				c.Hide(mark)
			}
		}
		c.text(done, p.End)
		c.kind = p.Kind
		c.end()
	}
	return c.document(DOCX)
}
