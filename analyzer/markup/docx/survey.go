package docx

import (
	"bytes"
	"fmt"

	"plainly/analyzer/prose"
)

// Limits are the bounds that Word files share with other formats.
type Limits struct {
	// Unpacked is the most bytes of XML that are unpacked, and Nesting the deepest that its elements go.
	Unpacked, Nesting int
	// Blocks is the most paragraphs and lines with text, Cells the most table cells, and Pieces the most texts, tabs and symbols in runs.
	Blocks, Cells, Pieces int
	// Sentences is held to a count that errs high, because the true one is known only after reading.
	Sentences int
}

// The bounds of Word files alone.
const (
	maxParts       = 65_535
	maxParagraphs  = 300_000
	maxElements    = 4_000_000
	maxAttributes  = 1_000
	maxDefinitions = 100_000
	maxText        = 16 << 20
)

// tally counts what a file will cost to read.
type tally struct {
	limits                                                                              Limits
	unpacked, elements, paragraphs, blocks, cells, pieces, definitions, text, sentences int
}

func (t *tally) addPart(size uint64) error {
	if size > uint64(t.limits.Unpacked-t.unpacked) {
		return fmt.Errorf("%w: the document unpacks to more than %d MiB; split it into smaller files", prose.ErrPastLimit, t.limits.Unpacked>>20)
	}
	t.unpacked += int(size)
	return nil
}

func (t *tally) check() error {
	switch {
	case t.blocks > t.limits.Blocks:
		return prose.TooMany("paragraphs and lines with text", t.limits.Blocks)
	case t.paragraphs > maxParagraphs:
		return prose.TooMany("paragraphs", maxParagraphs)
	case t.cells > t.limits.Cells:
		return prose.TooMany("table cells", t.limits.Cells)
	case t.pieces > t.limits.Pieces:
		return prose.TooMany("runs of text", t.limits.Pieces)
	case t.elements > maxElements:
		return prose.TooMany("XML elements", maxElements)
	case t.definitions > maxDefinitions:
		return prose.TooMany("styles and links", maxDefinitions)
	case t.text > maxText:
		return prose.TooMany("MiB of text", maxText>>20)
	case t.blocks+t.sentences > t.limits.Sentences:
		return prose.TooMany("sentences", t.limits.Sentences)
	}
	return nil
}

// surveyor counts the XML that is written to it, and fails at the first limit that is passed. It looks only at the
// tags' names, because encoding/xml takes seconds to reach the limits. Whether the XML is sound is left to the reader.
type surveyor struct {
	*tally
	state surveyState
	// name is the local name of the latest tag, cut short; closer ends the quotation, comment or section being skipped.
	name   []byte
	closer string
	// recent holds the last bytes of a comment or section.
	recent [3]byte
	// inRun says for each open element whether it is a run.
	inRun []bool
	// attributes and length are those of the current tag or text.
	attributes, length               int
	ends, slash, inText, blockIsSeen bool
	starts                           prose.SentenceStarts
}

type surveyState uint8

const (
	inContent surveyState = iota
	inName
	inTag
	inQuotes
	inSection
)

func (s *surveyor) Write(data []byte) (int, error) {
	for i := 0; i < len(data); i++ {
		switch c := data[i]; s.state {
		case inContent:
			length, found := s.skipTo(data[i:], '<')
			if s.inText {
				s.readText(data[i : i+length])
			}
			if i += length; found {
				s.state, s.name, s.ends, s.slash, s.attributes = inName, s.name[:0], false, false, 0
			}
		case inName:
			if !s.readName(c) {
				s.state = inTag
				i--
			}
		case inTag:
			if err := s.readTag(c); err != nil {
				return 0, err
			}
		case inQuotes:
			length, found := s.skipTo(data[i:], s.closer[0])
			if i += length; found {
				s.state = inTag
			}
		case inSection:
			s.readSection(c)
		}
	}
	if s.length > maxText {
		return 0, prose.TooMany("MiB in one XML element", maxText>>20)
	}
	return len(data), s.check()
}

func (s *surveyor) readText(text []byte) {
	s.text += len(text)
	for _, c := range text {
		if s.starts.At(c) {
			s.sentences++
		}
	}
}

func (s *surveyor) skipTo(data []byte, end byte) (length int, found bool) {
	before, _, found := bytes.Cut(data, []byte{end})
	s.length += len(before)
	return len(before), found
}

// readName reports whether a byte is a part of the tag's name.
func (s *surveyor) readName(c byte) bool {
	const longestName = 16
	s.length++
	switch {
	case c == '/' && len(s.name) == 0:
		s.ends = true
	case c <= ' ' || c == '/' || c == '>':
		return false
	case c == ':':
		s.name = s.name[:0]
	case len(s.name) < longestName:
		if s.name = append(s.name, c); s.name[0] == '!' || s.name[0] == '?' {
			if s.closer = sectionEnds[string(s.name)]; s.closer != "" {
				s.state, s.recent = inSection, [3]byte{}
				s.elements++
			}
		}
	}
	return true
}

var sectionEnds = map[string]string{"?": "?>", "!--": "-->", "![CDATA[": "]]>"}

func (s *surveyor) readSection(c byte) {
	if s.length++; s.inText {
		s.text++
	}
	s.recent = [3]byte{s.recent[1], s.recent[2], c}
	if c == '>' && string(s.recent[len(s.recent)-len(s.closer):]) == s.closer {
		s.state, s.length = inContent, 0
	}
}

func (s *surveyor) readTag(c byte) error {
	s.length++
	switch c {
	case '"':
		s.state, s.closer = inQuotes, `"`
	case '\'':
		s.state, s.closer = inQuotes, "'"
	case '=':
		if s.attributes++; s.attributes > maxAttributes {
			return prose.TooMany("attributes on one XML element", maxAttributes)
		}
	case '>':
		if s.endTag(); len(s.inRun) > s.limits.Nesting {
			return fmt.Errorf("%w: the document is nested deeper than %d levels", prose.ErrPastLimit, s.limits.Nesting)
		}
	}
	s.slash = c == '/'
	return nil
}

func (s *surveyor) endTag() {
	s.state, s.length, s.inText = inContent, 0, false
	if s.ends {
		s.inRun = s.inRun[:max(len(s.inRun)-1, 0)]
		return
	}
	s.elements++
	if len(s.inRun) > 0 && s.inRun[len(s.inRun)-1] && string(s.name) != "rPr" {
		s.pieces++
	}
	switch string(s.name) {
	case "p":
		s.paragraphs++
		fallthrough
	case "br", "cr":
		s.blockIsSeen, s.starts = false, prose.SentenceStarts{}
	case "t":
		if !s.blockIsSeen {
			s.blocks++
		}
		s.blockIsSeen, s.inText = true, !s.slash
	case "tc":
		s.cells++
	case "style", "Relationship", "Override", "Default":
		s.definitions++
	}
	if !s.slash {
		s.inRun = append(s.inRun, string(s.name) == "r")
	}
}
