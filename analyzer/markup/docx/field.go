package docx

import (
	"regexp"
	"strconv"
	"strings"

	"plainly/analyzer/prose"
)

// fields follows the fields that are open in a story. Each is a code, and then perhaps a result, and either can hold more fields.
type fields struct {
	open []field
	// inCode counts those that have not reached their result. While there is one, nothing is shown.
	inCode int
	// swallowed is the first paragraph that lost text to the open code.
	swallowed *draft
}

type field struct {
	code string
	// result is the paragraph where the result starts, at the offset from and after so many marks.
	result      *draft
	from, marks int
}

func (s *fields) addCode(code string) {
	const enough = 128
	if last := len(s.open) - 1; last >= 0 && s.open[last].result == nil && len(s.open[last].code) < enough {
		s.open[last].code += code[:min(len(code), enough)]
	}
}

func (s *fields) swallow(p *draft) {
	if s.swallowed == nil {
		s.swallowed = p
	}
}

func (s *fields) endCode() {
	if s.inCode--; s.inCode == 0 {
		s.swallowed = nil
	}
}

// fieldCharacter reads a w:fldChar. A field is a shell, because updating it would delete a comment inside.
func (r *reader) fieldCharacter(f *frame, element prose.Span) {
	s, p := &f.story.fields, f.paragraph
	if f.text == "begin" {
		s.open = append(s.open, field{})
		s.inCode++
		r.hold(f.place(element.Start), f.cell)
		return
	}
	if len(s.open) == 0 {
		return
	}
	switch open := &s.open[len(s.open)-1]; {
	case f.text == "separate" && open.result == nil:
		open.result, open.from, open.marks = p, len(p.text), len(p.marks)
		s.endCode()
	case f.text == "end":
		if open.result == nil {
			s.endCode()
		}
		if open.result == p && len(p.text) > open.from && isValue(open.code) {
			p.protect(open.from, open.marks)
		} else if !f.look.unread && (open.result == nil || open.result == p && len(p.text) == open.from) {
			r.add(f, element, shownByCode(open.code), Protected)
		}
		s.open = s.open[:len(s.open)-1]
		r.release(f.place(element.End))
	}
}

var (
	// proseFields hold text that a person has written, and can rewrite in place.
	proseFields = set("HYPERLINK FORMTEXT TOC")
	// drawnFields show something that is not stored as their result.
	drawnFields = set("SYMBOL EQ FORMDROPDOWN MACROBUTTON GOTOBUTTON DISPLAYBARCODE BARCODE PAGE NUMPAGES DATE TIME MERGEFIELD REF PAGEREF DOCPROPERTY")
	symbolCode  = regexp.MustCompile(`(?i)^\s*SYMBOL\s+(0x[\da-f]+|[1-9]\d*)\b.*\\f\s*"?([^"\\]+)`)
)

func keyword(code string) string {
	for word := range strings.FieldsSeq(code) {
		return strings.ToUpper(word)
	}
	return ""
}

// isValue reports whether Word would overwrite an edit to a field's result.
func isValue(code string) bool { return !proseFields[keyword(code)] }

// shownByCode returns what a field without a result shows.
func shownByCode(code string) string {
	if !drawnFields[keyword(code)] {
		return ""
	}
	if match := symbolCode.FindStringSubmatch(code); match != nil {
		if character, err := strconv.ParseUint(match[1], 0, 16); err == nil && character > ' ' {
			return string(fontNamed(match[2]).drawn(rune(character)))
		}
	}
	return prose.OpaqueToken
}
