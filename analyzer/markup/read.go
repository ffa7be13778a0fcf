package markup

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	textencoding "golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"plainly/analyzer/prose"
)

const bom = "\uFEFF"

// Read reads a file. The encoding is a standard name, or empty for UTF-8 or the charset that a page declares.
// A BOM overrides both, and is left out of Source.
func Read(r io.Reader, format Format, encoding string) (*Document, error) {
	data, err := Load(r, format)
	if err != nil {
		return nil, err
	}
	return ReadBytes(data, format, encoding)
}

// Load returns the bytes of a file, unless they are past the limit of its format.
func Load(r io.Reader, format Format) ([]byte, error) {
	if format == DOCX {
		return readAtMost(r, MaxFileSize)
	}
	return readAtMost(r, MaxTextSize)
}

// ReadBytes is Read for what Load has returned.
func ReadBytes(data []byte, format Format, encoding string) (*Document, error) {
	if format == DOCX {
		return readDOCX(data)
	}
	if format == HTML && encoding == "" {
		// These two are the library's own guesses for a page that declares nothing.
		if declared, name, _ := charset.DetermineEncoding(data, ""); declared != textencoding.Nop && declared != charmap.Windows1252 {
			encoding = name
		}
	}
	source, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	return Parse(source, format)
}

// Decode returns a list of texts, or another file that is no document, as UTF-8 without a BOM. The encoding is as for Read.
func Decode(r io.Reader, encoding string) (string, error) {
	data, err := readAtMost(r, MaxFileSize)
	if err != nil {
		return "", err
	}
	text, err := decode(data, encoding)
	if err != nil {
		return "", err
	}
	return text, limitLines(text, MaxListLines)
}

func decode(data []byte, encoding string) (string, error) {
	named, err := encodingNamed(encoding)
	if err != nil {
		return "", err
	}
	if err := foreignFormat(data); err != nil {
		return "", err
	}
	switch {
	// Accented text in another encoding is not valid UTF-8, so such a file is not in the one that was named.
	case bytes.HasPrefix(data, []byte(bom)), named != unicode.UTF8 && utf8.Valid(data) && utf8.RuneCount(data) < len(data):
		named = unicode.UTF8
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), bytes.HasPrefix(data, []byte("\xFE\xFF")):
		if len(data)%2 != 0 {
			return "", errors.New("the file starts as UTF-16 but ends in the middle of a character; save it again")
		}
		named = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	}
	if named != unicode.UTF8 {
		if data, err = named.NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("decoding the file: %w", err)
		}
	}
	text := strings.TrimPrefix(string(data), bom)
	if strings.Contains(text, "\x00") {
		return "", errors.New("this is a binary file, not text; convert it to .docx or plain text (for UTF-16 without a BOM, use --encoding utf-16le)")
	}
	if !utf8.ValidString(text) {
		return "", notUTF8(text)
	}
	return text, nil
}

func encodingNamed(name string) (textencoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	named, err := htmlindex.Get(name)
	if err != nil || named == textencoding.Replacement {
		return nil, fmt.Errorf("unknown encoding %q; --encoding takes names such as utf-8, windows-1250, windows-1257 and iso-8859-2", name)
	}
	return named, nil
}

// readAtMost refuses a file by its size without reading it, and a stream as soon as it passes the limit.
func readAtMost(r io.Reader, limit int) ([]byte, error) {
	readAll := io.ReadAll
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > int64(limit) {
			return nil, tooLarge(limit)
		} else if err == nil && info.Size() > 0 {
			// Room for the whole file saves a second copy of it.
			readAll = func(r io.Reader) ([]byte, error) {
				data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), int64(limit))+bytes.MinRead))
				_, err := data.ReadFrom(r)
				return data.Bytes(), err
			}
		}
	}
	data, err := readAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, err
}

const zipSignature = "PK\x03\x04"

var foreignFormats = []struct{ signature, advice string }{
	{"%PDF-", "this is a PDF file; convert it to .docx or plain text (for example with pdftotext)"},
	{"\xD0\xCF\x11\xE0", "this is an old Word .doc file, or a document with a password; save it as .docx without one"},
	{`{\rtf`, "this is an RTF file; save it as .docx or plain text"},
	{zipSignature, "this is a binary file (a ZIP archive, such as .odt); save it as .docx, under a name that ends in .docx, or as plain text"},
}

// foreignFormat says what to do with a file that is in a known format that cannot be read.
func foreignFormat(data []byte) error {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return errors.New(format.advice)
		}
	}
	return nil
}

func notUTF8(text string) error {
	at := 0
	for {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == utf8.RuneError && size <= 1 {
			break
		}
		at += size
	}
	line, _ := prose.NewLines(text[:at]).Position(at, prose.UTF8)
	return fmt.Errorf("the file is not UTF-8 (byte 0x%02X on line %d); save it as UTF-8, or name its encoding, "+
		"such as --encoding windows-1250 (Hungarian), windows-1257 (Lithuanian) or windows-1252 (English)", text[at], line+1)
}
