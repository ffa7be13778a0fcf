package report

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"slices"

	"plainly/analyzer/markup"
	"plainly/analyzer/markup/docx"
)

// IsUntouchedCopy reports whether a file is a commented Word copy that nobody has edited since Plainly wrote it.
func IsUntouchedCopy(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() > markup.MaxFileSize {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && (docx.IsUntouchedCopy(content) || isUnsealedCopy(content))
}

// isUnsealedCopy knows a copy from version 0.1.0, which has no seal, by how it is packed. Word, LibreOffice and ZIP
// tools each pack a file their own way when they save it.
func isUnsealedCopy(content []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil || writtenPart(archive, "word/document.xml") == nil {
		return false
	}
	comments := writtenPart(archive, "word/comments.xml")
	return comments != nil && hasOwnComment(comments) && packsTo(archive, content)
}

// writtenPart returns a part if its header is the one that Plainly gives the parts that it changes.
func writtenPart(archive *zip.Reader, name string) *zip.File {
	const sizesFollow, timeField, timeFieldBytes = 0x8, "UT\x05\x00\x01", 9
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool {
		return f.Name == name && f.Flags == sizesFollow && len(f.Extra) == timeFieldBytes && bytes.HasPrefix(f.Extra, []byte(timeField))
	})
	if i < 0 {
		return nil
	}
	return archive.File[i]
}

func hasOwnComment(part *zip.File) bool {
	reader, err := part.Open()
	if err != nil {
		return false
	}
	defer func() { _ = reader.Close() }()
	content, err := io.ReadAll(io.LimitReader(reader, markup.MaxFileSize))
	return err == nil && bytes.Contains(content, []byte(`w:author="Plainly" w:initials="P">`))
}

// packsTo reports whether packing the parts again gives the same bytes.
func packsTo(archive *zip.Reader, content []byte) bool {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, file := range archive.File {
		if writer.Copy(file) != nil || packed.Len() > len(content) {
			return false
		}
	}
	return writer.Close() == nil && bytes.Equal(packed.Bytes(), content)
}
