package docx

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
)

// A copy's ZIP comment, which is the end of the file and no part of the document, is a digest of all the bytes before it.
const (
	sealLabel  = "Plainly sha256:"
	sealLength = len(sealLabel) + 2*sha256.Size
)

// IsUntouchedCopy reports whether a file is a commented copy exactly as Plainly wrote it.
func IsUntouchedCopy(content []byte) bool {
	end := len(content) - sealLength
	return end > 0 && string(content[end:]) == sealOf(content[:end])
}

func sealOf(content []byte) string { return fmt.Sprintf("%s%x", sealLabel, sha256.Sum256(content)) }

// closeSealed finishes the archive that a writer has written to a buffer, and returns it with its seal.
func closeSealed(writer *zip.Writer, out *bytes.Buffer) ([]byte, error) {
	if err := writer.SetComment(strings.Repeat(" ", sealLength)); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	content := out.Bytes()[:out.Len()-sealLength]
	return append(content, sealOf(content)...), nil
}
