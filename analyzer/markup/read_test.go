package markup

import (
	"io"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"\xEF\xBB\xBFő\r\n", "", "ő\r\n"},
		{"\xEF\xBB\xBFő", "windows-1250", "ő"},
		{"\xFF\xFE\x51\x01a\x00", "", "őa"},
		{"\xFE\xFF\x01\x51\x00a", "windows-1257", "őa"},
		{"\x51\x01a\x00", "utf-16le", "őa"},
		{"\xF5r", "Windows-1250", "őr"},
		{"\xF5r", "latin2", "őr"},
		{"\xFEem\xEB", "windows-1257", "žemė"},
		{"", "", ""},
	} {
		if got, err := Decode(strings.NewReader(c.data), c.encoding); err != nil || got != c.want {
			t.Errorf("Decode(%q, %q) = %q, %v", c.data, c.encoding, got, err)
		}
	}
}

func TestUnreadableFilesSayWhatToDo(t *testing.T) {
	for _, c := range []struct {
		format                 Format
		data, encoding, advice string
	}{
		{Text, "one\r\n\xF5r", "", "byte 0xF5 on line 2"},
		{Markdown, "\xF5r", "utf-8", "--encoding windows-1250"},
		{Text, "a", "klingon", `unknown encoding "klingon"`},
		{Text, "\xFF\xFEa", "", "middle of a character"},
		{Text, "a\x00b\x00", "", "--encoding utf-16le"},
		{Text, "\x89PNG\r\n\x1A\n\x00", "windows-1250", "binary file"},
		{Text, "%PDF-1.7", "", "PDF"},
		{Text, `{\rtf1`, "", "RTF"},
		{Text, "PK\x03\x04", "", "ZIP"},
		{DOCX, "%PDF-1.7", "", "PDF"},
		{DOCX, "\xD0\xCF\x11\xE0\xA1\xB1", "", "save it as .docx"},
		{DOCX, "PK\x03\x04", "", "damaged"},
		{DOCX, "text", "", "not a DOCX file"},
	} {
		if _, err := Read(strings.NewReader(c.data), c.format, c.encoding); err == nil || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("Read(%q): %v, want %q", c.data, err, c.advice)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	var r io.Reader = endless{}
	if _, err := Read(r, Text, ""); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Error(err)
	}
}
