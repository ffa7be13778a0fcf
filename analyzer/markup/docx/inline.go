package docx

import (
	"bytes"
	"encoding/xml"
	"strconv"
	"strings"
	"unicode"

	"plainly/analyzer/prose"
)

func (r *reader) startInline(f *frame, element xml.StartElement) {
	switch f.name {
	case "r":
		f.run, f.level, r.format = &run{startTag: f.tag}, runContent, format{}
		f.look = r.styles.lookOf(format{}, f.paragraph.style, f.table)
	case "m:oMath", "m:oMathPara":
		f.level, r.equation = mathematics, equation{}
	case "fldSimple":
		code := attribute(element, "instr")
		f.protects, f.text = isValue(code), shownByCode(code)
		r.seal(f)
	case "sdt", "hyperlink", "mc:AlternateContent":
		r.seal(f)
	case "rt":
		// The small text above a ruby's base only says how to pronounce it.
		f.skipped = true
	case "subDoc":
		r.leaveUnread(f, "a linked subdocument was not read; check it on its own")
	}
}

// wrappers stand beside runs, and show only the runs in them.
var wrappers = set("r ins moveTo hyperlink smartTag customXml sdt sdtContent dir bdo rubyBase proofErr mc:Choice mc:Fallback ?conflictIns")

func (r *reader) endInline(f *frame, element prose.Span) {
	p := f.paragraph
	switch {
	case f.name == "r":
		f.run.end = element.End
	case f.level == mathematics:
		r.add(f, element, r.equation.String(), Protected)
	case len(p.text) > f.from:
		if f.protects {
			p.protect(f.from, f.marks)
		}
	case f.name == "fldSimple":
		r.add(f, element, f.text, Protected)
	case !wrappers[f.name] && !f.chosen && !strings.HasSuffix(f.name, "Start") && !strings.HasSuffix(f.name, "End"):
		r.add(f, element, prose.OpaqueToken, Opaque)
	}
}

func (r *reader) startInRun(f *frame, element xml.StartElement) {
	switch {
	case f.name == "fldChar":
		// It counts even in a hidden run, or the field's other parts would lose their pair.
		f.text, f.level = attribute(element, "fldCharType"), drawing
		f.graphic = &graphic{}
	case f.name == "instrText":
	case f.name == "mc:AlternateContent" && !f.look.unread:
		r.seal(f)
	case f.look.unread || f.story.inCode > 0 && f.name != "t":
		f.skipped = true
	case f.name == "sym":
		f.text = prose.OpaqueToken
		if code, err := strconv.ParseUint(attribute(element, "char"), 16, 21); err == nil && code >= ' ' {
			f.text = string(fontNamed(attribute(element, "font")).drawn(rune(code)))
		}
	case f.name == "footnoteReference" || f.name == "endnoteReference":
		r.seal(f)
		r.notes[[2]string{strings.TrimSuffix(f.name, "Reference"), attribute(element, "id")}] = r.current
	case f.name == "ruby":
		r.seal(f)
		f.level = inlines
	case f.name != "t" && characterOf[f.name] == "" && !silent[f.name] && f.name != "br" && f.name != "cr":
		r.seal(f)
		f.level, f.graphic = drawing, &graphic{}
		r.nameGraphic(f, element)
	}
}

var (
	characterOf = map[string]string{"tab": "\t", "ptab": "\t", "noBreakHyphen": "\u2011", "softHyphen": "\u00AD"}
	// silent are the children of a run that show nothing, or only the number that a note starts with.
	silent = set("lastRenderedPageBreak commentReference annotationRef footnoteRef endnoteRef separator continuationSeparator " +
		"delText delInstrText instrText bookmarkStart bookmarkEnd commentRangeStart commentRangeEnd proofErr ruby mc:Choice mc:Fallback")
	oneLine = strings.NewReplacer("\n", " ", "\r", " ")
)

func set(names string) map[string]bool {
	found := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		found[name] = true
	}
	return found
}

func (r *reader) endInRun(f *frame, element prose.Span) {
	switch {
	case f.name == "t":
		written := oneLine.Replace(string(r.characters))
		r.characters = r.characters[:0]
		r.addText(f, element, written)
	case f.name == "fldChar":
		r.fieldCharacter(f, element)
	case f.name == "br" || f.name == "cr":
		r.add(f, element, " ", Break)
	case characterOf[f.name] != "":
		r.add(f, element, characterOf[f.name], ordinary)
	case f.name == "sym":
		r.addSymbols(f, element, f.text)
	case f.name == "footnoteReference" || f.name == "endnoteReference" || f.level == drawing && f.graphic.isAside:
		r.add(f, element, "", Hidden)
	case !silent[f.name] && !f.chosen:
		r.add(f, element, prose.OpaqueToken, Opaque)
	}
}

func (r *reader) addText(f *frame, element prose.Span, written string) {
	switch shown := f.look.fonts.drawn(written); {
	case f.story.inCode > 0:
		f.story.swallow(f.paragraph)
	case shown != written:
		r.addSymbols(f, element, shown)
	case written != "":
		r.add(f, element, written, ordinary)
		added := &f.paragraph.atoms[len(f.paragraph.atoms)-1]
		added.divisible, added.trimmed = true, !f.preserves
	}
}

// addSymbols adds text that a symbol font draws.
func (r *reader) addSymbols(f *frame, element prose.Span, text string) {
	kind := Protected
	switch symbol := strings.TrimSpace(text); {
	case (symbol == prose.OpaqueToken || symbol == "•") && f.paragraph.isBlank():
		// A picture before a paragraph's text is its bullet.
		text, kind = strings.Replace(text, symbol, "•", 1), ordinary
	case f.look.shift != 0 || strings.Trim(symbol, "0123456789.,:;!?()% ") == "" || strings.ContainsFunc(symbol, isLatin):
		kind = ordinary
	}
	r.add(f, element, text, kind)
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// ordinary is the kind of text that has no mark, unless it is raised or lowered.
const ordinary = Lowered + 1

// add appends the text that an element shows to its paragraph.
func (r *reader) add(f *frame, element prose.Span, text string, kind MarkKind) {
	p := f.paragraph
	if f.story.inCode > 0 || text == "" && kind != Hidden {
		return
	}
	if text == prose.OpaqueToken {
		kind = Opaque
	}
	var last *Mark
	if n := len(p.marks); n > 0 && p.marks[n-1].End == len(p.text) {
		last = &p.marks[n-1]
	}
	if kind == ordinary && f.look.shift > 0 {
		kind = Raised
	} else if kind == ordinary && f.look.shift < 0 {
		kind = Lowered
	}
	added := prose.Span{Start: len(p.text), End: len(p.text) + len(text)}
	switch repeats := last != nil && last.Kind == kind; {
	case kind == ordinary:
	case repeats && (kind == Opaque || kind == Hidden):
		return
	case repeats && (kind == Protected || kind != Break && p.shift == f.look.shift):
		last.End = added.End
	default:
		p.marks = append(p.marks, Mark{added, kind})
	}
	if p.shift = f.look.shift; text != "" {
		p.text = append(p.text, text...)
		a := atom{text: added, element: element, shell: r.current}
		if f.within == runContent {
			a.run = f.run
		}
		p.atoms = append(p.atoms, a)
	}
}

func (p *draft) isBlank() bool {
	const deepestIndent = 16
	return len(p.text) <= deepestIndent && len(bytes.TrimSpace(p.text)) == 0
}

// protect marks the text from an offset on, where there were so many marks, as a value. A long one is left to be read as prose.
func (p *draft) protect(from, marks int) {
	const longestValue, mostWords = 100, 4
	if text := p.text[from:]; len(text) <= longestValue && len(bytes.Fields(text)) <= mostWords && bytes.ContainsFunc(text, unicode.IsLetter) &&
		len(p.marks) == marks && (marks == 0 || p.marks[marks-1].End <= from) {
		p.marks = append(p.marks, Mark{prose.Span{Start: from, End: len(p.text)}, Protected})
	}
}

func (r *run) addChild(name string, element prose.Span) {
	switch {
	case name == "rPr" && r.content.End == 0:
		r.properties = element
	case r.content.End == 0:
		r.content = element
	default:
		r.content.End = element.End
	}
}
