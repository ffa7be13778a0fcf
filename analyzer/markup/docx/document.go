package docx

import (
	"cmp"
	"slices"
	"strings"

	"plainly/analyzer/prose"
)

// Document is the text of a DOCX file as its reader sees it, with its tracked changes accepted.
type Document struct {
	// Text is the paragraphs joined by newlines: the body, then the footnotes and the endnotes.
	Text       string
	Paragraphs []Paragraph
	Unread     []Unread

	archive *archive
	main    part
	related relationships
	atoms   []atom
	// berths are the body's paragraphs that can take a comment, and bodyEnd is where one more can be added.
	berths  []berth
	bodyEnd int
	usedIDs map[int]bool
}

// Paragraph is one line of a document's text.
type Paragraph struct {
	prose.Span
	Kind prose.BlockKind
	// Generated is set for an entry of a table of contents, which repeats a heading.
	Generated bool
	// Quoted is set for a paragraph in a quotation style.
	Quoted bool
	// Marks are in order and do not overlap.
	Marks []Mark
}

// Mark is a range of the text that is not ordinary running text.
type Mark struct {
	prose.Span
	Kind MarkKind
}

// MarkKind says what a mark stands for.
type MarkKind uint8

// The kinds of mark.
const (
	// Break is a forced line break, which is one space.
	Break MarkKind = iota
	// Hidden is the empty range where a footnote's mark or a floating drawing stands.
	Hidden
	// Opaque is something seen that cannot be read. Its text is prose.OpaqueToken.
	Opaque
	// Protected is a symbol, an equation, a placeholder or a value that Word fills in.
	Protected
	Raised
	Lowered
)

// Unread names something with text that was left out.
type Unread struct {
	// Paragraph is the index of the paragraph that holds it or comes before it, or 0.
	Paragraph int
	Message   string
}

// part is one XML file of the document.
type part struct {
	name, namespace, content string
	// bindsW is set where the root gives the namespace its usual prefix.
	bindsW bool
}

// atom is an element that gives text. The atoms of a document cover all its text but the newlines.
type atom struct {
	// text is its range in the document's text, and element its range in the part.
	text, element prose.Span
	// run is nil for what stands beside runs, such as an equation.
	run *run
	// shell is set where a comment cannot start or end at the atom itself.
	shell *shell
	// divisible is set for a w:t that reads as it is written, and trimmed where Word drops the spaces at its ends.
	divisible, trimmed bool
}

// run holds what is needed to end a run and start another like it.
type run struct {
	startTag, properties prose.Span
	// content is its children after the properties, and end the offset after its end tag.
	content prose.Span
	end     int
}

// draft is a paragraph being read, with offsets from its own start.
type draft struct {
	layout
	kind              prose.BlockKind
	generated, quoted bool
	text              []byte
	marks             []Mark
	atoms             []atom
	index             int
	// merges is set where the paragraph's end is a tracked deletion.
	merges bool
	// shift is the height of the latest raised or lowered text.
	shift int
}

// Read reads a DOCX file. A file past the limits is refused before its text is unpacked into memory.
func Read(data []byte, limits Limits, importer Importer) (*Document, error) {
	return read(data, &tally{limits: limits}, importer)
}

func read(data []byte, counted *tally, importer Importer) (*Document, error) {
	a, err := openArchive(data, counted)
	if err != nil {
		return nil, err
	}
	root, err := a.relationshipsOf("")
	if err != nil {
		return nil, err
	}
	main := cmp.Or(root.target("officeDocument"), "word/document.xml")
	d := &Document{archive: a, usedIDs: map[int]bool{}}
	if err := a.survey(main); err != nil {
		return nil, err
	}
	if d.related, err = a.relationshipsOf(main); err != nil {
		return nil, err
	}
	for _, kind := range []string{"styles", "footnotes", "endnotes", "header", "footer"} {
		for _, name := range d.related.targets(kind) {
			if err := a.survey(name); err != nil {
				return nil, err
			}
		}
	}
	r := reader{Document: d, notes: map[[2]string]*shell{}, namespaces: map[string]string{}, imports: imports{importer: importer}}
	if r.styles, err = a.styles(d.related.target("styles")); err != nil {
		return nil, err
	}
	if d.main, err = r.read(main); err != nil {
		return nil, err
	}
	if d.main.namespace == "" {
		return nil, errNotWord
	}
	r.inNotes = true
	for _, kind := range []string{"footnotes", "endnotes"} {
		if _, err := r.read(d.related.target(kind)); err != nil {
			return nil, err
		}
	}
	d.join(r.drafts)
	return d, d.nameMargins()
}

func (d *Document) join(drafts []*draft) {
	var text strings.Builder
	atoms := 0
	for _, p := range drafts {
		atoms += len(p.atoms)
	}
	d.atoms, d.Paragraphs = slices.Grow(d.atoms, atoms), slices.Grow(d.Paragraphs, len(drafts))
	for i, p := range drafts {
		if i > 0 {
			text.WriteByte('\n')
		}
		start := text.Len()
		text.Write(p.text)
		for j := range p.marks {
			p.marks[j].Span = p.marks[j].Shift(start)
		}
		for _, a := range p.atoms {
			a.text = a.text.Shift(start)
			d.atoms = append(d.atoms, a)
		}
		d.Paragraphs = append(d.Paragraphs, Paragraph{prose.Span{Start: start, End: text.Len()}, p.kind, p.generated, p.quoted, p.marks})
		drafts[i] = nil
	}
	d.Text = text.String()
}
