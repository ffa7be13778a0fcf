package docx

import (
	"encoding/xml"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

const (
	transitional = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
	strict       = "http://purl.oclc.org/ooxml/wordprocessingml/main"
)

// level says what an element's children are.
type level uint8

const (
	// blocks are paragraphs, tables, rows and cells.
	blocks level = iota
	// inlines are runs and what stands beside them.
	inlines
	// runContent is texts, tabs, symbols and drawings.
	runContent
	// drawing is what lies in a drawing outside its text boxes.
	drawing
	// settings are properties, which hold no text.
	settings
	mathematics
)

// frame is an open element.
type frame struct {
	// name has the prefix "mc:" or "m:" in those namespaces, "?" in any other, and none in Word's own.
	name string
	tag  prose.Span
	// within is its parent's level.
	within level
	// sealed is set where the element holds the shell shut until its end.
	sealed bool
	// from is the length of its paragraph's text at its start, and marks the number of its marks.
	from, marks int
	// chosen is set in an mc:AlternateContent once one of its branches has been read.
	chosen bool
	// protects is set in a content control that has not been filled in, and in a field whose value Word fills in.
	protects bool
	// hiddenEnd is set in a paragraph that runs on into the next, because its end is hidden.
	hiddenEnd bool
	// text is what the element shows, where its start tag settles that.
	text string

	// The rest is inherited.
	level     level
	paragraph *draft
	run       *run
	look      look
	table     *style
	// cell is the offset of the innermost table cell, or 0.
	cell    int
	story   *story
	graphic *graphic
	// preserves is set where xml:space keeps the spaces at the ends of a text.
	skipped, preserves bool
}

// story is a flow of paragraphs: the body, a note or a text box.
type story struct {
	fields
	// unfinished is the paragraph that the next one continues.
	unfinished *draft
}

type reader struct {
	*Document
	shells
	imports
	styles styles
	drafts []*draft
	// notes holds the mark of each footnote and endnote, by its kind and identifier.
	notes map[[2]string]*shell
	// namespaces holds the latest declaration of each prefix.
	namespaces map[string]string

	part part
	// inNotes is set once the body has been read.
	inNotes bool
	open    []frame
	// characters is the text of the open w:t, and format the properties of the open run.
	characters []byte
	format     format
	equation   equation
	// paragraphStart is where the content of the body's open paragraph starts, or 0 if it cannot take a comment.
	paragraphStart int
}

func (r *reader) read(name string) (part, error) {
	content, err := r.archive.read(name)
	if err != nil {
		return part{}, err
	}
	r.part, r.open = part{name: name, content: content}, []frame{{story: &story{}}}
	err = tokens(name, content, func(token xml.Token, at prose.Span) {
		switch token := token.(type) {
		case xml.StartElement:
			r.start(token, at)
		case xml.EndElement:
			r.end(at)
		case xml.CharData:
			r.characterData(token)
		}
	})
	r.endStory(r.open[0].story)
	return r.part, err
}

// up returns an open element: for 0 the innermost.
func (r *reader) up(steps int) *frame { return &r.open[max(len(r.open)-1-steps, 0)] }

// inside reports whether the innermost open elements have these names.
func (r *reader) inside(names ...string) bool {
	return len(r.open) > len(names) &&
		slices.EqualFunc(r.open[len(r.open)-len(names):], names, func(f frame, name string) bool { return f.name == name })
}

func nameOf(name xml.Name) string {
	switch {
	case name.Space == transitional || name.Space == strict:
		return name.Local
	case strings.HasSuffix(name.Space, "/markup-compatibility/2006"):
		return "mc:" + name.Local
	case strings.HasSuffix(name.Space, "/math"):
		return "m:" + name.Local
	}
	return "?" + name.Local
}

func (r *reader) start(element xml.StartElement, tag prose.Span) {
	parent := r.up(0)
	f := frame{
		name: nameOf(element.Name), tag: tag, within: parent.level,
		level: parent.level, paragraph: parent.paragraph, run: parent.run, look: parent.look, table: parent.table,
		cell: parent.cell, story: parent.story, graphic: parent.graphic, skipped: parent.skipped, preserves: parent.preserves,
	}
	if f.paragraph != nil {
		f.from, f.marks = len(f.paragraph.text), len(f.paragraph.marks)
	}
	r.noteDeclarations(&f, element)
	switch {
	case f.skipped:
	case f.name == "del" || f.name == "moveFrom" || f.name == "cellDel" || f.name == "?conflictDel":
		r.startDeletion(&f)
	case f.name == "mc:Choice" || f.name == "mc:Fallback":
		f.skipped = parent.chosen || !r.understands(attribute(element, "Requires"))
		parent.chosen = parent.chosen || !f.skipped
	case f.level == settings:
		r.startSetting(&f, element)
	case f.level == mathematics:
		r.equation.start(f.name)
	case f.level == drawing:
		r.startInDrawing(&f, element)
	case strings.HasSuffix(f.name, "Pr") || f.name == "tblPrEx" || f.name == "tblGrid":
		f.level = settings
	case f.level == blocks:
		r.startBlock(&f, element)
	case f.level == inlines:
		r.startInline(&f, element)
	default:
		r.startInRun(&f, element)
	}
	r.open = append(r.open, f)
}

func (r *reader) noteDeclarations(f *frame, element xml.StartElement) {
	if f.name == element.Name.Local {
		r.part.namespace = element.Name.Space
	}
	for _, a := range element.Attr {
		switch {
		case a.Name.Space == "xmlns":
			r.namespaces[a.Name.Local] = a.Value
			r.part.bindsW = r.part.bindsW || len(r.open) == 1 && a.Name.Local == "w" && a.Value == element.Name.Space
		case a.Name.Local == "space" && strings.HasSuffix(a.Name.Space, "/XML/1998/namespace"):
			f.preserves = a.Value == "preserve"
		}
	}
	(&identifiers{used: r.usedIDs}).take(element)
}

// understands reports whether the branch of an mc:AlternateContent that needs these prefixes is the one to read.
func (r *reader) understands(prefixes string) bool {
	for prefix := range strings.FieldsSeq(prefixes) {
		space := r.namespaces[prefix]
		if !slices.ContainsFunc(understood, func(known string) bool { return strings.HasPrefix(space, known) }) {
			return false
		}
	}
	return true
}

var understood = []string{
	"http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/", "urn:schemas-microsoft-com:",
	"http://schemas.microsoft.com/office/word/2010/", "http://schemas.microsoft.com/office/word/2012/", "http://schemas.microsoft.com/office/drawing/",
}

func (r *reader) startDeletion(f *frame) {
	f.skipped = true
	switch {
	case r.inside("p", "pPr", "rPr") && f.paragraph != nil:
		f.paragraph.merges = true
	case r.inside("tr", "trPr"), r.inside("tc", "tcPr"):
		r.up(1).skipped = true
	}
}

func (r *reader) startSetting(f *frame, element xml.StartElement) {
	switch p := f.paragraph; {
	case r.inside("r", "rPr") && f.name == element.Name.Local:
		r.format.set(element)
	case f.name == "tblStyle" && r.inside("tbl", "tblPr"):
		r.up(1).table = r.styles.find("table", attribute(element, "val"))
	case r.inside("sdt", "sdtPr"):
		r.setControl(r.up(1), f.name, element)
	case p == nil:
	case f.name == "pStyle" && r.inside("p", "pPr"):
		p.style = attribute(element, "val")
	case f.name == "outlineLvl" && r.inside("p", "pPr"):
		p.outline = attribute(element, "val")
	case f.name == "numId" && r.inside("p", "pPr", "numPr"):
		p.list = attribute(element, "val")
	case f.name == "vanish" && r.inside("p", "pPr", "rPr") && toggleOf(element) == on:
		r.up(2).hiddenEnd = true
	}
}

func (r *reader) setControl(control *frame, property string, element xml.StartElement) {
	switch property {
	case "showingPlcHdr":
		control.protects = toggleOf(element) == on
	case "text", "dataBinding", "?dataBinding":
		// Word keeps only plain text in such a control.
		if !control.sealed {
			r.seal(control)
		}
	}
}

func (r *reader) startBlock(f *frame, element xml.StartElement) {
	switch f.name {
	case "footnote", "endnote":
		// A note without a mark is a separator, or has been deleted.
		mark := r.notes[[2]string{f.name, attribute(element, "id")}]
		if f.skipped = mark == nil || !r.inNotes; !f.skipped {
			f.story, r.shells = &story{}, shells{current: mark, depth: 1}
		}
	case "p":
		if f.skipped = r.inNotes && r.current == nil; !f.skipped {
			r.startParagraph(f)
		}
	case "tbl":
		f.table = r.styles.find("table", "")
	case "tc":
		f.cell, f.story.unfinished = f.tag.Start, nil
	case "sdt":
		r.startControl(f)
	case "mc:AlternateContent":
		r.seal(f)
	case "altChunk":
		if f.skipped = true; f.story.inCode == 0 {
			r.importPart(f, attribute(element, "id"))
		}
	case "background":
		f.skipped = true
	case "r", "m:oMath", "m:oMathPara":
		// Outside a paragraph these are against the standard, but they may be shown.
		if f.skipped = true; !r.inNotes || r.current != nil {
			r.leaveUnread(f, "text that stands outside any paragraph was not read")
		}
	}
}

func (r *reader) startParagraph(f *frame) {
	p := f.story.unfinished
	if f.story.unfinished = nil; p == nil {
		p = r.newDraft()
	}
	p.layout, p.merges = layout{cell: f.cell != 0}, false
	f.paragraph, f.run, f.level, f.from = p, nil, inlines, len(p.text)
	if f.graphic == nil {
		if r.paragraphStart = 0; r.current == nil {
			r.paragraphStart = f.tag.End
		}
	}
}

func (r *reader) newDraft() *draft {
	p := &draft{index: len(r.drafts)}
	r.drafts = append(r.drafts, p)
	return p
}

func (r *reader) characterData(data []byte) {
	switch f := r.up(0); {
	case f.skipped:
	case f.level == mathematics && (f.name == "m:t" || f.name == "t"):
		r.equation.text = append(r.equation.text, data...)
	case f.name == "t":
		r.characters = append(r.characters, data...)
	case f.name == "instrText":
		f.story.addCode(string(data))
	}
}

func (r *reader) end(tag prose.Span) {
	f := *r.up(0)
	r.open = r.open[:len(r.open)-1]
	element := prose.Span{Start: f.tag.Start, End: tag.End}
	if parent := r.up(0); parent.name == "r" && parent.level == runContent {
		parent.run.addChild(f.name, element)
	} else if parent.name == "body" && f.name != "sectPr" && !r.inNotes {
		r.bodyEnd = tag.End
	}
	switch {
	case f.skipped:
	case f.within == mathematics:
		r.equation.end(f.name)
	case f.level == settings:
		r.endSetting(&f, element)
	case f.within == blocks:
		r.endBlock(&f, tag)
	case f.within == drawing && f.level == blocks:
		r.endStory(f.story)
	case f.within == inlines:
		r.endInline(&f, element)
	case f.within == runContent:
		r.endInRun(&f, element)
	}
	if f.sealed {
		r.release(f.place(element.End))
	}
}

func (r *reader) endSetting(f *frame, element prose.Span) {
	switch parent := r.up(0); {
	case f.name == "rPr" && parent.name == "r" && parent.level == runContent:
		parent.look = r.styles.lookOf(r.format, f.paragraph.style, f.table)
	case f.name == "pPr" && parent.name == "p" && f.graphic == nil && r.paragraphStart == parent.tag.End:
		r.paragraphStart = element.End
	}
}

func (r *reader) endBlock(f *frame, tag prose.Span) {
	switch f.name {
	case "p":
		r.endParagraph(f, tag)
	case "tc":
		f.story.unfinished = nil
	case "sdt":
		r.releaseControls(f.tag.Start)
	case "footnote", "endnote":
		r.endStory(f.story)
		r.shells = shells{}
	case "mc:AlternateContent":
		if !f.chosen {
			r.leaveUnread(f, "content that only another program can show was not read")
		}
	}
}

func (r *reader) endParagraph(f *frame, tag prose.Span) {
	p := f.paragraph
	whole := r.styles.layoutOf(p.layout)
	p.kind, p.generated, p.quoted = whole.blockKind(), whole.role == contents, whole.role == quotation
	hasText := len(p.text) > f.from
	if p.merges || f.hiddenEnd && hasText {
		f.story.unfinished = p
	}
	if f.graphic != nil {
		return
	}
	if r.paragraphStart != 0 && r.current == nil && (hasText || !p.merges && !f.hiddenEnd && !r.styles.lookOf(format{}, p.style, f.table).unread) {
		r.addBerth(f, tag)
	}
	if hasText {
		r.releaseControls(0)
	}
}

func (r *reader) endStory(s *story) {
	for range s.open {
		r.release(place{})
	}
	if s.swallowed != nil {
		r.Unread = append(r.Unread, Unread{s.swallowed.index, "a field's code is never closed, so the text from here on was not read; delete the field in Word"})
	}
}

func (r *reader) leaveUnread(f *frame, message string) {
	unread := Unread{max(len(r.drafts)-1, 0), message}
	if f.level != blocks && f.paragraph != nil {
		unread.Paragraph = f.paragraph.index
	}
	if len(r.Unread) == 0 || r.Unread[len(r.Unread)-1] != unread {
		r.Unread = append(r.Unread, unread)
	}
}
